import type { Game } from "../../games/games.ts";
import type { Beatitude } from "../../hero/gear.ts";
import type { Hero } from "../../hero/hero.ts";
import type { Amount, Quantity } from "../../odds/amount.ts";
import type { Monster } from "../../tables/rows.ts";
import type { Encounter } from "../combat/foe.ts";
import type { Element } from "../monster/resistance.ts";
import type { SpellRank } from "../spell/chance.ts";

export const SOURCES = ["wand", "spell", "scroll"] as const;
export type Source = (typeof SOURCES)[number];

export interface Caster extends Pick<Hero, "level" | "int" | "dexterity"> {
  readonly skill: SpellRank;
  /** A Knight who carries the Magic Mirror of Merlin. */
  readonly mirror: boolean;
}

export type Effect =
  | { readonly kind: "ray" | "blast" | "barrage"; readonly element: Element }
  | { readonly kind: "sleep" | "death" | "bolt" | "turning" | "slowing" | "cancellation" }
  | { readonly kind: "polymorph" | "teleport" | "fear" | "taming" };

export interface Zap extends Encounter, Caster {
  readonly game: Game;
  readonly source: Source;
  readonly effect: Effect;
  readonly ac: number;
  readonly buc: Beatitude;
  readonly charges: number;
}

export type Result =
  "nothing" | "exploded" | "missed" | "reflected" | "immune" | "resisted" | "pacified" | "returns" | "affected";

/** What reaches the monster, before its hit points are counted. */
export interface Impact {
  readonly result: Result;
  readonly damage?: Quantity;
  readonly sleep?: Quantity;
  /** Killed outright. */
  readonly slain?: boolean;
}

export interface ZapRules {
  /** A cursed wand explodes 1 time in this many. */
  readonly backfires: number;
  readonly reflectors: readonly string[];
  /** What Intelligence adds to a spell's damage. */
  readonly bonus: (caster: Caster) => number;
  /** A penalty leaves at least this much. */
  readonly leastDamage: number;
  readonly spellDice: (caster: Caster) => number;
  /** A spell ray's damage, from its dice and what the monster's weakness adds. */
  readonly spellRay: (dice: Amount, weakness: Quantity, zap: Zap, rules: ZapRules) => Amount;
  /** What a spell ray still does to a monster that is immune to it. */
  readonly despiteImmunity: (element: Element, caster: Caster) => number;
  readonly halveBlast: (damage: number) => number;
  /** From this skill on, fireball and cone of cold are several blasts. */
  readonly barrageFrom?: SpellRank;
  readonly shiftsShape: (monster: Monster) => boolean;
  readonly keepsForm: (monster: Monster) => boolean;
  readonly teleportsBack: (monster: Monster) => boolean;
}
