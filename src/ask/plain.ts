// A question in lower case, with its numbers as digits and its game set apart.

import { findGame, gameNames, isUncoveredGame, vanillaRelease } from "../games/find.ts";
import type { Game } from "../games/games.ts";
import { lazy } from "../lists.ts";
import { keyOf } from "../names/spelling.ts";
import { spellingsIn } from "./sieve.ts";

const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const NUMBER_WORD = new RegExp(`\\b(${NUMBER_WORDS.join("|")})\\b(?![- ](leaf|handed|shot))`, "g");
const TENS: Readonly<Record<string, number>> = { fifteen: 15, twenty: 20, thirty: 30, forty: 40, fifty: 50 };
const TEN = new RegExp(`\\b(${Object.keys(TENS).join("|")})(?:[- ]([1-9]))?\\b(?! (?:hundred|thousand))`, "g");

/** "1 200" is one number, unless the first half belongs to a word before it, as in "luck 3 200 turns ago". */
function joinedThousands(digits: string, index: number, text: string): string {
  const labelled = /\b(luck|level|lvl|xl|int|cha|charisma|anger|record|difficulty|diff|hp|dl|dlvl) ?:? ?[+-]?$/;
  return digits.includes(" ") && labelled.test(text.slice(0, index)) ? digits : digits.replace(/\D/g, "");
}

/** A thing, a place or an amount goes on like this, and a game's name does not. */
const GOES_ON = /^('s)? ?(forms?|shape|town|lair|camp|corpses?|meat|turns?|moves|gold|zm|zorkmids?|xp|exp|points)\b/;

/** Most words are none of these, and need no look in the lexicon. */
const gameKeys = lazy(() => new Set(spellingsIn(gameNames).map(keyOf)));

/** Whether the name that stands at this place in a question is meant as a game. */
function meansGame(name: string, text: string, start: number): boolean {
  const key = keyOf(name);
  const game = gameKeys().has(key) && gameNames.known(name)[0]?.value;
  if (!game) return false;
  const [before, after] = [text.slice(0, start), text.slice(start + name.length)];
  const isAmong = (names: readonly string[]): boolean => names.some((each) => keyOf(each) === key);
  if (isAmong(game.nouns)) return (/\bin $/.test(before) && !GOES_ON.test(after)) || (!before && after.startsWith(":"));
  if (isAmong(game.words))
    return /\b(in|on|for|playing) $/.test(before) || (!before && /^([:,]| here\b| player\b)/.test(after));
  return name !== "nethack" && !/^(the|an?) /.test(name);
}

/** "2k" is 2000, but "in 4k" names a game. */
function thousands(typed: string, count: string, index: number, text: string): string {
  const isGame = meansGame(typed, text, index) || (typed === "4k" && /\bnethack $/.test(text.slice(0, index)));
  return isGame ? typed : String(Math.round(1000 * Number(count)));
}

export function normalized(question: string): string {
  return question
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[’‘]/g, "'")
    .replace(/[−–](?=\d)/g, "-")
    .replace(/(?<![\w.,/])[1-9]\d{0,2}(?:[,.' _]\d{3})+\b(?![.,]\d)/g, joinedThousands)
    .replace(/\b(\d+(?:\.\d)?)k\b(?![hl])/g, thousands)
    .replace(NUMBER_WORD, (word) => String(NUMBER_WORDS.indexOf(word)))
    .replace(TEN, (_, ten: string, units = 0) => String(Number(TENS[ten]) + Number(units)))
    .replace(/\b(half )?a dozen\b/g, (_, half) => (half ? "6" : "12"))
    .replace(/\b(plus|minus|negative) (?=\d)/g, (_, sign: string) => (sign === "plus" ? "+" : "-"));
}

/** Each word, with the one before it if that leads up to a game, and the one after it. */
const PLACES = /(?<![\w.'+-])(?=(in |on |for |playing )?([\w.'-]*\w)( [\w.']*\w)?)/g;

/** Splits off the game. */
export function takeGame(text: string): { rest: string; game?: Game; uncovered?: string } {
  for (const { 1: lead, 2: first = "", 3: second, index } of text.matchAll(PLACES)) {
    for (const name of second ? [first + second, first] : [first]) {
      if (/^(\d\d?|-.*)$/.test(name) || (!lead && /^(ace|nitro|\d+)$/.test(name))) continue;
      if (isUncoveredGame(name) && /^[a-z]/.test(name)) return { rest: text, uncovered: name };
      const isRelease = /\d\.\d|^n\D+\d|^(343|36\d|370)$/.test(name) && !/ \d+$/.test(name) && vanillaRelease(name);
      const start = index + (lead?.length ?? 0);
      if (isRelease || meansGame(name, text, start))
        return { rest: `${text.slice(0, index)} ${text.slice(start + name.length)}`, game: findGame(name).value };
    }
  }
  return { rest: text };
}
