// The shape that docs/architecture.md describes.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { COMMANDS } from "../commands/index.ts";
import { parseLine } from "../src/command/line.ts";
import { GAMES } from "../src/games/games.ts";
import { gameDice } from "../src/mechanics/roll/games.ts";
import { fixtureFiles, readFixture } from "./support/fixtures.ts";

const familyOf = ({ name }) => name.split(" ")[0];
const tableOf = (command) => (command.name === "roll" ? gameDice : command.mechanic);
const recordings = fixtureFiles("recordings").flatMap((file) =>
  readFixture("recordings", file).map(({ command }) => ({ file, ...parseLine(command, COMMANDS) })),
);

test("each command has a folder of its name, and a group", () => {
  const folders = readdirSync("commands").filter((name) => !name.endsWith(".ts"));
  expect([...new Set(COMMANDS.map(familyOf))].sort()).toEqual(folders.sort());
  expect(COMMANDS.filter(({ group }) => !group)).toEqual([]);
});

test("a mechanic's rules and recordings go by its command's name", () => {
  const shared = ["shared", "gods", "random", "combat"];
  const folders = readdirSync("src/mechanics").filter((name) => !shared.includes(name));
  expect(COMMANDS.map(familyOf)).toEqual(expect.arrayContaining(folders));
  const misnamed = recordings.filter(
    ({ file, command, given }) =>
      !new RegExp(`^${familyOf(command)}(-[a-z]+)?\\.${given.game}\\.jsonl$`).test(file) ||
      !existsSync(`src/mechanics/${familyOf(command)}/games.ts`),
  );
  expect([...new Set(misnamed.map(({ file }) => file))]).toEqual([]);
});

test("a mechanic is marked as checked in exactly the games in which it was recorded", () => {
  const recorded = new Set(recordings.map(({ command, given }) => `${tableOf(command).about.topic} in ${given.game}`));
  const tables = new Set(COMMANDS.map(tableOf).filter((table) => typeof table === "object"));
  const marked = [...tables].flatMap((table) =>
    GAMES.filter((game) => table.support(game) === "checked").map(({ id }) => `${table.about.topic} in ${id}`),
  );
  expect(marked.sort()).toEqual([...recorded].sort());
});

test("among the rules and the cards, only a table of games or a page of facts names a game", () => {
  const ids = new RegExp(`"(${GAMES.map(({ id }) => id.replaceAll(".", "\\.")).join("|")})"`);
  const naming = ["src/mechanics", "src/hero", "commands"].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => name.endsWith(".ts") && !/(games|facts)\.ts$/.test(name))
      .filter((name) => ids.test(readFileSync(`${folder}/${name}`, "utf8"))),
  );
  expect(naming).toEqual([]);
});
