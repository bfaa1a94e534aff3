import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { GAMES } from "../../src/games/games.ts";
import { derivesIn } from "../../src/hero/derive.ts";
import { PROPERTIES } from "../../src/hero/properties.ts";
import { elbereth } from "../../src/mechanics/monster/games.ts";
import { offerings } from "../../src/mechanics/sacrifice/games.ts";
import { wordsFor } from "../../src/tables/meanings.ts";
import * as schemas from "../../src/tables/schemas.ts";
import { readData, readRows } from "../../src/tables/tables.ts";

const ofMechanics = Object.values(import.meta.glob("../../src/mechanics/*/schemas.ts", { eager: true }));

const SCHEMAS = {
  ...Object.assign({}, ...ofMechanics.map(({ FILES }) => FILES)),
  "monsters.jsonl": schemas.monster,
  "items.jsonl": schemas.item,
  "artifacts.jsonl": schemas.artifact,
  "appearances.jsonl": schemas.appearancePool,
  "roles.jsonl": z.union([schemas.role, schemas.race]),
  "gifts.jsonl": schemas.gift,
  "wishes.json": schemas.wishLists,
  "elbereth.json": schemas.fearless,
  "properties.json": schemas.properties,
  "ranks.json": schemas.ranks,
  "game.json": schemas.about,
};

const measured = GAMES.filter(({ hasOwnTables }) => hasOwnTables);
const namesOf = (rows) => rows.map(({ name }) => name);

describe.each(measured)("$id", (game) => {
  const { id, tables } = game;

  test.each(readdirSync(`data/games/${id}`))("%s fits its schema", (file) => {
    const path = `games/${id}/${file}`;
    const rows = file.endsWith("l") ? readRows(path) : [JSON.parse(readData(path))];
    expect(z.array(SCHEMAS[file]).min(1).safeParse(rows).error?.issues.slice(0, 3)).toBeUndefined();
  });

  test("rows name only rows that exist", () => {
    const { worn = {}, innate = {} } = derivesIn(game) ? tables.properties() : {};
    const fearless = elbereth.support(game) === "measured" ? Object.values(tables.elbereth()).flat() : [];
    const references = [
      [tables.items(), [...tables.artifacts().map(({ base }) => base), ...Object.keys(worn)]],
      [
        [...tables.roles(), ...tables.races()],
        [...Object.keys(tables.ranks()), ...Object.keys(innate)],
      ],
      [tables.monsters(), [...(tables.about().invisible ?? []), ...namesOf(fearless)]],
      [
        tables.artifacts().filter(({ gift }) => gift),
        offerings.has(game) ? namesOf(offerings.rulesIn(game).giftPool(tables, {}, new Set())) : [],
      ],
    ];
    for (const [rows, names] of references) expect(namesOf(rows)).toEqual(expect.arrayContaining(names));
    const properties = [...Object.values(worn).flat(), ...Object.values(innate).flatMap(Object.keys)];
    expect(PROPERTIES).toEqual(expect.arrayContaining(properties));
    expect(tables.monsters().filter((monster) => monster.corpse && !tables.corpseOf(monster))).toEqual([]);
  });
});

test.each(measured)("$id: each caveat is about some row", ({ tables }) => {
  for (const [kind, caveats] of Object.entries(tables.about().caveats ?? {}))
    expect(tables[kind]().flatMap(wordsFor)).toEqual(expect.arrayContaining(caveats.flatMap(({ of }) => of)));
});

test("all slang stands for something in some game", () => {
  for (const [kind, slang] of Object.entries(JSON.parse(readFileSync("data/slang.json", "utf8")))) {
    const names = new Set(measured.flatMap(({ tables }) => tables[kind]().map(({ name }) => name)));
    expect(Object.keys(slang).filter((name) => !names.has(name))).toEqual([]);
  }
});
