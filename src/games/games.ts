import { Lexicon } from "../names/lexicon.ts";
import { type Match, match } from "../names/match.ts";
import { keyOf } from "../names/spelling.ts";
import { Refusal } from "../refusal.ts";
import { quoted } from "../words.ts";
import { type Game, type Mechanic, supports } from "./game.ts";
import { slashem, slashthem, slex } from "./slashem.ts";
import { nethack343, nethack367, nethack500 } from "./vanilla.ts";
import * as variants from "./variants.ts";

/** In the order in which games are listed and tried. */
export const GAMES: readonly Game[] = [
  nethack500,
  nethack367,
  nethack343,
  slashem,
  slashthem,
  slex,
  variants.xnethack,
  variants.evilhack,
  variants.hackem,
  variants.splicehack,
  variants.unnethack,
  variants.dnethack,
  variants.notdnethack,
  variants.notnotdnethack,
  variants.brass,
];

export const NEWEST_GAME: Game = nethack500;

export const gameById = (id: unknown): Game | undefined => GAMES.find((game) => game.id === id);

export const gamesWith = (mechanic: Mechanic): Game[] => GAMES.filter((game) => supports(game, mechanic));

export const gameNames: Lexicon<Game> = new Lexicon(
  GAMES.map((game) => ({ name: game.id, value: game, aliases: () => [game.title, ...game.aliases] })),
);

/** Real games that must not be taken for a typo of one that is covered. */
const UNCOVERED = /^(gnoll|grunt|spork|fiq|dyna|nitro|ace|crec?elle|dnh?slex)(hack)?$|^(nethack|nh)?(4|fourk|4k|13d)$/;

export const isUncoveredGame = (text: string): boolean => UNCOVERED.test(keyOf(text));

/** Any release of a line means the one that is covered. 3.7 was the working number of 5.0. */
export function vanillaRelease(text: string): string | undefined {
  const line = /^(?:vanilla|nethack|nh)*v?(34|36|37|50|5(?!\d))[\dx]?(?:hdf|dev|nao)?$/.exec(keyOf(text))?.[1];
  return line && ({ 34: nethack343.id, 36: nethack367.id }[line] ?? nethack500.id);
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
