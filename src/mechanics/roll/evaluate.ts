// The exact odds of a roll.
import { Amount, between, d } from "../../odds/amount.ts";
import { add, combine, negate } from "../../odds/arithmetic.ts";
import { Chance } from "../../odds/chance.ts";
import { dieOdds, highestOf, isPlain, sizeOf, sumOf } from "../../odds/die.ts";
import { Odds } from "../../odds/odds.ts";
import { keepHighest, keepLowest, mixedTotal } from "../../odds/pools.ts";
import { chanceAtLeast, chanceAtMost } from "../../odds/spread.ts";
import { type RandomRules, rnl } from "../random/random.ts";
import { type Call, type Expression, notate, operate, type Pool, type Relation, termsIn } from "./expression.ts";

/** What the games' own functions depend on. */
export interface Roller {
  readonly level: number;
  readonly luck: number;
  readonly rules: RandomRules;
}

export function callAmount({ name, x, y }: Call, { level, luck, rules }: Roller): Amount {
  if (name === "rne") return rules.rne(x, level);
  if (name === "rnz") return rules.rnz(x, level);
  if (name === "rnl") return rnl(x, luck, rules);
  if (name === "d") return d(x, y);
  const low = { rn2: 0, rnd: 1, rn1: y }[name];
  return between(low, low + x - 1);
}

function poolOdds(pool: Pool): Odds<number> {
  const { count, sides, keep } = pool;
  if (!keep) return sumOf(dieOdds(pool), count);
  if (isPlain(pool)) return (keep.end === "highest" ? keepHighest : keepLowest)(count, sides, keep.count);
  if (keep.end === "highest") return highestOf(dieOdds(pool), count, keep.count);
  return negate(highestOf(negate(dieOdds(pool)), count, keep.count));
}

const poolAmount = (pool: Pool): Amount =>
  isPlain(pool) && !pool.keep ? d(pool.count, pool.sides) : new Amount(notate(pool), () => poolOdds(pool));

/** Numbers whose prime factors make up the total weight of a term's odds. */
export function factorsOf(term: Pool | Call, { luck, rules }: Roller): number[] {
  if (term.kind === "pool") return [term.sides, term.sides - sizeOf(term.reroll)];
  if (term.name === "d") return [term.y];
  if (term.name === "rnz") return [2000, rules.growth.chance(4)[1]];
  if (term.name === "rne") return [rules.growth.chance(term.x)[1]];
  return term.name === "rnl" ? [term.x, rules.luckBend(term.x, luck).skippedOneIn] : [term.x];
}

interface PlainSum {
  readonly pools: readonly Pool[];
  readonly shift: number;
}

/** The expression as plain pools plus a number, if it is no more. Taking dice away is adding them upside down. */
function plainSum(expression: Expression, sign = 1): PlainSum | undefined {
  if (expression.kind === "number") return { pools: [], shift: sign * expression.value };
  if (expression.kind === "pool" && isPlain(expression) && !expression.keep)
    return { pools: [expression], shift: sign > 0 ? 0 : -expression.count * (expression.sides + 1) };
  if ("inner" in expression) return plainSum(expression.inner, expression.kind === "group" ? sign : -sign);
  if (expression.kind !== "operation" || expression.operator === "*" || expression.operator === "/") return undefined;
  const a = plainSum(expression.left, sign);
  const b = a && plainSum(expression.right, expression.operator === "+" ? sign : -sign);
  return a && b && { pools: [...a.pools, ...b.pools], shift: a.shift + b.shift };
}

export function exactOdds(expression: Expression, roller: Roller): Odds<number> {
  switch (expression.kind) {
    case "number":
      return Odds.certain(expression.value);
    case "pool":
      return poolAmount(expression).odds();
    case "call":
      return callAmount(expression, roller).odds();
    case "group":
      return exactOdds(expression.inner, roller);
    case "negative":
      return negate(exactOdds(expression.inner, roller));
    case "operation": {
      const { operator } = expression;
      const plain = plainSum(expression);
      if (plain) return add(mixedTotal(plain.pools), Odds.certain(plain.shift));
      const [a, b] = [exactOdds(expression.left, roller), exactOdds(expression.right, roller)];
      if (operator === "+" || operator === "-") return add(a, operator === "+" ? b : negate(b));
      return combine(a, b, (x, y) => operate(operator, x, y));
    }
  }
}

/** As `exactOdds`, but kept, so that games which agree on a roll share its work when they are compared. */
export function sharedOdds(expression: Expression, roller: Roller): Odds<number> {
  if (expression.kind !== "operation" && !("inner" in expression)) return exactOdds(expression, roller);
  const calls = termsIn(expression).flatMap((term) => (term.kind === "call" ? callAmount(term, roller).text : []));
  return new Amount(`roll ${notate(expression)} by ${calls}`, () => exactOdds(expression, roller)).odds();
}

export function chanceThat(total: Odds<number>, relation: Relation, target: Odds<number>): Chance {
  const against = (n: number): Chance => {
    if (relation === ">=" || relation === ">") return chanceAtLeast(total, relation === ">" ? n + 1 : n);
    if (relation === "<=" || relation === "<") return chanceAtMost(total, relation === "<" ? n - 1 : n);
    const equal = new Chance(chanceAtMost(total, n).ways - chanceAtMost(total, n - 1).ways, total.total);
    return relation === "=" ? equal : equal.opposite;
  };
  const ways = target.entries().reduce((sum, [n, chance]) => sum + chance.ways * against(n).ways, 0n);
  return new Chance(ways, total.total * target.total);
}
