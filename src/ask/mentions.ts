// What a question in plain words says: a game, a hero, names with their adjectives, and what it denies.

import type { Game } from "../games/games.ts";
import { at, present } from "../lists.ts";
import type { Look } from "../names/appearances.ts";
import type { Artifact, Item, Monster } from "../tables/rows.ts";
import type { Piece } from "./likeness.ts";
import { normalized, takeGame } from "./plain.ts";
import { rephrased } from "./rephrase.ts";
import type { Named, Token } from "./scanner.ts";
import { masked, Scanner } from "./scanner.ts";
import { wordsIn } from "./terms.ts";

export interface Mention<Row> {
  readonly row: Row;
  /** With the adjectives that stand right before it: "2 cursed scroll of genocide". */
  readonly phrase: string;
}

export interface Mentions {
  /** As it was typed. */
  readonly original: string;
  readonly tokens: readonly Token[];
  /** In lower case, with numbers as digits, and without the game. */
  readonly full: string;
  /** The same without what it denies, so that "I am not weak" does not say weak. */
  readonly text: string;
  /** That, with each name replaced by its kind, such as `<monster>`, so that a name is never taken for a word. */
  readonly rest: string;
  readonly denied: string;
  /** The game that it names, and the one whose names were listened for. */
  readonly named?: Game;
  readonly game: Game;
  readonly role?: string;
  readonly race?: string;
  readonly monsters: readonly Mention<Monster>[];
  readonly items: readonly Mention<Item>[];
  readonly artifacts: readonly Mention<Artifact>[];
  readonly looks: readonly Mention<Look>[];
}

const NEGATION = /^(no|not|without|neither|nor|lack(ing)?|(don|doesn|isn|aren|haven|ain)'?t|non)$/;
/** "I lost my cloak" denies the cloak. */
const LOSS = /^(lost|stole)$/;
const LEAD_IN = /^(have|got|wearing|carrying|yet|any|an?|the|my|even|being|very|quite)$/;
const SCOPE_END =
  /^(and|but|so|yet|can|could|is|will|would|should|do|does|what|how|if|when|i|i'?m|it|on|in|at|to|for|while|from|[^\w]|[+-]?\d+)$/;
/** "I haven't prayed in 900 turns" and "I don't know if" deny no state. */
const NO_STATE = /^(pray|know|sure|think|want|work|remember|or$|idea)/;
const LONGEST_DENIAL = 3;

function deniedIn(tokens: readonly Token[]): Set<Token> {
  const denied = new Set<Token>();
  tokens.forEach(({ typed }, i) => {
    if (!NEGATION.test(typed) && !(LOSS.test(typed) && tokens[i + 1]?.typed === "my")) return;
    const after = tokens.slice(i + 1);
    const scope = after.slice(
      Math.max(
        0,
        after.findIndex((token) => !LEAD_IN.test(token.typed)),
      ),
    );
    const end = scope.findIndex(
      (token, j) => j === LONGEST_DENIAL || SCOPE_END.test(token.typed) || NEGATION.test(token.typed),
    );
    if (!NO_STATE.test(scope[0]?.typed ?? ""))
      for (const token of end < 0 ? scope : scope.slice(0, end)) denied.add(token);
  });
  return denied;
}

export const ADJECTIVE =
  /^([+-]\d+|blessed|uncursed|cursed|greased|fixed|(rust|fire|erode)proof|very|thoroughly|rusty|corroded|burnt|poisoned|diluted|tame|pet|peaceful|partly|eaten|half-eaten|mithril|silver|copper|wooden|golden?|iron|steel|platinum|bone|glass)$/;

export function phraseAt(tokens: readonly Token[], index: number): string {
  const { text, typed } = at(tokens, index);
  const start = tokens.slice(0, index).findLastIndex((token) => token.kind || !ADJECTIVE.test(token.typed)) + 1;
  const count = tokens[start - 1]?.typed ?? "";
  const isCounted = /^\d+$/.test(count) && /s( of |$)/.test(typed) && !/s( of |$)/.test(text);
  const water = /\b(un)?holy(?= water)/.exec(typed)?.[0];
  const words = tokens.slice(start, index).map((token) => token.typed);
  return present([isCounted && count, ...words, water, text]).join(" ");
}

function mentionsOf(original: string, full: string, tokens: readonly Token[], game: Game, named?: Game): Mentions {
  const denied = deniedIn(tokens);
  const said = denied.size ? tokens.filter((token) => !denied.has(token)) : tokens;
  const all = <Kind extends Named["kind"]>(kind: Kind) =>
    said
      .filter((token) => token.kind === kind)
      .map((token) => ({
        row: (token as Named).row as (Named & { kind: Kind })["row"],
        phrase: phraseAt(tokens, tokens.indexOf(token)),
      }));
  return {
    original,
    tokens,
    full,
    game,
    named,
    text: denied.size ? said.map(({ typed }) => typed).join(" ") : full,
    rest: said.map(masked).join(" "),
    denied: [...denied].map(({ typed }) => typed).join(" "),
    role: said.find(({ kind }) => kind === "role")?.text,
    race: said.find(({ kind }) => kind === "race")?.text,
    monsters: all("monster"),
    items: all("item"),
    artifacts: all("artifact"),
    looks: all("look"),
  };
}

/** For text that is spelled right, such as an example. */
export function scanNames(original: string, game: Game): Mentions {
  const full = rephrased(normalized(original));
  return mentionsOf(original, full, new Scanner(game.tables, original).scan(full), game);
}

export interface Speller {
  readonly isWord: (word: string) => boolean;
  readonly corrected: (text: string) => string;
}

/** Nothing is heard if the question is about a game that Pythia does not cover. */
export function scan(original: string, usual: Game, spellerFor: (game: Game) => Speller): Mentions | undefined {
  const { rest, game: named, uncovered } = takeGame(normalized(original));
  if (uncovered) return undefined;
  const game = named ?? usual;
  const { isWord, corrected } = spellerFor(game);
  const full = corrected(rephrased(rest))
    .replace(/\s{2,}|[^\S ]/g, " ")
    .trim();
  return mentionsOf(original, full, new Scanner(game.tables, original, isWord).scan(full), game, named);
}

/** A sign with nothing around it is asked about; any other is punctuation. */
const isAskedAbout = (sign: string, original: string): boolean =>
  original
    .split(/\s+/)
    .some(
      (chunk, i, all) =>
        chunk.replace(/^['"](.)['"]|(?<=.)\?$/g, "$1") === sign &&
        (sign !== "?" || i < all.length - 1 || all.length < 5),
    );

/** The terms of a phrase that means other than its words do. */
function idiomAt(tokens: readonly Token[], i: number): string[] | undefined {
  const { typed } = at(tokens, i);
  const next = tokens[i + 1]?.typed ?? "";
  if (typed === "way") return ["how"];
  if (next === "way") return [];
  if (typed === "stop" && next === "being") return ["cure"];
  // The verb of "what does it do" is no small talk.
  const isVerb = typed === "do" && i > 2 && tokens[i - 1]?.typed !== "i" && /^(to|for|in|when|if|\W|)$/.test(next);
  return isVerb ? ["effect"] : undefined;
}

export function piecesOf({ tokens, original }: Mentions): Piece[] {
  const seen: string[] = [];
  const pieces: Piece[] = [];
  tokens.forEach(({ kind, text, typed }, i) => {
    const idiom = idiomAt(tokens, i);
    // Holy and unholy water have one name in the tables.
    if (kind === "item" && /\bunholy water/.test(typed)) pieces.push({ terms: wordsIn("unholy") });
    if (idiom) pieces.push({ terms: idiom });
    else if (kind) pieces.push({ terms: wordsIn(text), kind: `<${kind}>` });
    else if (!/^[\W_]$/.test(text) || isAskedAbout(text, original))
      for (const term of wordsIn(text.replace(/^[+-](?=\d)/, ""))) {
        if (!seen.includes(term)) pieces.push({ terms: [term] });
        seen.push(term);
      }
  });
  return pieces;
}
