// What the benchmark asks the bot. Each command is asked once, so that few answers come from a cache.
import fc from "fast-check";
import { COMMANDS } from "../commands/index.ts";
import { parseLine } from "../src/command/line.ts";
import { GAMES } from "../src/games/games.ts";
import { unique } from "../src/lists.ts";
import { fixtureFiles, readFixture, recordedLines } from "../test/support/fixtures.ts";

const CLASSIC =
  /^(crystal-ball|hallucination)\.|^(angel|eat|enchant|excalibur|lightsaber|pray|price|roll|sacrifice|wish)\.(\d|slashem\.)/;
const NAMES_OF_A_KIND = 30;

const shuffled = (lines) =>
  fc.sample(fc.shuffledSubarray(lines, { minLength: lines.length }), { seed: 1, numRuns: 1 })[0];

/** With its values typed as Discord sends them. */
function asSent(line) {
  const read = { string: String, integer: Number, boolean: (text) => text === "true" };
  const { command, given } = parseLine(line, COMMANDS);
  const typed = Object.entries(given).map(([name, text]) => [name, read[command.options[name].spec.shape.type](text)]);
  return [command.name, Object.fromEntries(typed)];
}

const mixOf = (lines) => shuffled(unique(lines)).map(asSent);

const lookUps = () =>
  GAMES.filter(({ id }) => id !== "slex").flatMap(({ id, tables }) =>
    Object.entries({ monster: tables.monsters(), item: tables.items(), artifact: tables.artifacts() }).flatMap(
      ([kind, rows]) =>
        shuffled([...rows])
          .slice(0, NAMES_OF_A_KIND)
          .map(({ name }) => `/${kind} game:${id} name:"${name}"`),
    ),
  );

const questions = () =>
  ["questions", "cases"]
    .flatMap((kind) => fixtureFiles(kind).flatMap((file) => readFixture(kind, file)))
    .map(({ command }) => command)
    .filter((line) => line.startsWith("/ask question:"));

/** The five pages, prayer, wishes, enchanting, eating, prices and dice. */
export const classicMix = () =>
  mixOf(
    fixtureFiles("recordings")
      .filter((file) => CLASSIC.test(file))
      .flatMap((file) => recordedLines(file)),
  );

const everything = () => [...recordedLines(), ...lookUps(), ...questions()];

/** Every recorded command, look-ups in every game, and plain questions. */
export const fullMix = () => mixOf(everything());

export const wholeMix = () => mixOf(everything().filter((line) => !/^\/(altar|fight) /.test(line)));
