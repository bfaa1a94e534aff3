// A question in lower case, with its numbers as digits and its game set apart.

import { findGame, gameNames, isUncoveredGame, vanillaRelease } from "../games/find.ts";
import type { Game } from "../games/games.ts";

const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");

/** "1 200" is one number, unless the first half belongs to a word before it, as in "luck 3 200 turns ago". */
function joinedThousands(digits: string, index: number, text: string): string {
  const labelled = /\b(luck|level|lvl|xl|int|cha|charisma|anger|record|difficulty|diff|hp|dl|dlvl) ?:? ?[+-]?$/;
  return digits.includes(" ") && labelled.test(text.slice(0, index)) ? digits : digits.replace(/\D/g, "");
}

export function normalized(question: string): string {
  return question
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[’‘]/g, "'")
    .replace(/[−–](?=\d)/g, "-")
    .replace(/(?<![\w.,/])[1-9]\d{0,2}(?:[,.' _]\d{3})+\b(?![.,]\d)/g, joinedThousands)
    .replace(/\b(\d+(?:\.\d)?)k\b(?![hl])/g, (_, n: string) => String(Math.round(1000 * Number(n))))
    .replace(new RegExp(`\\b(${NUMBER_WORDS.join("|")})\\b(?![- ](leaf|handed))`, "g"), (word) =>
      String(NUMBER_WORDS.indexOf(word)),
    )
    .replace(/\b(plus|minus|negative) (?=\d)/g, (_, sign: string) => (sign === "plus" ? "+" : "-"));
}

/** Splits off the game. Aliases that are also words ("evil", "brass") need "in" or "on" before them. */
export function takeGame(text: string): { rest: string; game?: Game; uncovered?: string } {
  for (const { 0: whole, 1: lead, 2: first = "", 3: second, index } of text.matchAll(
    /(?<![\w.'+-])(?=(in |on |for |playing )?([\w.'-]*\w)( [\w.']*\w)?)/g,
  )) {
    for (const name of second ? [first + second, first] : [first]) {
      const isWord = /^(evil|brass|slash|splice|un|eh|hem|sem|spl|gnoll|grunt|ace|nitro|vanilla|nethack|\d+)$/.test(
        name,
      );
      if (isWord && !(lead && !/^\d\d?$|^nethack$/.test(name)) && name !== "vanilla") continue;
      if (isUncoveredGame(name) && !/^\d/.test(name)) return { rest: text, uncovered: name };
      const isRelease = /\d\.\d|^n\D+\d|^(343|36\d|370)$/.test(name) && !/ \d+$/.test(name) && vanillaRelease(name);
      const isTitle = gameNames.known(name).length === 1 && !/^(the|an?) /.test(name);
      if (!isRelease && !isTitle) continue;
      const length = whole.length + (lead?.length ?? 0) + name.length;
      return { rest: `${text.slice(0, index)} ${text.slice(index + length)}`, game: findGame(name).value };
    }
  }
  return { rest: text };
}
