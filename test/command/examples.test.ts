import { expect, test } from "vitest";
import { COMMANDS } from "../../commands/index.ts";
import { Pythia } from "../../src/app/pythia.ts";
import { messageOf } from "../../src/discord/message.ts";
import { GAMES } from "../../src/games/games.ts";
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
