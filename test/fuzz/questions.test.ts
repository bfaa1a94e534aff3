// The reader of plain questions, and the finder of messages.
import fc from "fast-check";
import { expect } from "vitest";
import { COMMANDS } from "../../commands/index.ts";
import { piecesOf, scan } from "../../src/ask/mentions.ts";
import { messagesOf } from "../../src/ask/messages.ts";
import { shownText } from "../../src/ask/templates.ts";
import { formatLine, parseLine } from "../../src/command/line.ts";
import { routerFor } from "../../src/command/router.ts";
import { understand } from "../../src/command/understand.ts";
import { GAMES, gameById, NEWEST_GAME } from "../../src/games/games.ts";
import { oneLine } from "../../src/words.ts";
import { fuzz, mangled, unlessRefused, valuesOf } from "../support/fuzz.ts";

const WORDS = [
  ...[" not ", " no ", " and ", " way ", " do ", " in slashem ", " in 3.4.3", " nitrohack ", " 2k ", " twenty-one "],
  ...[" luck -3 ", " 18/** ", " cursed ", " as a wiz ", " <monster> ", " troll corpse ", " identify scroll ", "?"],
];
const games = fc.constantFrom(...GAMES.map(({ id }) => id));
const questions = fc.tuple(mangled(valuesOf("question"), WORDS).map(oneLine), games);
const signsOf = (text) => text.replace(/\s/g, "");

fuzz("each sign of a question is in one token, and each score is a number", questions, ([text, game]) => {
  const heard = scan(text, gameById(game), (named) => routerFor(COMMANDS, named).speller);
  if (!heard) return;
  expect(signsOf(heard.tokens.map(({ typed }) => typed).join(""))).toBe(signsOf(heard.full));
  for (const { row } of heard.items) expect(heard.game.tables.items()).toContain(row);
  const { index } = routerFor(COMMANDS, heard.game);
  const ranked = index.rank(piecesOf(heard));
  expect(ranked.filter(({ score, likeness }) => !Number.isFinite(score) || likeness.inAnswer > 1.001)).toEqual([]);
  // An index keeps working space between questions, but nothing of one.
  expect(index.rank(piecesOf(heard)).map(({ score }) => score)).toEqual(ranked.map(({ score }) => score));
});

fuzz(
  "a question becomes a line that its command takes, in the game that was given",
  questions,
  async ([text, game]) => {
    const understood = await unlessRefused(() => understand(text, COMMANDS, NEWEST_GAME, gameById(game)));
    if (!understood) return;
    const { command, given } = understood;
    expect(command.name).not.toMatch(/^(ask|settings|hero (set|import|prayed|clear))/);
    if (command.mechanic) expect(given.game).toBe(game);
    expect(Object.keys(command.options)).toEqual(expect.arrayContaining(Object.keys(given)));
    expect(Object.values(given).filter(Number.isNaN)).toEqual([]);
    // "Understood as" can be typed back.
    const again = parseLine(formatLine(command.name, given), COMMANDS);
    const typed = Object.fromEntries(Object.entries(given).map(([name, value]) => [name, String(value)]));
    expect([again.command.name, again.given]).toEqual([command.name, typed]);
  },
);

const printed = messagesOf(NEWEST_GAME)
  .entries()
  .filter((_, i) => i % 5 === 0)
  .map(shownText);
const messages = fc.tuple(
  mangled(printed, ["--More--", ". ", "! ", "... ", "{item}", " You feel healthy. "]).map(oneLine),
  games,
);

fuzz("only a game's own messages are found, in the text that was pasted", messages, ([text, game]) => {
  const index = messagesOf(gameById(game));
  const [quotations, alike] = [index.quotations(text), index.like(text)];
  const lettersOf = (each) => each.replaceAll("--More--", "").replace(/[^a-z]/gi, "");
  for (const quotation of quotations) expect(lettersOf(text)).toContain(lettersOf(quotation.text));
  for (const { coverage, words } of alike) expect(words > 0 && coverage <= 1).toBe(true);
  const found = [...index.quoted(text), ...index.holding(text), ...alike.map(({ entry }) => entry)];
  const own = index.entries();
  expect(found.filter((entry) => !own.includes(entry))).toEqual([]);
});
