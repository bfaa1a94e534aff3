// The knowledge is whole, and every entry makes a reply that fits.

import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parseDocument, visit } from "yaml";
import { COMMANDS } from "../commands/index.ts";
import { Pythia } from "../src/app/pythia.ts";
import { messagesOf } from "../src/ask/messages.ts";
import { shownText } from "../src/ask/templates.ts";
import { messageOf } from "../src/discord/message.ts";
import { CORE_GAMES, gameById } from "../src/games/games.ts";
import { answer } from "../src/index.ts";
import { knowledgeOf } from "../src/knowledge/knowledge.ts";
import { problemsWith } from "./support/limits.ts";

const pythia = new Pythia();
const ask = (name, given) => pythia.question({ command: COMMANDS.find((command) => command.name === name), given });

describe.each(CORE_GAMES)("%s", (id) => {
  const game = gameById(id);
  const known = knowledgeOf(game);

  test("every item and artifact has an entry", () => {
    const names = [...game.tables.items(), ...game.tables.artifacts()].map(({ name }) => name);
    expect(names.filter((name) => !known.item(name))).toEqual([]);
  });

  test("each topic is found by its title, fits Discord, and names a command that runs", async () => {
    expect(known.topics().length).toBeGreaterThan(200);
    for (const { title, command } of known.topics()) {
      const reply = await ask("guide", { topic: title, game: id });
      expect([reply.title, ...problemsWith(messageOf(reply))]).toEqual([title]);
      for (const { line } of command ? reply.actions.filter(({ label }) => label === "Work it out") : [])
        expect((await pythia.line(line)).error, line).toBeUndefined();
    }
  });

  test("each message is found by its own text", () => {
    const messages = messagesOf(game);
    const lost = messages.entries().filter((entry) => !messages.quoted(shownText(entry)).length);
    expect(lost.map(({ text }) => text)).toEqual([]);
  });
});

test.each(['/guide topic:"Finding the Oracle"', '/item name:"wand of cold"', '/message text:"You are slowing down."'])(
  "in a variant, %s says first that it is the parent's",
  async (line) => {
    expect((await answer(`${line} game:evilhack`)).line).toMatch(/^Not read in EvilHack.* from NetHack 3\.6\.7/);
  },
);

test("no text is cut short by a # that YAML takes for a comment", () => {
  const cut = [];
  for (const file of readdirSync("data/knowledge", { recursive: true }).filter((name) => name.endsWith(".yaml")))
    visit(parseDocument(readFileSync(`data/knowledge/${file}`, "utf8")), {
      Scalar: (_, { type, value, comment }) => void (type === "PLAIN" && /^\S/.test(comment ?? "") && cut.push(value)),
    });
  expect(cut).toEqual([]);
});
