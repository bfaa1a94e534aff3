// The wording of what only an artifact risks.
import { present } from "../../src/lists.ts";
import { whyBarred } from "../../src/mechanics/wish/artifact.ts";
import type { Wish, WishOutcome, WishRules } from "../../src/mechanics/wish/rules.ts";
import type { Odds } from "../../src/odds/odds.ts";
import type { Card } from "../../src/reply/card.ts";
import { odds } from "../../src/reply/numbers.ts";
import { verdictOn } from "../../src/reply/risk.ts";
import type { Artifact } from "../../src/tables/rows.ts";

export type Verdict = Pick<Card, "tone" | "lead">;

export const dont = (why: string): Verdict => ({ tone: "deadly", lead: `Don't: ${why}.` });

/** How long an artifact is sure, and comes without its owner, to follow "while" or "Assuming". */
export function sureWhile({ artifactOdds: { by, chance }, owner }: WishRules): string | undefined {
  if (by === "artifacts") return "at most one artifact exists";
  return by && `you have wished for ${chance(1).certain && !owner ? "at most one" : "no"} artifact before`;
}

/** Nothing, if it comes for sure and does no sure harm. `version` names the game for a bug of its own. */
export function artifactVerdict(
  artifact: Artifact,
  wish: Wish,
  rules: WishRules,
  outcomes: Odds<WishOutcome>,
  version: string,
): Verdict | undefined {
  const lost = outcomes.chance(({ values }) => values.item === "nothing");
  const crashes = rules.failure === "crashes" && lost.possible;
  if (lost.certain) {
    const why = whyBarred(artifact, wish, rules) ?? "you have had your artifact wish";
    if (rules.failure === "asks again") return { tone: "risky", lead: `No: ${why}. The game asks for another wish.` };
    return dont(crashes ? `${why}, and a failed wish crashed ${version}` : why);
  }
  if (wish.exists) return undefined;
  const { blasts, needs, shuns } = rules.touch(artifact, wish);
  if (shuns) return dont(`it evades the grasp of any ${wish.role.name}`);
  if (blasts && needs && wish.alignment && wish.alignment !== needs)
    return dont(`it is ${needs} and another role's, so it blasts you and evades your grasp`);
  const owner = outcomes.chance(({ values }) => values.owner === "yes");
  if (!(blasts || lost.possible || owner.possible)) return undefined;
  const unless = needs && !wish.alignment ? `, and evades your grasp unless you are ${needs}` : "";
  const gain = lost.possible ? `${odds(lost.opposite)} to get it.` : "It appears.";
  const sentences = crashes
    ? [`${verdictOn(lost)}: ${odds(lost)} that the wish fails, which crashed ${version}.`]
    : owner.possible
      ? [
          owner.certain
            ? "Its hostile owner comes with it, and holds it."
            : `${verdictOn(owner)}: ${odds(owner)} that its hostile owner comes holding it.`,
          lost.possible && `${odds(lost)} that the wish is wasted.`,
        ]
      : [blasts ? gain : `${verdictOn(lost)}: ${gain} Otherwise the wish is wasted.`];
  const blast = blasts && `As another role's quest artifact it blasts you when touched${unless}.`;
  return { tone: crashes || owner.possible ? "deadly" : "risky", lead: present([...sentences, blast]).join(" ") };
}

export function artifactNote(rules: WishRules): string {
  const { artifactOdds, failure } = rules;
  const sure = sureWhile(rules);
  const seen = artifactOdds.by === "artifacts" ? ", seen or not" : ", failures included";
  const touch = failure === "asks again" ? "blast you" : "blast you or evade your grasp";
  return `${sure ? `It is sure while ${sure}${seen}` : "Other artifacts and wishes do not lower the chance"}. It may still ${touch}.`;
}
