import { expect, test } from "vitest";
import { GAMES } from "../../src/games/games.ts";
import { Bestiary } from "../../src/tables/bestiary.ts";
import { readRows } from "../../src/tables/files.ts";

const heading = ({ name, form, aliases }) => JSON.stringify([name, form, aliases]);

test.each(GAMES.filter(({ hasOwnTables }) => hasOwnTables))("$id: rows read one by one are the file's", ({ id }) => {
  const path = `games/${id}/monsters.jsonl`;
  const rows = readRows(path).filter(({ name }) => name !== "long worm tail");
  const bestiary = new Bestiary(path);
  expect(bestiary.headings.map(heading)).toEqual(rows.map(heading));
  const some = rows.map((_, i) => (i % 2 ? undefined : bestiary.at(i)));
  expect(bestiary.all().map((row) => JSON.stringify(row))).toEqual(rows.map((row) => JSON.stringify(row)));
  expect(bestiary.all().filter(({ attacks }) => new Set(attacks).size < attacks.length)).toEqual([]);
  expect(some.every((row, i) => !row || row === bestiary.all()[i])).toBe(true);
});
