// Where a monster is met, for every command that works out its level.
import type { Context } from "../../src/command/define.ts";
import { encounterOf } from "../../src/command/options/foe.ts";
import type { Encounter } from "../../src/mechanics/combat/foe.ts";
import { AGGRAVATED_DEPTH } from "../../src/mechanics/combat/games.ts";

type Question = Parameters<typeof encounterOf>[0] & { readonly status: ReadonlySet<string> };

export function encounterIn(question: Question, { game, origin, caveat }: Context): Encounter {
  const encounter = encounterOf(question);
  if (encounter.monsterLevel !== undefined && origin("depth") === "typed")
    caveat("With monster-level given, depth is not used.");
  if (!question.status.has("aggravate")) return encounter;
  const aggravated = AGGRAVATED_DEPTH[game.id];
  if (!aggravated && origin("status") === "typed") caveat(`In ${game.title} aggravate monster makes no difference.`);
  return aggravated ? { ...encounter, depth: aggravated(encounter.depth) } : encounter;
}
