// Tells a monster's figures from the hero's, in every question that sets one against the other.
import type { Listener } from "../../src/ask/listen.ts";
import type { Mentions } from "../../src/ask/mentions.ts";
import type { Token } from "../../src/ask/scanner.ts";
import * as hero from "../../src/command/options/hero.ts";

/** HP that can only be the monster's. */
const SURELY_ITS_HP =
  /(?:\b(?:it|he|she|that|which)|<monster>)(?: (?:only |still )?has(?: only| just| about)?|(?:'?s| is) (?:at|on|down to)) (\d+) (?:hp|hit ?points)|(\d+)[ -]+(?:hp|hit ?points?) <monster>/;
/** "A troll with 20 hp" may be followed by the hero's, as in "can I beat a troll with 20 hp". */
const LIKELY_ITS_HP =
  /(?:(?:\b(?:it|he|she|that|which)|<monster>)(?:'s)? (?:only |still |probably |that |which |that'?s )?(?:has|is at|is on|is down to|down to|with|at|on) |\bit'?s (?:at|got) )(?:only |about |around |maybe |just |like )?(\d+) (?:hp|hit ?points|health)|(?<!\bi(?:'?m|'?ve)? (?:[a-z]+ ){0,3})\b(\d+)[ -]+(?:hp|hit ?points?) (?:left|<monster>)|(?:\bits|<monster> ?'?s) hp (?:is |at )?(\d+)/;
const ITS_LEVEL =
  /(?<!\b(?:at|am|i'?m|dungeon) )\b(?:level|lvl) (\d+) <monster>|(?:<monster> (?:is|of)|\bit is|\bit'?s|\bmonster) (?:level|lvl) (\d+)/;
const ITS_AC =
  /(?:<monster>|\bit|\bits|\bit's) (?:(?:has|with|is|is at) )*(?:an )?ac (?:is |of )?([+-]?\d+)|\bac ([+-]?\d+) <monster>/;

const its =
  (...patterns: RegExp[]): Listener =>
  ({ rest }) => {
    const digits = patterns.flatMap((pattern) => pattern.exec(rest)?.slice(1) ?? []).find(Boolean);
    return digits === undefined ? undefined : Number(digits);
  };

const apartFrom = (pattern: RegExp, heard: Mentions): Mentions => ({ ...heard, rest: heard.rest.replace(pattern, "") });

export const levelListeners: Readonly<Record<string, Listener>> = {
  "monster-level": its(ITS_LEVEL),
  level: (heard) => hero.level.spec.listener?.(apartFrom(ITS_LEVEL, heard)),
};

/** For a command that takes no HP or AC of the hero's. */
export const targetListeners: Readonly<Record<string, Listener>> = {
  ...levelListeners,
  "monster-hp": its(SURELY_ITS_HP, LIKELY_ITS_HP),
  "monster-ac": its(ITS_AC),
};

/** For such a command: those of "I have 50 hp" change nothing, and any that do have their listeners. */
export const isHerosFigure = ({ text }: Token, before: string): boolean => /^\d/.test(text) && before === "have";

/** The 50 of "35/50 hp". */
export const isMaximum = ({ text }: Token, before: string): boolean => /^\d/.test(text) && before === "/";

/** Of two figures, the one that follows the monster is its own. */
const itsHpIn = ({ rest }: Mentions): RegExp =>
  !SURELY_ITS_HP.test(rest) && /\bi(?:'?m|'?ve)? (?:[a-z]+ ){0,3}\d+ hp\b/.test(rest) ? LIKELY_ITS_HP : SURELY_ITS_HP;

export const itsHp: Listener = (heard) => its(itsHpIn(heard))(heard);

/** Of "35/50 hp", the first. */
export const yourHp: Listener = (heard) => {
  const { rest } = apartFrom(itsHpIn(heard), heard);
  return hero.hp.spec.listener?.({ ...heard, rest: rest.replace(/\b(\d+) ?(?:\/|out of) ?\d+ hp\b/, "$1 hp") });
};

/** The weapon that stands right after the monster and one of these words. */
export function weaponAfter(words: string): Listener {
  const pattern = new RegExp(
    `<monster> (?:(?:is|that is|who is) )?(?:${words}) (?!my )(?:\\S+ ){0,3}?<(?:item|artifact)>`,
  );
  return ({ rest, tokens, items, artifacts }) => {
    if (!pattern.test(rest)) return undefined;
    const after = tokens.slice(tokens.findIndex(({ kind }) => kind === "monster"));
    const named = after.find(({ kind }) => kind === "item" || kind === "artifact");
    return [...items.filter(({ row }) => row.skill), ...artifacts].find(({ row }) => row.name === named?.text)?.phrase;
  };
}

export const WIELDING = "wielding|wields|armed with|holding";

/** For `ignores`: the words of these figures. */
export const FOE_WORDS = "dlvl dl depth dungeon xl lvl level ac hp ring aggravate";
