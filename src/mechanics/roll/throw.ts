// One roll, die by die.
import { type Die, includes, MOST_EXPLOSIONS, sizeOf } from "../../odds/die.ts";
import type { SeededDice } from "../../odds/seeded.ts";
import { callAmount, type Roller } from "./evaluate.ts";
import { type Expression, operate, type Pool, type Relation } from "./expression.ts";

export const holds = (a: number, relation: Relation, b: number): boolean =>
  ({ ">=": a >= b, "<=": a <= b, ">": a > b, "<": a < b, "=": a === b, "!=": a !== b })[relation];

export interface Thrown {
  readonly value: number;
  /** The expression with each die's face in place. Dropped dice stand in parentheses. */
  readonly faces: string;
}

/** One face. A die that is rerolled until it misses some faces lands evenly on the others, so two throws do. */
function throwFace({ sides, reroll }: Die, dice: SeededDice): Thrown {
  const first = dice.die(sides);
  if (!reroll || !includes(reroll, first)) return { value: first, faces: String(first) };
  const skipped = reroll.once ? 0 : sizeOf(reroll);
  const drawn = dice.die(sides - skipped);
  const value = drawn < reroll.low ? drawn : drawn + skipped;
  return { value, faces: `${first}→${value}` };
}

function throwDie(die: Die, dice: SeededDice, explosionsLeft = MOST_EXPLOSIONS): Thrown {
  const face = throwFace(die, dice);
  if (!explosionsLeft || !includes(die.explode, face.value)) return face;
  const rest = throwDie(die, dice, explosionsLeft - 1);
  return { value: face.value + rest.value, faces: `${face.faces}!+${rest.faces}` };
}

function throwPool(pool: Omit<Pool, "kind">, dice: SeededDice, mostShown: number): Thrown {
  const { count, keep } = pool;
  const thrown = Array.from({ length: count }, () => throwDie(pool, dice));
  const direction = keep?.end === "lowest" ? 1 : -1;
  const dropped = new Set(keep && thrown.toSorted((a, b) => direction * (a.value - b.value)).slice(keep.count));
  const shown = thrown.slice(0, mostShown).map((die) => (dropped.has(die) ? `(${die.faces})` : die.faces));
  if (count > mostShown) shown.push(`${count - mostShown} more`);
  const value = thrown.reduce((sum, die) => (dropped.has(die) ? sum : sum + die.value), 0);
  return { value, faces: `[${shown.join(", ")}]` };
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
