import { expect, test } from "vitest";
import { COMMANDS } from "../../commands/index.ts";
import { commandsFor } from "../../commands/needed.ts";
import { Answerer } from "../../src/app/answerer.ts";
import { Pythia } from "../../src/app/pythia.ts";
import { messageOf } from "../../src/discord/message.ts";
import { GAMES } from "../../src/games/games.ts";
import { toAnswer } from "../../src/reply/answer.ts";
import { problemsWith } from "../support/limits.ts";

function gamesFor({ name, mechanic }) {
  // Its first example is about gazing, which the other games refuse.
  if (name === "ask") return COMMANDS.find((command) => command.name === "crystal-ball gaze").mechanic.games;
  return !mechanic ? [undefined] : mechanic === "any" ? GAMES : mechanic.games;
}

test.each(COMMANDS)("/$name: its first example and every button work in each of its games", async (command) => {
  for (const game of gamesFor(command)) {
    const pythia = new Pythia();
    const line = `/${command.name} ${command.examples[0]}${game ? ` game:${game.id}` : ""}`;
    const reply = await pythia.line(line);
    const actions = reply.actions.filter(({ verb }) => verb !== "compare" || game === gamesFor(command)[0]);
    for (const each of [reply, ...(await Promise.all(actions.map(({ line, verb }) => pythia.line(line, { verb }))))]) {
      expect(each.error, line).toBeUndefined();
      expect(problemsWith(messageOf(each)), line).toEqual([]);
    }
  }
});

test.each(COMMANDS.flatMap(({ name, examples }) => examples.map((example) => `/${name} ${example}`)))(
  "the example %s is answered",
  async (line) => {
    expect((await new Pythia().line(line)).error).toBeUndefined();
  },
);

test.each(COMMANDS.map((command) => [command.name, command]))(
  "/%s answers alike without the other commands",
  async (name, { examples }) => {
    for (const example of examples) {
      const line = `/${name} ${example}${name === "roll" && !/seed:/.test(example) ? " seed:1" : ""}`;
      const alone = new Answerer(await commandsFor(line));
      const [ours, whole] = [await alone.line(line), await new Pythia().line(line)];
      if (!whole.roll || /seed:/.test(line)) expect(toAnswer(ours), line).toEqual(toAnswer(whole));
    }
  },
);

test("one answer loads only its own family", async () => {
  expect((await commandsFor("pray safe")).map(({ name }) => name)).toEqual(["pray safe", "pray boon"]);
  expect(await commandsFor("/preh safe")).toBe(COMMANDS);
});
