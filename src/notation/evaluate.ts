import { type RandomRules, rne, rnl, rnz } from "../mechanics/random.ts";
import { Amount, between, d } from "../odds/amount.ts";
import { add, combine, negate } from "../odds/arithmetic.ts";
import { Chance } from "../odds/chance.ts";
import { Odds } from "../odds/odds.ts";
import { keepHighest, keepLowest } from "../odds/pools.ts";
import type { SeededDice } from "../odds/seeded.ts";
import { chanceAtLeast, chanceAtMost } from "../odds/spread.ts";
import { type Call, type Expression, FUNCTIONS, operate, type Pool, type Relation } from "./parse.ts";

/** What the games' own functions depend on. */
export interface Roller {
  readonly level: number;
  readonly luck: number;
  readonly rules: RandomRules;
}

export function notate(expression: Expression): string {
  switch (expression.kind) {
    case "number":
      return String(expression.value);
    case "pool": {
      const { count, sides, keep } = expression;
      return `${count}d${sides}${keep ? `k${keep.end[0]}${keep.count}` : ""}`;
    }
    case "call":
      return `${expression.name}(${[expression.x, expression.y].slice(0, FUNCTIONS[expression.name]).join(",")})`;
    case "group":
      return `(${notate(expression.inner)})`;
    case "negative":
      return `-${notate(expression.inner)}`;
    case "operation":
      return `${notate(expression.left)} ${expression.operator} ${notate(expression.right)}`;
  }
}

export function callsIn(expression: Expression): Call[] {
  if (expression.kind === "call") return [expression];
  if (expression.kind === "operation") return [...callsIn(expression.left), ...callsIn(expression.right)];
  return "inner" in expression ? callsIn(expression.inner) : [];
}

function callAmount({ name, x, y }: Call, { level, luck, rules }: Roller): Amount {
  if (name === "rne") return rne(x, level);
  if (name === "rnz") return rnz(x, level);
  if (name === "rnl") return rnl(x, luck, rules);
  if (name === "d") return d(x, y);
  const low = { rn2: 0, rnd: 1, rn1: y }[name];
  return between(low, low + x - 1);
}

function poolAmount(pool: Pool): Amount {
  const { count, sides, keep } = pool;
  if (!keep) return d(count, sides);
  return new Amount(notate(pool), () => (keep.end === "highest" ? keepHighest : keepLowest)(count, sides, keep.count));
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
      const [a, b] = [exactOdds(expression.left, roller), exactOdds(expression.right, roller)];
      if (operator === "+" || operator === "-") return add(a, operator === "+" ? b : negate(b));
      return combine(a, b, (x, y) => operate(operator, x, y));
    }
  }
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

export const holds = (a: number, relation: Relation, b: number): boolean =>
  ({ ">=": a >= b, "<=": a <= b, ">": a > b, "<": a < b, "=": a === b, "!=": a !== b })[relation];

export interface Thrown {
  readonly value: number;
  /** The expression with each die's face in place. Dropped dice stand in parentheses. */
  readonly faces: string;
}

function throwPool({ count, sides, keep }: Omit<Pool, "kind">, dice: SeededDice, mostShown: number): Thrown {
  const faces = Array.from({ length: count }, (_, index) => ({ index, face: dice.die(sides) }));
  const direction = keep?.end === "lowest" ? 1 : -1;
  const kept = new Set(faces.toSorted((a, b) => direction * (a.face - b.face)).slice(0, keep?.count));
  const shown = faces.slice(0, mostShown).map((die) => (kept.has(die) ? String(die.face) : `(${die.face})`));
  if (count > mostShown) shown.push(`${count - mostShown} more`);
  return { value: [...kept].reduce((sum, { face }) => sum + face, 0), faces: `[${shown.join(", ")}]` };
}

/** Throws each die on its own, apart from the exact odds. */
export function throwDice(expression: Expression, roller: Roller, dice: SeededDice, mostShown: number): Thrown {
  const again = (inner: Expression): Thrown => throwDice(inner, roller, dice, mostShown);
  switch (expression.kind) {
    case "number":
      return { value: expression.value, faces: String(expression.value) };
    case "pool":
      return throwPool(expression, dice, mostShown);
    case "call": {
      if (expression.name === "d") return throwPool({ count: expression.x, sides: expression.y }, dice, mostShown);
      const value = dice.pick(callAmount(expression, roller).odds());
      return { value, faces: `[${value}]` };
    }
    case "group": {
      const { value, faces } = again(expression.inner);
      return { value, faces: `(${faces})` };
    }
    case "negative": {
      const { value, faces } = again(expression.inner);
      return { value: 0 - value, faces: `-${faces}` };
    }
    case "operation": {
      const [a, b] = [again(expression.left), again(expression.right)];
      return {
        value: operate(expression.operator, a.value, b.value),
        faces: `${a.faces} ${expression.operator} ${b.faces}`,
      };
    }
  }
}
