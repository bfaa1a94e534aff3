// Whether a wish gets an artifact (objnam.c readobjnam), and whether the hero can hold it (artifact.c touch_artifact).
import { ALIGNMENTS } from "../../hero/hero.ts";
import { Chance } from "../../odds/chance.ts";
import type { Artifact } from "../../tables/rows.ts";
import type { ArtifactOdds, Touch, Wish, WishRules } from "./rules.ts";

export const NEVER = "you can never wish for this artifact";

export const twoInOneMore = (by: ArtifactOdds["by"]): ArtifactOdds => ({
  by,
  chance: (count) => Chance.of(2, count + 1),
});

/** Artifacts that a role is denied as it is its own quest artifact. */
export const barredTo =
  (roles: Readonly<Record<string, readonly string[]>>): WishRules["barred"] =>
  ({ name }, { role }) =>
    roles[role.id]?.includes(name) ? `no ${role.name} can wish for this artifact` : undefined;

export const isIntelligent = ({ traits }: Artifact): boolean => traits?.includes("intelligent") ?? false;

export const sideOf = (artifact: Artifact): Touch["needs"] => ALIGNMENTS.find((each) => each === artifact.alignment);

/** A quest artifact that can be wished for is always another role's. */
export const questTouch = (artifact: Artifact): Touch =>
  artifact.quest && isIntelligent(artifact) ? { blasts: true, needs: sideOf(artifact) } : {};

export function whyBarred(artifact: Artifact, wish: Wish, rules: WishRules): string | undefined {
  if (wish.exists) return "it already exists";
  if (artifact.name === wish.role.questArtifact || wish.lists.neverGranted.includes(artifact.name)) return NEVER;
  return rules.barred?.(artifact, wish);
}

export function artifactChance(artifact: Artifact, wish: Wish, rules: WishRules): Chance {
  const { by, chance } = rules.artifactOdds;
  return whyBarred(artifact, wish, rules) ? Chance.NEVER : chance(by === "wishes" ? wish.wishes : wish.artifacts.count);
}
