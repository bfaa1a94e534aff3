import { monsterCard, symbolCard } from "../src/cards/lookup/monster.ts";
import { defineCommand } from "../src/command/define.ts";
import { named } from "../src/command/kinds.ts";
import { MONSTERS } from "../src/options/names.ts";
import type { Monster } from "../src/tables/rows.ts";

export const monster = defineCommand({
  name: "monster",
  summary: "A monster's figures, attacks, dangers and corpse",
  mechanic: "tables",
  bare: "name",
  options: {
    name: named<Monster | string>("The monster's name, or one map symbol", {
      search: MONSTERS.search,
      literal: (typed) => (typed.length === 1 ? typed : undefined),
      show: (found) => (typeof found === "string" ? found : MONSTERS.show(found)),
    }).required(),
  },
  examples: ["name:cockatrice", "name:R"],
  run: ({ name }, { game }) => (typeof name === "string" ? symbolCard(name, game) : monsterCard(name, game)),
});
