import type { Asked } from "../../src/ask/listen.ts";
import { number } from "../../src/ask/listen.ts";
import type { Mentions } from "../../src/ask/mentions.ts";

const MODIFIER = String.raw`(?:(?:[kd][hl]?|r[or]?|e|!!?(?![!=]|$))(?:[<>]=?(?=\d))?\d*| (?:[kd][hl]|r[or]?|[ek])\d+\b)`;
const TERM = String.raw`(?:\b\d*d(?:\d+|%)${MODIFIER}{0,3}|\b(?:rn[2d1ezl]|d) ?\([\d, -]+\))`;
const LABEL = String.raw`(?: ?\[[^\]]*\]|(?: [a-z]+){1,3}(?= ?[-+*/] ?${TERM}))?`;
const EXPRESSION = new RegExp(`${TERM}(?:${LABEL} ?[-+*/] ?(?:${TERM}|\\d+))*(?: ?[<>]=? ?\\d+)?`);
const COMPARISONS = [
  [/(?:at least|>=) (\d+)|(\d+) or (?:more|higher|better|above)|(?<![\w(])(\d+) ?\+(?! ?\d| ?d\d)/, ">="],
  [/(?:at most|<=) (\d+)|(\d+) or (?:less|lower|fewer|below)/, "<="],
  [/(?:more than|greater than|over|above|beats?) (\d+)/, ">"],
  [/(?:less than|under|below) (\d+)/, "<"],
  [/exactly (\d+)/, "="],
] as const;
/** Only where odds are asked for: "a 20 on a d20", "that rn2(5) is 0". */
const EQUALITY = [
  /\b(\d+) (?:on|with|from) (?:an? )?<dice>|<dice> (?:is|be|to be|=|equals|gives|giving|returns|rolls|comes up|lands on)(?: an?)? (\d+)\b/,
  "=",
] as const;

const WANTS_ODDS =
  /\b(?:odds|chances?|probab\w+|likel\w+|percent\w*|how often|average|avg|mean|median|expected|range|spread|distribution|look like|min(?:imum)?|max(?:imum)?|(?:highest|lowest) possible)\b/;

function heardDice({ text }: Mentions): string | undefined {
  const dice = EXPRESSION.exec(text)?.[0];
  if (!dice || /(?<![!eor])[<>]/.test(dice)) return dice;
  const keep = /drop(?:ping)? (?:the )?lowest/.test(text) ? "dl1" : "";
  const around = text.replace(dice, "<dice>");
  const tests = [...COMPARISONS, ...(WANTS_ODDS.test(text) ? [EQUALITY] : [])].flatMap(
    ([pattern, relation]) =>
      pattern
        .exec(around)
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
  hears: { times: number(/(\d+) times/), odds: ({ text }) => WANTS_ODDS.test(text) || undefined },
};
