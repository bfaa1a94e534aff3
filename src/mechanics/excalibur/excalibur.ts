// Dipping a long sword into a fountain: fountain.c dipfountain.

import type { Hero } from "../../hero/hero.ts";
import { repeat } from "../../odds/chain.ts";
import { Chance } from "../../odds/chance.ts";
import { type Dice, explore } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import { type Settled, yesNo } from "../../odds/outcome.ts";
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

export const SWORD_STATUS = ["cursed", "rustproof"] as const;
export const WORTHY_LEVEL = 5;
export const VISITORS = ["demon", "wish", "nymph", "snakes"] as const;

export type Prize = "Excalibur" | "Soulthief";

export interface ExcaliburRules extends WaterDemon {
  readonly worthyLevel: (role: Role) => number;
  readonly ladyAnswers: (role: Role) => Chance;
  /** What she makes of the sword, unless she refuses. */
  readonly prize: (dipper: Dips) => Prize | undefined;
  /** Who gets Excalibur, to follow "only". */
  readonly chosen: string;
  readonly refuse: (sword: Dipping, dice: Dice) => Dipping;
  readonly rustsOneIn: number;
  /** What rust does to a sword that can rust no further. A result with an `end` cuts the dip short. */
  readonly rustThrough?: (dice: Dice) => Partial<Dipping>;
  /** Of 30 faces, how many uncurse the sword. */
  readonly uncurseFaces: number;
  /** Of 30 faces, how many bring a demon; as many bring a nymph, and as many snakes. */
  readonly monsterFaces: number;
  readonly driesUp: (event: Partial<Dipping>) => Chance;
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
  readonly status: ReadonlySet<(typeof SWORD_STATUS)[number]>;
}

/** How things stand, over one dip or over all so far. */
export interface Dipping extends Readonly<Partial<Record<(typeof VISITORS)[number], boolean>>> {
  readonly cursed: boolean;
  readonly rust: number;
  readonly enchantment?: number;
  /** How the sword was lost. */
  readonly lost?: "taken" | "crumbled";
  /** Only `swordless` leaves the fountain. */
  readonly end?: "excalibur" | "soulthief" | "refused" | "dried" | "swordless";
}

export const ladyChance = ({ level, role }: Dips, rules: ExcaliburRules): Chance =>
  level < rules.worthyLevel(role) ? Chance.NEVER : rules.ladyAnswers(role);

export const curseSword: ExcaliburRules["refuse"] = ({ rust }, dice) => ({
  cursed: true,
  rust,
  enchantment: dice.chance(1, 3) ? -1 : 0,
  end: "refused",
});

function event({ depth }: Dips, rules: ExcaliburRules, dice: Dice): Partial<Dipping> {
  const faces = rules.monsterFaces;
  const drawn = dice.pick(
    Odds.weighted([
      ["curse", 1],
      ["uncurse", rules.uncurseFaces],
      ["demon", faces],
      ["nymph", faces],
      ["snakes", faces],
      ["nothing", 29 - rules.uncurseFaces - 3 * faces],
    ] as const),
  );
  if (drawn === "curse" || drawn === "uncurse") return { cursed: drawn === "curse" };
  if (drawn === "demon" && grantsWish(rules, depth, dice)) return { demon: true, wish: true };
  return drawn === "nothing" ? {} : { [drawn]: true };
}

export function dip({ cursed, rust }: Dipping, dipper: Dips, rules: ExcaliburRules, dice: Dice): Dipping {
  if (dice.happens(ladyChance(dipper, rules))) {
    const prize = rules.prize(dipper);
    if (!prize) return rules.refuse({ cursed, rust }, dice);
    return { cursed: false, rust: 0, end: prize === "Excalibur" ? "excalibur" : "soulthief" };
  }
  const wet = !dipper.status.has("rustproof") && dice.chance(1, rules.rustsOneIn);
  const rusts = wet && rust < 3;
  const sword: Dipping = { cursed, rust: rust + Number(rusts), ...(wet && !rusts && rules.rustThrough?.(dice)) };
  if (sword.end || (rusts && dice.chance(1, 2))) return sword;
  const happened = event(dipper, rules, dice);
  const end = dice.happens(rules.driesUp(happened)) ? "dried" : sword.lost && "swordless";
  return { ...sword, ...happened, ...(end && { end }) };
}

export const startOf = ({ status }: Dips): Dipping => ({ cursed: status.has("cursed"), rust: 0 });

export function quantitiesOf(state: Dipping, dips: number): Record<string, Settled> {
  const { end, lost, cursed, rust, enchantment = 0 } = state;
  const visits = Object.fromEntries(VISITORS.map((visitor) => [visitor, yesNo(Boolean(state[visitor]))]));
  return {
    excalibur: yesNo(end === "excalibur"),
    dips,
    fountain: end && end !== "swordless" ? "gone" : "remains",
    ...visits,
    ...(lost ? { cursed: "gone", rust: "gone", enchantment: "gone" } : { cursed: yesNo(cursed), rust, enchantment }),
  };
}

export interface Prospects {
  /** The sword and the fountain at the end, with the dips made. The visitors in these states mean nothing. */
  readonly ends: Odds<readonly [Dipping, number]>;
  readonly visits: Readonly<Record<(typeof VISITORS)[number], Chance>>;
}

/** Visitors change nothing that follows, so each is counted in a small chain of its own. */
export function prospectsOf(dipper: Dips, rules: ExcaliburRules): Prospects {
  const dipsFrom = new Map<string, Odds<Dipping>>();
  const step = (state: Dipping): Odds<Dipping> => {
    const key = `${state.cursed} ${state.rust}`;
    const odds = dipsFrom.get(key) ?? explore((dice) => dip(state, dipper, rules, dice));
    dipsFrom.set(key, odds);
    return odds;
  };
  const start = startOf(dipper);
  const swordKey = ({ cursed, rust, enchantment, lost, end }: Dipping): string =>
    `${cursed} ${rust} ${enchantment} ${lost} ${end}`;
  const visited = (visitor: (typeof VISITORS)[number]): Chance => {
    const keyOf = (state: Dipping): string => (state[visitor] ? visitor : state.end ? "over" : String(state.rust));
    const isOver = (state: Dipping): boolean => Boolean(state.end ?? state[visitor]);
    return repeat({ start, step, keyOf, isOver }, dipper.dips).chance(([state]) => Boolean(state[visitor]));
  };
  return {
    ends: repeat({ start, step, keyOf: swordKey, isOver: ({ end }) => end !== undefined }, dipper.dips),
    visits: { demon: visited("demon"), wish: visited("wish"), nymph: visited("nymph"), snakes: visited("snakes") },
  };
}
