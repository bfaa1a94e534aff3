// Many tries with one marker.

import { sorted } from "../../odds/arithmetic.ts";
import { repeat } from "../../odds/chain.ts";
import type { Chance } from "../../odds/chance.ts";
import { type Dice, explore } from "../../odds/dice.ts";
import { sumOf } from "../../odds/die.ts";
import { Odds } from "../../odds/odds.ts";
import { lineChances } from "../../odds/outcome.ts";
import {
  costOf,
  cutShort,
  finish,
  type Marker,
  spend,
  type Try,
  tryWriting,
  type WriteRules,
  type Writing,
} from "./write.ts";

export interface Batch {
  /** The marker at the end. */
  readonly marker: Odds<Marker>;
  /** The tries whose ink was paid in full. */
  readonly paid: Odds<number>;
  readonly written: Odds<number>;
}

/** The chance of a try whose ink has been paid. */
export const knackOf = (writing: Writing, rules: WriteRules): Chance =>
  explore((dice) => finish(writing, rules, dice))
    .chance(({ result }) => result === "written")
    .reduced();

function timesAmong(tries: Odds<number>, each: Chance): Odds<number> {
  const once = sorted(Odds.yesOrNo(each).map((answer) => Number(answer === "yes")));
  return sorted(tries.flatMap((count) => (count ? sumOf(once, count) : Odds.certain(0))));
}

/** A failure costs the same ink as a success, so the chain follows only the ink. */
export function batchOf(writing: Writing, rules: WriteRules): Batch {
  const { ink, count } = writing;
  const costs = costOf(ink).odds();
  const ends = repeat<Marker>(
    {
      start: { charges: writing.charges },
      step: ({ charges }) => costs.map((cost) => spend(charges, cost, ink)),
      keyOf: ({ charges, stop }) => `${charges}${stop}`,
      isOver: ({ stop }) => stop !== undefined,
    },
    count,
  );
  const paid = ends.map(([{ stop }, tries]) => (stop ? tries - 1 : tries));
  return { marker: ends.map(([marker]) => marker), paid, written: timesAmong(paid, knackOf(writing, rules)) };
}

/** Each line, with the chance that any try prints it. */
export function linesOf({ marker, paid }: Batch, writing: Writing, rules: WriteRules): [string, Chance][] {
  const endings = explore((dice) => ({ ...finish(writing, rules, dice), values: {} }));
  const lines: [string, Chance][] = [...lineChances(endings)].map(([text, each]) => [
    text,
    timesAmong(paid, each).chance((times) => times > 0),
  ]);
  for (const stop of ["too dry", "dried"] as const)
    for (const text of cutShort(stop, writing).says) lines.push([text, marker.chance((end) => end.stop === stop)]);
  return lines.filter(([, chance]) => chance.possible);
}

export function playBatch(writing: Writing, rules: WriteRules, dice: Dice): Try[] {
  const tries: Try[] = [];
  while (tries.length < writing.count) {
    const next = tryWriting({ ...writing, charges: tries.at(-1)?.values.charges ?? writing.charges }, rules, dice);
    tries.push(next);
    if (next.values.result === "dried" || next.values.result === "too dry") break;
  }
  return tries;
}
