// A roll as a tree, and how it is written back.
import type { Die } from "../../odds/die.ts";

/** The games' random functions, with how many arguments each takes. */
export const FUNCTIONS = { rn2: 1, rnd: 1, rn1: 2, d: 2, rne: 1, rnz: 1, rnl: 1 } as const;
export type FunctionName = keyof typeof FUNCTIONS;
export type Operator = "+" | "-" | "*" | "/";
export type Relation = ">=" | "<=" | ">" | "<" | "=" | "!=";

export interface Pool extends Die {
  readonly kind: "pool";
  readonly count: number;
  readonly keep?: { readonly end: "highest" | "lowest"; readonly count: number };
}

export interface Call {
  readonly kind: "call";
  readonly name: FunctionName;
  readonly x: number;
  readonly y: number;
}

export type Expression =
  | Pool
  | Call
  | { readonly kind: "number"; readonly value: number }
  | { readonly kind: "negative"; readonly inner: Expression }
  | { readonly kind: "group"; readonly inner: Expression }
  | { readonly kind: "operation"; readonly operator: Operator; readonly left: Expression; readonly right: Expression };

/** Labels stand apart from the tree, so that they cannot change a roll. */
export interface Notation {
  readonly expression: Expression;
  readonly test?: { readonly relation: Relation; readonly target: Expression };
  readonly labels: readonly string[];
}

/** Division drops the fraction, as in the games. */
export function operate(operator: Operator, a: number, b: number): number {
  if (operator === "+") return a + b;
  if (operator === "-") return a - b;
  return (operator === "*" ? a * b : Math.trunc(a / b)) + 0;
}

export function termsIn(expression: Expression): (Pool | Call)[] {
  if (expression.kind === "operation") return [...termsIn(expression.left), ...termsIn(expression.right)];
  if (expression.kind === "number") return [];
  return "inner" in expression ? termsIn(expression.inner) : [expression];
}

/** The random parts, on both sides of a comparison. */
export const termsOf = ({ expression, test }: Notation): (Pool | Call)[] =>
  test ? [...termsIn(expression), ...termsIn(test.target)] : termsIn(expression);

function notatePool({ count, sides, reroll, explode, keep }: Pool): string {
  const faces = (low: number, high: number): string => (low === high ? `${low}` : low === 1 ? `<=${high}` : `>=${low}`);
  const rerolls = reroll ? `r${reroll.once ? "o" : ""}${faces(reroll.low, reroll.high)}` : "";
  const explodes = explode ? `!${explode.low === sides ? "" : faces(explode.low, explode.high)}` : "";
  return `${count}d${sides}${rerolls}${explodes}${keep ? `k${keep.end[0]}${keep.count}` : ""}`;
}

export function notate(expression: Expression): string {
  switch (expression.kind) {
    case "number":
      return String(expression.value);
    case "pool":
      return notatePool(expression);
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
