// Quaffing from a fountain: fountain.c drinkfountain and dryup.
import type { Hero } from "../../hero/hero.ts";
import { d } from "../../odds/amount.ts";
import type { Most } from "../../odds/chain.ts";
import type { Dice } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import { Series, type Try } from "../../odds/series.ts";
import { DRIES_UP, grantsWish, type WaterDemon } from "../shared/fountain.ts";
import { QUAFF_MESSAGES as SAYS } from "./messages.ts";

export const FOUNTAIN_KINDS = ["ordinary", "magic", "unknown"] as const;
export const FOUNTAIN_STATUS = ["poison", "looted", "town", "aggravate"] as const;
/** The base Luck from which a magic fountain raises every attribute. */
export const LUCK_FOR_ALL = 4;

export type FountainRules = WaterDemon;

export interface Quaffs extends Pick<Hero, "luck"> {
  readonly quaffs: Most;
  readonly kind: (typeof FOUNTAIN_KINDS)[number];
  readonly depth: number;
  readonly status: ReadonlySet<(typeof FOUNTAIN_STATUS)[number]>;
}

interface Fountain {
  readonly magic: boolean;
  readonly looted: boolean;
  readonly warned: boolean;
}

/** A demon that stays is `hostile` as well; one that grants a wish is still a `demon`. */
export type FountainEvent = keyof typeof SAYS | "hostile";
type Quaff = Try<FountainEvent, Fountain>;

const RARE = [
  ...(["enlightenment", "vomit", "poison", "snakes", "demon", "curse"] as const),
  ...(["see invisible", "detection", "gem", "nymph", "bad breath", "pools"] as const),
];
type Fate = (typeof RARE)[number] | "refreshing" | "tasteless";
const FATES = Odds.weighted<Fate>([["refreshing", 9], ["tasteless", 9], ...RARE.map((fate) => [fate, 1] as const)]);

const plain = (outcome: keyof typeof SAYS, next?: Fountain): Quaff => ({ outcome, says: [SAYS[outcome].text], next });

function effectOf(fate: Fate, { looted }: Fountain, drinker: Quaffs, rules: FountainRules, dice: Dice): Quaff {
  if (fate === "poison") return { ...plain(fate), damage: d(1, drinker.status.has("poison") ? 4 : 10) };
  if (fate === "gem" && looted) return plain("nymph");
  if (fate !== "demon") return plain(fate);
  return grantsWish(rules, drinker, dice)
    ? { outcome: "wish", also: ["demon"], says: [SAYS.demon.text, SAYS.wish.text] }
    : { ...plain(fate), also: ["hostile"] };
}

/** In a town, the first drying is only a warning. */
function dryUp({ outcome, also = [], says, damage }: Quaff, fountain: Fountain, inTown: boolean, dice: Dice): Quaff {
  if (!fountain.warned && !dice.happens(DRIES_UP)) return { outcome, also, says, damage, next: fountain };
  const event = inTown && !fountain.warned ? "warned" : "dried";
  const next = event === "warned" ? { ...fountain, warned: true } : undefined;
  return { outcome, also: [...also, event], says: [...says, SAYS[event].text], damage, next };
}

function quaff(fountain: Fountain, drinker: Quaffs, rules: FountainRules, dice: Dice): Quaff {
  const fate = dice.pick(FATES);
  if (fountain.magic && fate === "refreshing") return plain(fate, fountain);
  if (fountain.magic && drinker.luck >= 0) return plain("boost", { ...fountain, magic: false });
  const drunk = effectOf(fate, fountain, drinker, rules, dice);
  return dryUp(drunk, fate === "gem" ? { ...fountain, looted: true } : fountain, drinker.status.has("town"), dice);
}

const keyOf = ({ magic, looted, warned }: Fountain): number => 4 * +magic + 2 * +looted + +warned;

export function quaffsOf(drinker: Quaffs, rules: FountainRules): Series<FountainEvent> {
  const { kind, status, quaffs } = drinker;
  // mklev.c mkfount
  const start = (dice: Dice): Fountain => ({
    magic: kind === "unknown" ? dice.chance(1, 7) : kind === "magic",
    looted: status.has("looted"),
    warned: false,
  });
  return new Series(
    { start, once: (fountain: Fountain, dice) => quaff(fountain, drinker, rules, dice), keyOf },
    quaffs,
  );
}
