// A place in the text of a roll, and the signs that every part of the parser must recognize alike.
import { Refusal } from "../../refusal.ts";
import { clipped, grouped } from "../../words.ts";
import type { Relation } from "./expression.ts";

export const LARGEST_NUMBER = 1_000_000_000;

export const RELATIONS: Readonly<Record<string, Relation>> = {
  ...{ "≥": ">=", "=>": ">=", ">=": ">=", "≤": "<=", "=<": "<=", "<=": "<=" },
  ...{ "≠": "!=", "!=": "!=", "==": "=", "=": "=", ">": ">", "<": "<" },
};

export const RELATION = `(?:${Object.keys(RELATIONS).join("|")})`;
const SIGN = "[-+−–—]";
export const SYMBOL = "[-+−–—*/×÷·]";
export const DICE = String.raw`(?:(?:\d+ ?)?d ?[\d(%]|rn[2d1ezl]\b)`;
const OPERAND = String.raw`(?:${SIGN}|[( ])*(?:\d|${DICE})`;
/** An operator or a comparison with something to work on. Without that, it is only punctuation. */
export const ONWARD = `(?:${SYMBOL}|${RELATION}|(?<= )(?:plus|minus|times|x))(?=${OPERAND})`;
/** No loose word comes next. */
export const NO_WORD = `(?= ?(?:$|[()[#]|${ONWARD}))`;

export const sticky = (source: string): RegExp => new RegExp(source, "iy");

export function refuse(problem: string): never {
  throw new Refusal(`dice: ${problem}.`, { options: ["dice"] });
}

export function numberOf(digits: string): number {
  const value = Number(digits.replaceAll(",", ""));
  return value <= LARGEST_NUMBER ? value : refuse(`a number can be at most ${grouped(LARGEST_NUMBER)}`);
}

export class Scanner {
  position = 0;

  constructor(readonly text: string) {}

  get atSpace(): boolean {
    return this.text[this.position] === " ";
  }

  get atEnd(): boolean {
    return this.position >= this.text.length;
  }

  fail(expected: string): never {
    const before = this.text.slice(Math.max(0, this.position - 20), this.position);
    return refuse(`expected ${expected} at the mark in "${before}▸${clipped(this.text.slice(this.position), 12)}"`);
  }

  /** Matches a sticky pattern here, or after one space. */
  peek(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.position + Number(this.atSpace);
    return pattern.exec(this.text);
  }

  take(pattern: RegExp): RegExpExecArray | null {
    const found = this.peek(pattern);
    if (found) this.position = found.index + found[0].length;
    return found;
  }
}
