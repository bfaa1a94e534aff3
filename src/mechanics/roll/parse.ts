// Dice notation: `4d6kh3 [a label] + rnz(350) >= 20 another`.
import { present } from "../../lists.ts";
import { grouped } from "../../words.ts";
import {
  type Call,
  type Expression,
  FUNCTIONS,
  type FunctionName,
  type Notation,
  operate,
  type Pool,
} from "./expression.ts";
import { enclosedLabel, labelsAfter } from "./labels.ts";
import { withModifiers } from "./modifiers.ts";
import { LARGEST_NUMBER, numberOf, RELATION, RELATIONS, Scanner, sticky } from "./scanner.ts";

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
const OPERAND_AHEAD = String.raw`(?= ?(?:[-+−–—]?[\d(]|d ?[\d(%]|rn[2d1ezl]))`;
const SUM = sticky(`[-+−–—]|(?:plus|minus)${OPERAND_AHEAD}`);
const PRODUCT = sticky(`[*/×÷·]|(?:x|times)${OPERAND_AHEAD}`);
const COMPARISON = sticky(RELATION);

class Parser extends Scanner {
  private inCall = false;
  /** Parentheses that are open. */
  private groups = 0;
  private readonly labels: string[] = [];

  private number(): number | undefined {
    const digits = this.take(this.inCall ? ARGUMENT_NUMBER : NUMBER)?.[0];
    return digits === undefined ? undefined : numberOf(digits);
  }

  private pool(count: number): Pool {
    const sides = this.take(/%/y) ? 100 : (this.number() ?? this.fail("the number of sides"));
    return withModifiers({ kind: "pool", count, sides }, this);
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

  private term(): Expression {
    const sign = this.take(/[-+−–—]/y)?.[0];
    if (sign) return sign === "+" ? this.term() : { kind: "negative", inner: this.term() };
    if (this.take(/\(/y)) {
      this.groups++;
      const inner = this.sum();
      this.groups--;
      return this.take(/\)/y) ? { kind: "group", inner } : this.fail("a closing parenthesis");
    }
    const name = this.take(/(rn[2d1ezl]|d) ?\(/iy)?.[1];
    if (name) return this.call(name.toLowerCase() as FunctionName);
    const value = this.number();
    if (this.take(/d(?![a-z])/iy)) return this.pool(value ?? 1);
    return value === undefined ? this.fail("a number, or dice such as 2d6") : { kind: "number", value };
  }

  private operand(): Expression {
    if (this.inCall) return this.term();
    if (this.peek(/\[/y)) this.labels.push(enclosedLabel(this) ?? "");
    const term = this.term();
    this.labels.push(...labelsAfter(this, this.groups > 0));
    return term;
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

  notation(): Notation {
    const expression = this.sum();
    const relation = RELATIONS[this.take(COMPARISON)?.[0] ?? ""];
    const test = relation && { relation, target: this.sum() };
    const comment = this.take(/#(.*)/y)?.[1]?.trim();
    if (!this.atEnd) this.fail("an operator, or a space and a label");
    return { expression, test, labels: present([...this.labels, comment]) };
  }
}

/** Takes one line with single spaces. */
export const parseNotation = (text: string): Notation => new Parser(text.normalize("NFKC")).notation();
