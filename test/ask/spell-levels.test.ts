import { expect, test } from "vitest";
import { findGame } from "../../src/games/find.ts";
import { CORE_GAMES } from "../../src/games/games.ts";
import { knowledgeOf } from "../../src/knowledge/knowledge.ts";
import { spellNameOf } from "../../src/mechanics/spell/spells.ts";

test.each(CORE_GAMES)("the topic on spell levels agrees with the table of %s", (id) => {
  const game = findGame(id).value;
  const topic = knowledgeOf(game)
    .topics()
    .find(({ title }) => title === "Spells by level");
  const text = [topic?.lead, ...(topic?.facts ?? [])].join(" ");
  for (let level = 1; level <= 7; level++) {
    const books = game.tables.items().filter(({ spellLevel }) => spellLevel === level);
    const names = books.flatMap((book) => spellNameOf(book) ?? []).sort();
    expect(text).toContain(`Level ${level}: ${names.join(", ")}.`);
  }
});
