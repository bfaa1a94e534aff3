// objnam.c readobjnam and artifact.c touch_artifact.
import { Chance } from "../../../odds/chance.ts";
import type { Artifact } from "../../../tables/rows.ts";
import { isIntelligent, NEVER, sideOf } from "../artifact.ts";
import { countGroup, DEPTH } from "../count.ts";
import type { Touch, Wish, WishRules } from "../rules.ts";

/** No quest artifact with a will of its own can be wished for. An artifact of your own role takes your alignment. */
const touch = (artifact: Artifact, { role }: Wish): Touch =>
  isIntelligent(artifact) && artifact.role !== role.name ? { needs: sideOf(artifact) } : {};

export const dnethack = {
  artifactOdds: { by: "wishes", chance: (count) => Chance.of(Number(count === 0), 1) },
  barred(artifact, wish) {
    if (artifact.traits?.includes("cannot be wished for")) return NEVER;
    // The game's mercy rule refuses what would evade your grasp.
    const { needs } = touch(artifact, wish);
    return needs && wish.alignment && wish.alignment !== needs ? `only the ${needs} can hold it` : undefined;
  },
  failure: "asks again",
  copy: "nothing",
  drawnBases: [
    ...["Fire Brand", "Frost Brand", "The Mantle of Heaven", "The Vestment of Hell", "The Crown of the Saint King"],
    ...["The Helm of the Dark Lord", "The Shard from Morgoth's Crown", "Ring of Thror"],
    ...["Narya", "Nenya", "Vilya", "Lomya"],
  ],
  touch,
  uncovered(name, { role, lists }, monster) {
    if (monster) return "monster: this game has its own rules for whose figurine, statue, corpse or tin a wish gives";
    return role.id === "tourist" && lists.refused.includes(name)
      ? `item: other roles cannot wish for ${name}, but a Tourist may have the futuristic items`
      : undefined;
  },
  assumes(wish) {
    if (wish.artifact)
      return "the wish is not from a wand, which grants no artifact, and you have earned no extra artifact wish";
    return wish.count > 20 && countGroup(wish) === "by depth" ? `you are on dungeon level ${DEPTH}` : undefined;
  },
} satisfies Partial<WishRules>;
