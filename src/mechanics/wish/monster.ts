// Whether a wish for a figurine, statue, corpse or tin gets the monster that it names (objnam.c readobjnam).
import { hasTrait, type Monster } from "../../tables/rows.ts";
import type { Tables } from "../../tables/tables.ts";

export const OF_A_MONSTER: readonly string[] = ["figurine", "statue", "corpse", "tin"];

/** Why the wish gets some other monster, if it does. */
export function whyAnother(item: string, monster: Monster, tables: Tables, werewolves: boolean): string | undefined {
  if (item === "statue") return undefined;
  if (hasTrait(monster, "unique")) return "it is unique";
  if (item === "figurine") {
    if (monster.name === "mail daemon") return "the game forbids it";
    return hasTrait(monster, "human") && !(werewolves && hasTrait(monster, "werecreature")) ? "it is human" : undefined;
  }
  if (tables.corpseOf(monster)?.name !== monster.name) return "it leaves no corpse of its own";
  return item === "tin" && monster.nutrition === 0 ? "it has no meat" : undefined;
}
