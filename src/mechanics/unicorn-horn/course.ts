// Applying a horn again and again, until nothing that it can cure is left.

import { at, present } from "../../lists.ts";
import { type Chain, endOf, repeat } from "../../odds/chain.ts";
import { Chance } from "../../odds/chance.ts";
import type { Dice } from "../../odds/dice.ts";
import type { Odds } from "../../odds/odds.ts";
import { type Ailing, type Horn, type HornRules, isCurable, lineFor, TROUBLES, type Trouble, use } from "./horn.ts";

export interface Course extends Horn {
  readonly status: ReadonlySet<Trouble>;
  readonly drained: number;
  readonly uses: number;
}

export interface Prospects {
  /** That any one named trouble is cured. */
  readonly each: Chance;
  /** That nothing curable is left. */
  readonly done: Chance;
}

export const startOf = ({ status, drained }: Course): Ailing => ({ troubles: status.size, drained });

const keyOf = ({ troubles, drained }: Ailing): number => drained * (TROUBLES.length + 1) + troubles;

const chainOf = (course: Course, rules: HornRules): Chain<Ailing> => ({
  start: startOf(course),
  step: (left) => use(left, course, rules),
  keyOf,
  isOver: (left) => !isCurable(left, rules),
});

/** What is left at the end, with the uses made. */
export const endsOf = (course: Course, rules: HornRules): Odds<readonly [Ailing, number]> =>
  repeat(chainOf(course, rules), course.uses);

export function prospectsOf(course: Course, rules: HornRules): Prospects {
  const chain = chainOf(course, rules);
  const ends = endOf(chain, course.uses);
  const { size } = course.status;
  const cures = ends.values.reduce((sum, { troubles }, i) => sum + at(ends.weights, i) * BigInt(size - troubles), 0n);
  return { each: new Chance(cures, ends.total * BigInt(size || 1)), done: ends.chance(chain.isOver) };
}

export type Goal = "each" | "done";

/** The chance of the goal after 0, 1, 2... uses, until it reaches `share`. In floating point, as it may take a hundred. */
export function progress(course: Course, rules: HornRules, goal: Goal, share: number): number[] {
  interface Stage {
    readonly left: Ailing;
    moves?: (readonly [Stage, number])[];
  }
  const stages = new Map<number, Stage>();
  const stageOf = (left: Ailing): Stage => {
    const stage = stages.get(keyOf(left)) ?? { left };
    stages.set(keyOf(left), stage);
    return stage;
  };
  const reached = (left: Ailing): number =>
    goal === "each" ? 1 - left.troubles / course.status.size : Number(!isCurable(left, rules));
  const chances = [0];
  let now = new Map([[stageOf(startOf(course)), 1]]);
  // Two tries at 9 in 10 make 99% exactly, which rounding must not hide.
  while ((chances.at(-1) ?? 0) < share - 1e-12) {
    const next = new Map<Stage, number>();
    for (const [stage, weight] of now) {
      stage.moves ??= use(stage.left, course, rules)
        .map(stageOf)
        .entries()
        .map(([to, chance]) => [to, chance.toNumber()]);
      for (const [to, chance] of stage.moves) next.set(to, (next.get(to) ?? 0) + weight * chance);
    }
    now = next;
    chances.push([...now].reduce((sum, [{ left }, weight]) => sum + weight * reached(left), 0));
  }
  return chances;
}

export interface Played {
  readonly left: Ailing;
  readonly remaining: readonly Trouble[];
  readonly uses: number;
  readonly says: readonly string[];
}

export function play(course: Course, rules: HornRules, dice: Dice): Played {
  const says: (string | undefined)[] = [];
  let left = startOf(course);
  do {
    const after = dice.pick(use(left, course, rules));
    says.push(lineFor(left, after, rules)?.text);
    left = after;
  } while (says.length < course.uses && isCurable(left, rules));
  const remaining = [...course.status];
  while (remaining.length > left.troubles) remaining.splice(remaining.indexOf(dice.among(remaining)), 1);
  return { left, remaining, uses: says.length, says: present(says) };
}
