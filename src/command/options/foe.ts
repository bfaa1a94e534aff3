// The options that describe the monster in a fight.

import { monsterName, numberBy } from "../../ask/listen.ts";
import type { Encounter } from "../../mechanics/combat/foe.ts";
import { HIGHEST_LEVEL } from "../../mechanics/monster/hit-points.ts";
import { integer, named } from "../kinds.ts";
import type { Values } from "../option.ts";
import * as hero from "./hero.ts";
import { MONSTERS } from "./names.ts";

export const foeOptions = {
  monster: named("The monster", MONSTERS).hears(monsterName).required(),
  "monster-level": integer("Its level, if you know it; else the level that it would have here", 0, HIGHEST_LEVEL),
  depth: integer("The dungeon level, which sets its level; your own level unless given", 1, 50)
    .phrase((n) => `dungeon level ${n}`)
    .hears(numberBy("dlvl|dl|depth|dungeon level")),
  level: hero.level.default(10),
};

export const monsterHp = integer("Its hit points, if you know them", 1, 5000);

export function encounterOf(question: Values<typeof foeOptions> & { readonly "monster-hp"?: number }): Encounter {
  const { monster, level, depth = level } = question;
  return { monster, level, depth, monsterLevel: question["monster-level"], monsterHp: question["monster-hp"] };
}
