// From what a player calls a game to the game.

import { Lexicon } from "../names/lexicon.ts";
import { type Match, match } from "../names/match.ts";
import { keyOf } from "../names/spelling.ts";
import { Refusal } from "../refusal.ts";
import { quoted } from "../words.ts";
import type { Game } from "./games.ts";
import { GAMES, gameById } from "./games.ts";

export const gameNames: Lexicon<Game> = new Lexicon(
  GAMES.map((game) => ({
    name: game.id,
    value: game,
    aliases: () => [game.title, ...game.aliases, ...game.words, ...game.nouns],
  })),
);

/** Real games that must not be taken for a typo of one that is covered. */
const UNCOVERED =
  /^(nitro|ace|crec?elle|dnh?slex)(hack)?$|^(nethack|nh)?(4|13d)$|^(angband|adom|brogue|dcss|minecraft)$/;

export const isUncoveredGame = (text: string): boolean => UNCOVERED.test(keyOf(text));

/** Any release of a line means the one that is covered. 3.7 was the working number of 5.0. */
export function vanillaRelease(text: string): string | undefined {
  const line = /^(?:vanilla|nethack|nh)*v?(34|36|37|50|5(?!\d))[\dx]?(?:hdf|dev|nao)?$/.exec(keyOf(text))?.[1];
  return line && ({ 34: "3.4.3", 36: "3.6.7" }[line] ?? "5.0.0");
}

export function findGame(text: string, option = "game"): Match<Game> {
  const game = gameById(text);
  if (game) return { name: game.id, value: game };
  const expected = `a game that Pythia covers: ${GAMES.map(({ id }) => id).join(", ")}`;
  if (isUncoveredGame(text)) {
    throw new Refusal(`${option}: ${quoted(text)} is not ${expected}.`, { options: [option] });
  }
  return match(vanillaRelease(text) ?? text, { option, lexicon: gameNames, expected });
}
