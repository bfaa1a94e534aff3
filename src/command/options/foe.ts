// The options that describe the monster in a fight.

import { monsterName, numberBy } from "../../ask/listen.ts";
import type { Encounter } from "../../mechanics/combat/foe.ts";
import { AGGRAVATED_DEPTH } from "../../mechanics/combat/games.ts";
import { HIGHEST_LEVEL } from "../../mechanics/monster/hit-points.ts";
import type { Context } from "../define.ts";
import { integer, named } from "../kinds.ts";
import type { Values } from "../option.ts";
import { sayIfAggravateIsIdle } from "./aggravate.ts";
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

type Question = Values<typeof foeOptions> & { readonly "monster-hp"?: number; readonly status: ReadonlySet<string> };

export function encounterOf(question: Question, context: Context): Encounter {
  const { monster, level, status, depth = level, "monster-level": monsterLevel, "monster-hp": monsterHp } = question;
  if (monsterLevel !== undefined && context.origin("depth") === "typed")
    context.caveat("With monster-level given, depth is not used.");
  const aggravated = AGGRAVATED_DEPTH[context.game.id];
  sayIfAggravateIsIdle(status, aggravated, context);
  const counted = aggravated && status.has("aggravate") ? aggravated(depth) : depth;
  return { monster, level, depth: counted, monsterLevel, monsterHp };
}
