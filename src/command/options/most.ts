// An option for how many tries are made at most.
import { firstOf, type Listener, number } from "../../ask/listen.ts";
import { lazy } from "../../lists.ts";
import type { Most } from "../../odds/chain.ts";
import { Refusal } from "../../refusal.ts";
import { quoted } from "../../words.ts";
import { text } from "../kinds.ts";
import { Option } from "../option.ts";

const MOST = 50;
const EXPECTS = `a whole number from 1 to ${MOST}, or all`;

export const mostOrAll = (noun: string, until: string): Option<Most> =>
  new Option<Most>({
    ...text(`The most ${noun}: 1 to ${MOST}, or all (until ${until})`, 10).spec,
    expects: EXPECTS,
    prose: false,
    resolve: (value, { option }) => {
      const typed = String(value);
      if (/^all$/i.test(typed)) return "all";
      if (/^\+?\d+$/.test(typed) && Number(typed) >= 1 && Number(typed) <= MOST) return Number(typed);
      throw new Refusal(`${option} must be ${EXPECTS}, not ${quoted(typed)}.`, { options: [option] });
    },
    show: String,
    suggest: (typed) => ["all", "1", "3", "5", "10"].filter((count) => count.startsWith(typed.toLowerCase())),
    phrase: () => "",
  });

const NOT_A_COUNT = /(?<!\b(?:luck|str\w*|dex\w*|con\w*|int|cha|level|lvl|xl|dl|dlvl|depth|floor)(?: is| of| :)? |[+-])/
  .source;
const KIND_OF_TRY = "more|extra|good|quick|hard|big|straight|further|consecutive|fountain|sink|throne|door|lamp";
const FEW = { 3: /\bthrice\b/, 2: /\btwice\b/, 1: /(?<!at least )\bonce\b(?! (i|it|the|you)\b)/ };

/** "3 sips", "15 good kicks", "x10" or "twice". */
export function heardTries(nouns: string): Listener {
  const listener = lazy(() =>
    firstOf(
      number(
        new RegExp(`(\\d+) ?(?:more |extra )?(?:x|times?|tries|attempts?|${nouns})\\b`),
        new RegExp(`${NOT_A_COUNT}\\b(\\d+) (?:(?:${KIND_OF_TRY}) ){0,3}(?:goes|rounds|times|tries|${nouns})\\b`),
        /\bx ?(\d+)\b/,
      ),
      ({ rest }) => ([2, 3, 1] as const).find((count) => FEW[count].test(rest)),
    ),
  );
  return (heard) => listener()(heard);
}

/** The same for `mostOrAll`, with the words that mean "to the end". */
export function heardMost(nouns: string, toTheEnd: RegExp): Listener {
  const tries = heardTries(nouns);
  return (heard) => tries(heard)?.toString() ?? (toTheEnd.test(heard.full) ? "all" : undefined);
}
