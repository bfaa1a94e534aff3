import { expect, test } from "vitest";
import { elsewhere } from "../../src/command/options/elsewhere.ts";
import { GAMES, gameById } from "../../src/games/games.ts";
import { answer } from "../../src/index.ts";

test.each([
  ["/monster name:dragn", /is not a monster in NetHack 5.0.0; the nearest are red dragon, .* more\.$/],
  ["/item name:swrod", /the nearest are long sword, /],
  ["/artifact name:deteciton", /the nearest is The Orb of Detection\.$/],
  ["/monster name:xyzzy", /is not a monster in NetHack 5.0.0\.$/],
])("%s is refused, with any names that resemble it", async (line, wanted) => {
  expect((await answer(line)).error).toMatch(wanted);
});

test("the games that have a name are told by a bit each, of which there are 32", () => {
  expect(GAMES.length).toBeLessThanOrEqual(32);
});

test("a name or a fixed appearance of another game is placed there", () => {
  const gamesWith = (kind, text) => elsewhere(kind, text, gameById("3.4.3"), "name")?.choices;
  expect(gamesWith("monsters", "displacer beasts")).toContain("5.0.0");
  expect(gamesWith("items", "black runed dagger")).toContain("slashem");
  expect(gamesWith("items", "dagger")).toBeUndefined();
});
