import type { AngelRules } from "../mechanics/angel/rules.ts";
import type { BallRules } from "../mechanics/crystal-ball/rules.ts";
import type { EatingRules } from "../mechanics/eating/meal.ts";
import type { EnchantRules } from "../mechanics/enchant.ts";
import type { FountainRules } from "../mechanics/excalibur.ts";
import type { MixRules } from "../mechanics/hallucination/mix.ts";
import type { QuaffRules } from "../mechanics/hallucination/quaff.ts";
import type { PrayerRules } from "../mechanics/prayer/timeout.ts";
import type { AltarRules } from "../mechanics/sacrifice/rules.ts";
import type { ShopRules } from "../mechanics/shop/price.ts";
import type { WishRules } from "../mechanics/wish.ts";
import { Tables } from "../tables/tables.ts";

/** What a game can be asked about, with the words for it in refusals and in the coverage table. */
export const MECHANICS = {
  dice: "rn2, rnz and the other game dice",
  sacrifice: "sacrifice",
  gaze: "crystal ball gazing",
  ballCharges: "crystal ball charges",
  hints: "crystal ball hints",
  ballLore: "crystal ball facts",
  quaff: "quaffing hallucination",
  mix: "hallucination alchemy",
  potionLore: "hallucination facts",
  angel: "random Angels",
  guardian: "the guardian Angel",
  missile: "the Angel's missile",
  angelLore: "Angel facts",
  lightsaber: "lightsaber odds",
  saberLore: "lightsabers",
  tables: "monsters, items and artifacts",
  elbereth: "Elbereth",
  price: "shop prices",
  prayer: "prayer",
  camp: "altar camping",
  eating: "eating corpses",
  wish: "wishing",
  enchant: "enchanting",
  fountain: "dipping for Excalibur",
} as const;
export type Mechanic = keyof typeof MECHANICS;

/** `checked` against recordings, `measured` in the running game as a table, `read` from its source, `absent` from the game, or not examined. */
export type Support = "checked" | "measured" | "read" | "absent" | "unsupported";

export interface RuleBook extends AltarRules {
  readonly ball: BallRules;
  readonly quaff: QuaffRules;
  readonly mix: MixRules;
  readonly angel: AngelRules;
  readonly shop: ShopRules;
  readonly prayer: PrayerRules;
  readonly eating: EatingRules;
  readonly wish: WishRules;
  readonly enchant: EnchantRules;
  readonly fountain: FountainRules;
  /** Where and when Elbereth fails, in a player's words (monmove.c onscary). */
  readonly elbereth: { readonly limits: string };
}

export interface Game {
  readonly id: string;
  readonly title: string;
  readonly aliases: readonly string[];
  readonly tables: Tables;
  /** False where `tables` are the parent's, standing in. */
  readonly hasOwnTables: boolean;
  readonly rules: RuleBook;
  readonly support: Readonly<Record<Mechanic, Support>>;
  /** What every answer on a mechanic must admit. */
  readonly caveats: Readonly<Partial<Record<Mechanic, string>>>;
}

interface Definition {
  readonly id: string;
  readonly title: string;
  readonly aliases: readonly string[];
  /** Marks are never inherited: a mechanic in none of these lists is unsupported. */
  readonly checked?: readonly Mechanic[];
  readonly measured?: readonly Mechanic[];
  readonly read?: readonly Mechanic[];
  readonly absent?: readonly Mechanic[];
  readonly caveats?: Game["caveats"];
  readonly tables?: Tables;
}

type Patch = { readonly [Part in keyof RuleBook]?: Partial<RuleBook[Part]> };

export function defineGame(definition: Definition, rules: RuleBook): Game {
  const { id, title, aliases, tables, caveats = {} } = definition;
  const markOf = (mechanic: Mechanic): Support =>
    (["checked", "measured", "read", "absent"] as const).find((mark) => definition[mark]?.includes(mechanic)) ??
    "unsupported";
  const marks = (Object.keys(MECHANICS) as Mechanic[]).map((mechanic) => [mechanic, markOf(mechanic)]);
  const support = Object.fromEntries(marks) as Game["support"];
  return { id, title, aliases, tables: tables ?? new Tables(id), hasOwnTables: !tables, rules, support, caveats };
}

/** A game is its parent plus a patch, merged one level deep. */
export function variantOf(parent: Game, definition: Definition, patch: Patch = {}): Game {
  const parts = Object.keys(parent.rules) as (keyof RuleBook)[];
  const merged = parts.map((part) => [part, { ...parent.rules[part], ...patch[part] }]);
  return defineGame(definition, Object.fromEntries(merged) as RuleBook);
}

export const supports = (game: Game, mechanic: Mechanic): boolean =>
  game.support[mechanic] !== "absent" && game.support[mechanic] !== "unsupported";
