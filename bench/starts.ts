// Where the hunt for costly inputs starts, and the values that it tries.

import { COMMANDS } from "../commands/index.ts";
import { familiesOf } from "../src/command/line.ts";
import { gameById, NEWEST_GAME } from "../src/games/games.ts";
import { camping } from "../src/mechanics/altar/games.ts";
import { largestDice, largestQuickDice } from "./shapes.ts";

const CORE = camping.games;
const CAMP = "difficulty:1 level:30 timeout:100000 anger:0 record:-10000 luck:-10";

/** Costly corners that no single change of an example leads to. */
const CORNERS = {
  roll: [
    ...[...largestDice(), ...largestQuickDice(1)].map((dice) => `${dice} level:30 luck:5`),
    "rnl(20)+rnz(200)+90d70 level:30 luck:5",
    ...largestQuickDice(20).map((dice) => `${dice} level:30 times:20`),
  ],
  altar: CORE.flatMap(({ id, tables }) =>
    [0, tables.artifacts().length].flatMap((count) =>
      ["goal:Magicbane alignment:neutral", "goal:Stormbringer alignment:chaotic", "goal:gift"].map(
        (goal) => `${goal} game:${id} ${CAMP} artifacts:${count} gifts:${count}`,
      ),
    ),
  ),
  fight: ["monster:mumak level:8 hp:100000 ac:-20 weapon:dagger skill:unskilled monster-level:49"],
  threat: ["monster:Demogorgon", "monster:marilith", 'monster:"master mind flayer"'].map(
    (foe) => `${foe} ac:-40 turns:20 hp:400 monster-status:fast`,
  ),
  "pray safe": ["since:800 status:crowned level:30", "since:800 status:crowned,demigod level:30 seed:1"],
  "pray boon": ["luck:10 luckstone:blessed level:30 status:demigod"],
};

export const startsOf = ({ name, examples }) =>
  [...examples, ...(CORNERS[name] ?? [])].map((options) => `/${name} ${options}`);

/** The ends of a number's range, every word of a short list, and the longest text. */
export function extremesOf({ command, given }, name) {
  const { shape, suggest, prose } = command.options[name].spec;
  const { type, minimum, maximum, maxLength, enum: words } = shape;
  const game = gameById(given.game) ?? NEWEST_GAME;
  if (name === "private" || name === "roll") return [];
  if (name === "seed") return ["1", "2", undefined];
  if (name === "gifts" || name === "artifacts") return [0, game.tables.artifacts().length];
  if (type === "boolean") return [true, false];
  if (type === "integer") return [minimum, Math.round((minimum + maximum) / 2), maximum];
  if (words) return words;
  const names = suggest?.("", game, familiesOf(COMMANDS)) ?? [];
  const long = ["a ", "blessed +1 dragon ", "1 ", "x"].map((word) => word.repeat(maxLength).slice(0, maxLength));
  const lists = name === "status" ? names.map((word) => `${given.status ?? "none"},${word}`) : [];
  return [...names.slice(0, name === "game" ? 25 : 6), ...lists, ...(prose || names.length ? long : [])];
}
