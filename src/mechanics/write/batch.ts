// Many tries with one marker.

import { at } from "../../lists.ts";
import { sorted } from "../../odds/arithmetic.ts";
import { Chance } from "../../odds/chance.ts";
import { type Dice, explore } from "../../odds/dice.ts";
import { sumOf } from "../../odds/die.ts";
import { Odds, Tally } from "../../odds/odds.ts";
import { lineChances } from "../../odds/outcome.ts";
import { cutShort, finish, type Stop, type Try, tryWriting, type WriteRules, type Writing } from "./write.ts";

export interface Batch {
  /** What the marker holds at the end. */
  readonly charges: Odds<number>;
  /** That the tries end in this way. */
  readonly stops: Readonly<Record<Stop, Chance>>;
  /** The tries whose ink was paid in full. */
  readonly paid: Odds<number>;
}

export function timesAmong(tries: Odds<number>, each: Chance): Odds<number> {
  if (each.certain) return tries;
  const once = sorted(Odds.yesOrNo(each.reduced()).map((answer) => Number(answer === "yes")));
  return sorted(tries.flatMap((count) => (count ? sumOf(once, count) : Odds.certain(0))));
}

/** The ways to hold each number of charges after one more try that is paid: a sliding sum over its costs. */
function afterPaying(ways: readonly bigint[], ink: number): bigint[] {
  const next = ways.slice(ink / 2);
  let sum = 0n;
  for (let left = next.length - 1; left >= 0; left--) {
    sum += at(ways, left + ink / 2) - (ways[left + ink] ?? 0n);
    next[left] = sum;
  }
  return next;
}

/** A failure costs the same ink as a success, so this follows only the ink. A try has `ink / 2` costs, all as likely. */
export function batchOf({ ink, count, charges }: Writing): Batch {
  const costs = BigInt(ink / 2);
  const total = costs ** BigInt(count);
  const [left, paid] = [new Tally<number>(), new Tally<number>()];
  let [tooDry, dried] = [0n, 0n];
  let ways = new Array<bigint>(charges + 1).fill(0n);
  ways[charges] = total;
  for (let tries = 0; tries < count; tries++) {
    const before = tooDry + dried;
    ways = ways.map((weight, held) => {
      if (!weight) return weight;
      if (held < ink / 2) {
        tooDry += weight;
        left.add(held, weight);
      } else if (held < ink - 1) dried += (weight / costs) * BigInt(ink - 1 - held);
      return weight / costs;
    });
    paid.add(tries, tooDry + dried - before);
    ways = afterPaying(ways, ink);
  }
  left.add(0, dried);
  ways.forEach((weight, held) => void left.add(held, weight));
  paid.add(count, total - tooDry - dried);
  const stops = { "too dry": new Chance(tooDry, total), dried: new Chance(dried, total) };
  return { charges: sorted(left.odds(total)), paid: paid.odds(total), stops };
}

/** Each line, with the chance that any try prints it. */
export function linesOf({ stops, paid }: Batch, writing: Writing, rules: WriteRules): [string, Chance][] {
  const endings = explore((dice) => ({ ...finish(writing, rules, dice), values: {} }));
  const lines: [string, Chance][] = [...lineChances(endings)].map(([text, each]) => [
    text,
    timesAmong(paid, each).chance((times) => times > 0),
  ]);
  for (const stop of ["too dry", "dried"] as const)
    for (const text of cutShort(stop, writing).says) lines.push([text, stops[stop]]);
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
