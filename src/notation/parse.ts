// Dice notation: `4d6kh3 + rnz(350) >= 20 a label`.
import { Refusal } from "../refusal.ts";
import { clipped, grouped } from "../words.ts";

/** The games' random functions, with how many arguments each takes. */
export const FUNCTIONS = { rn2: 1, rnd: 1, rn1: 2, d: 2, rne: 1, rnz: 1, rnl: 1 } as const;
export type FunctionName = keyof typeof FUNCTIONS;
export type Operator = "+" | "-" | "*" | "/";
export type Relation = ">=" | "<=" | ">" | "<" | "=" | "!=";

export interface Pool {
  readonly kind: "pool";
  readonly count: number;
  readonly sides: number;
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

export interface Notation {
  readonly expression: Expression;
  readonly test?: { readonly relation: Relation; readonly target: Expression };
  readonly label: string;
}

const LARGEST_NUMBER = 1_000_000_000;

/** Division drops the fraction, as in the games. */
export function operate(operator: Operator, a: number, b: number): number {
  if (operator === "+") return a + b;
  if (operator === "-") return a - b;
  return (operator === "*" ? a * b : Math.trunc(a / b)) + 0;
}

/** The value of an expression that has no dice in it. */
function constant(expression: Expression): number {
  if (expression.kind === "number") return expression.value;
  if (expression.kind === "group") return constant(expression.inner);
  if (expression.kind === "negative") return 0 - constant(expression.inner);
  if (expression.kind !== "operation") return Number.NaN;
  return operate(expression.operator, constant(expression.left), constant(expression.right));
}

const NUMBER = /[1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d+/y;
const ARGUMENT_NUMBER = /\d+/y;
const OPERAND_AHEAD = String.raw`(?= ?(?:[\d(]|d ?[\d(%]|rn[2d1ezl]))`;
const SUM = new RegExp(`[-+−–—]|(?:plus|minus)${OPERAND_AHEAD}`, "iy");
const PRODUCT = new RegExp(`[*/×÷·]|(?:x|times)${OPERAND_AHEAD}`, "iy");
const KEEP = /(k(?:eep)?|d(?:rop)?(?= ?[hl])|drop) ?(h(?:igh(?:est)?)?|l(?:ow(?:est)?)?)?(?![a-z])/iy;
const RELATIONS: Readonly<Record<string, Relation>> = {
  ...{ "≥": ">=", "=>": ">=", ">=": ">=", "≤": "<=", "=<": "<=", "<=": "<=" },
  ...{ "≠": "!=", "!=": "!=", "==": "=", "=": "=", ">": ">", "<": "<" },
};
const RELATION = new RegExp(Object.keys(RELATIONS).join("|"), "y");

class Parser {
  private position = 0;
  private inCall = false;

  constructor(private readonly text: string) {}

  private fail(expected: string): never {
    const before = this.text.slice(Math.max(0, this.position - 20), this.position);
    const place = `${before}▸${clipped(this.text.slice(this.position), 12)}`;
    throw new Refusal(`dice: expected ${expected} at the mark in "${place}".`, { options: ["dice"] });
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.text[this.position] === " " ? this.position + 1 : this.position;
    const found = pattern.exec(this.text);
    if (found) this.position = pattern.lastIndex;
    return found;
  }

  private number(): number | undefined {
    const digits = this.take(this.inCall ? ARGUMENT_NUMBER : NUMBER)?.[0].replaceAll(",", "");
    if (digits === undefined) return undefined;
    if (Number(digits) <= LARGEST_NUMBER) return Number(digits);
    throw new Refusal(`dice: a number can be at most ${grouped(LARGEST_NUMBER)}.`, { options: ["dice"] });
  }

  private pool(count: number): Pool {
    const sides = this.take(/%/y) ? 100 : (this.number() ?? this.fail("the number of sides"));
    const [, verb, end] = this.take(KEEP) ?? [];
    if (!verb) return { kind: "pool", count, sides };
    const n = this.number() ?? 1;
    const drops = /^d/i.test(verb);
    // Keeping means the highest and dropping the lowest, unless the other end is named.
    const keepsLowest = (drops ? /^h/i : /^l/i).test(end ?? "");
    return {
      kind: "pool",
      count,
      sides,
      keep: { end: keepsLowest ? "lowest" : "highest", count: drops ? count - n : n },
    };
  }

  private argument(): number {
    const [start, wasInCall] = [this.position, this.inCall];
    this.inCall = true;
    const value = constant(this.sum());
    this.inCall = wasInCall;
    if (Math.abs(value) <= LARGEST_NUMBER) return value;
    this.position = start;
    return this.fail(`a plain number of at most ${grouped(LARGEST_NUMBER)}`);
  }

  private call(name: FunctionName): Call {
    const x = this.argument();
    if (FUNCTIONS[name] === 2 && !this.take(/,/y)) this.fail("a comma and a second number");
    const y = FUNCTIONS[name] === 2 ? this.argument() : 0;
    if (!this.take(/\)/y)) this.fail("a closing parenthesis");
    return { kind: "call", name, x, y };
  }

  private operand(): Expression {
    const sign = this.take(/[-+−–—]/y)?.[0];
    if (sign) return sign === "+" ? this.operand() : { kind: "negative", inner: this.operand() };
    if (this.take(/\(/y)) {
      const inner = this.sum();
      return this.take(/\)/y) ? { kind: "group", inner } : this.fail("a closing parenthesis");
    }
    const name = this.take(/(rn[2d1ezl]|d) ?\(/iy)?.[1];
    if (name) return this.call(name.toLowerCase() as FunctionName);
    const value = this.number();
    if (this.take(/d(?![a-z])/iy)) return this.pool(value ?? 1);
    return value === undefined ? this.fail("a number, or dice such as 2d6") : { kind: "number", value };
  }

  private product(): Expression {
    let left = this.operand();
    for (let sign = this.take(PRODUCT); sign; sign = this.take(PRODUCT)) {
      left = { kind: "operation", operator: /[/÷]/.test(sign[0]) ? "/" : "*", left, right: this.operand() };
    }
    return left;
  }

  private sum(): Expression {
    let left = this.product();
    for (let sign = this.take(SUM); sign; sign = this.take(SUM)) {
      left = { kind: "operation", operator: /\+|plus/i.test(sign[0]) ? "+" : "-", left, right: this.product() };
    }
    return left;
  }

  /** A label stands apart and does not look like more dice, so a slip in the dice cannot pass for one. */
  private label(): string {
    const rest = this.text.slice(this.position);
    if (/^ ?#|^ !/.test(rest)) return rest.trim().slice(1).trim();
    if (rest && !/^ (?!d ?[\d(%]|rn[2d1ezl]\b)[^\d()=<>,.^%]/i.test(rest))
      this.fail("an operator, or a space and a label");
    return rest.trim();
  }

  notation(): Notation {
    const expression = this.sum();
    const relation = RELATIONS[this.take(RELATION)?.[0] ?? ""];
    const test = relation && { relation, target: this.sum() };
    return { expression, test, label: this.label() };
  }
}

/** Takes one line with single spaces. */
export const parseNotation = (text: string): Notation => new Parser(text.normalize("NFKC")).notation();
