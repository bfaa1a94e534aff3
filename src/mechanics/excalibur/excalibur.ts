// Dipping a long sword into a fountain: fountain.c dipfountain.

import type { Hero } from "../../hero/hero.ts";
import { oncePer } from "../../lists.ts";
import { Chance } from "../../odds/chance.ts";
import type { Dice } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import type { Role } from "../../tables/rows.ts";
import { FOUNTAIN_MESSAGES, grantsWish, type WaterDemon } from "../shared/fountain.ts";
import { type Message, message } from "../shared/message.ts";

export const EXCALIBUR_MESSAGES = {
  excalibur: message(
    "From the murky depths, a hand reaches up to bless the sword.",
    "Your long sword is now Excalibur: blessed, rustproof and free of rust.",
  ),
  refused: message(
    "A freezing mist rises from the water and envelopes the sword.",
    "The Lady finds you unworthy: only the lawful get Excalibur, and in some variants only Knights. Your sword is cursed and no longer rustproof, and 1 time in 3 loses a plus.",
  ),
  ...FOUNTAIN_MESSAGES,
} as const satisfies Record<string, Message>;

export const DIP_STATUS = ["cursed", "rustproof", "aggravate"] as const;
export const WORTHY_LEVEL = 5;
export const VISITORS = ["demon", "wish", "nymph", "snakes"] as const;

export type Visitor = (typeof VISITORS)[number];
export type Prize = "Excalibur" | "Soulthief";

export interface ExcaliburRules extends WaterDemon {
  readonly worthyLevel: (role: Role) => number;
  readonly ladyAnswers: (role: Role) => Chance;
  /** What she makes of the sword, unless she refuses. */
  readonly prize: (dipper: Dips) => Prize | undefined;
  /** Who gets Excalibur, to follow "only". */
  readonly chosen: string;
  readonly refuse: (dice: Dice) => Harm;
  readonly rustsOneIn: number;
  /** What rust does to a sword that can rust no further. A result with an `end` cuts the dip short. */
  readonly rustThrough?: (dice: Dice) => Harm;
  /** Of 30 faces, how many uncurse the sword. */
  readonly uncurseFaces: number;
  /** Of 30 faces, how many bring a demon; as many bring a nymph, and as many snakes. */
  readonly monsterFaces: number;
  readonly driesUp: (visitor: Visitor | undefined) => Chance;
  readonly species: { readonly demon: string; readonly nymph: string };
  readonly says: Lines;
  /** States of the hero that would change the answer, and that no option gives. */
  readonly exceptions?: readonly string[];
}

type Lines = Readonly<
  Record<keyof typeof EXCALIBUR_MESSAGES, Message> & Partial<Record<"soulthief" | "taken" | "crumbled", Message>>
>;

export interface Dips extends Pick<Hero, "level" | "alignment" | "role"> {
  readonly dips: number;
  readonly depth: number;
  readonly status: ReadonlySet<(typeof DIP_STATUS)[number]>;
}

export type Loss = "taken" | "crumbled";
/** Only `swordless` leaves the fountain. */
export type End = "excalibur" | "soulthief" | "refused" | "dried" | "swordless";

/** What one dip does. */
export interface Dip {
  /** The rust afterwards, from 0 to 3. */
  readonly rust: number;
  /** Missing if the sword stays as it was. */
  readonly cursed?: boolean;
  readonly enchantment?: number;
  readonly lost?: Loss;
  readonly end?: End;
  /** A wish comes with its demon. */
  readonly visitor?: Visitor;
}

export type Harm = Omit<Dip, "rust" | "visitor">;

export const brings = ({ visitor }: Dip, wanted: Visitor): boolean =>
  visitor === wanted || (visitor === "wish" && wanted === "demon");

export const ladyChance = ({ level, role }: Dips, rules: ExcaliburRules): Chance =>
  level < rules.worthyLevel(role) ? Chance.NEVER : rules.ladyAnswers(role);

export const curseSword: ExcaliburRules["refuse"] = (dice) => ({
  cursed: true,
  enchantment: dice.chance(1, 3) ? -1 : 0,
  end: "refused",
});

const eventsIn = oncePer(({ uncurseFaces, monsterFaces }: ExcaliburRules) =>
  Odds.weighted([
    ["curse", 1],
    ["uncurse", uncurseFaces],
    ["demon", monsterFaces],
    ["nymph", monsterFaces],
    ["snakes", monsterFaces],
    ["nothing", 29 - uncurseFaces - 3 * monsterFaces],
  ] as const),
);

const made = (rust: number, { cursed, enchantment, lost, end }: Harm, visitor?: Visitor): Dip => ({
  rust,
  cursed,
  enchantment,
  lost,
  end,
  visitor,
});

/** Of the sword, only its rust bears on what happens. */
export function dip(before: number, dipper: Dips, rules: ExcaliburRules, dice: Dice): Dip {
  if (dice.happens(ladyChance(dipper, rules))) {
    const prize = rules.prize(dipper);
    if (!prize) return made(before, rules.refuse(dice));
    return made(0, { cursed: false, end: prize === "Excalibur" ? "excalibur" : "soulthief" });
  }
  const wet = !dipper.status.has("rustproof") && dice.chance(1, rules.rustsOneIn);
  const rusts = wet && before < 3;
  const rust = before + Number(rusts);
  const harm = (wet && !rusts && rules.rustThrough?.(dice)) || {};
  if (harm.end || (rusts && dice.chance(1, 2))) return made(rust, harm);
  const event = dice.pick(eventsIn(rules));
  const cursed = event === "curse" || event === "uncurse" ? event === "curse" : undefined;
  const monster = event === "curse" || event === "uncurse" || event === "nothing" ? undefined : event;
  const visitor = monster === "demon" && grantsWish(rules, dipper, dice) ? "wish" : monster;
  const end = dice.happens(rules.driesUp(visitor)) ? "dried" : harm.lost && "swordless";
  return made(rust, { cursed, lost: harm.lost, end }, visitor);
}
