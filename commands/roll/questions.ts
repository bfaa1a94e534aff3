import type { Asked } from "../../src/ask/listen.ts";
import { number } from "../../src/ask/listen.ts";
import type { Mentions } from "../../src/ask/mentions.ts";

const MODIFIER = String.raw`(?:(?:[kd][hl]?|r[or]?|e|!!?(?![!=]|$))(?:[<>]=?(?=\d))?\d*| (?:[kd][hl]|r[or]?|[ek])\d+\b)`;
const TERM = String.raw`(?:\b\d*d(?:\d+|%)${MODIFIER}{0,3}|\b(?:rn[2d1ezl]|d) ?\([\d, -]+\))`;
const LABEL = String.raw`(?: ?\[[^\]]*\]|(?: [a-z]+){1,3}(?= ?[-+*/] ?${TERM}))?`;
const EXPRESSION = new RegExp(`${TERM}(?:${LABEL} ?[-+*/] ?(?:${TERM}|\\d+))*(?: ?[<>]=? ?\\d+)?`);
const COMPARISONS = [
  [/(?:at least|>=) (\d+)|(\d+) or (?:more|higher|better|above)/, ">="],
  [/(?:at most|<=) (\d+)|(\d+) or (?:less|lower|fewer|below)/, "<="],
  [/(?:more than|greater than|over|above|beats?) (\d+)/, ">"],
  [/(?:less than|under|below) (\d+)/, "<"],
  [/exactly (\d+)/, "="],
] as const;

function heardDice({ text }: Mentions): string | undefined {
  const dice = EXPRESSION.exec(text)?.[0];
  if (!dice || /(?<![!eor])[<>]/.test(dice)) return dice;
  const keep = /drop(?:ping)? (?:the )?lowest/.test(text) ? "dl1" : "";
  const tests = COMPARISONS.flatMap(
    ([pattern, relation]) =>
      pattern
        .exec(text)
        ?.slice(1)
        .filter(Boolean)
        .map((n) => relation + n) ?? [],
  );
  const explode = /\bexplod/.test(text) && /^\d*d\d+$/.test(dice) ? "!" : "";
  return dice + explode + keep + (tests[0] ? `${explode && " "}${tests[0]}` : "");
}

export const asked: Asked = {
  examples: [],
  form: (heard) => {
    const dice = heardDice(heard);
    return dice && !heard.monsters.length && !heard.artifacts.length ? { dice } : undefined;
  },
  lastResort: (heard) => {
    const dice = heardDice(heard);
    return dice ? { dice } : undefined;
  },
  hears: { times: number(/(\d+) times/) },
};
