// The first line of an offering's odds, when one thing about it was asked.
import { named } from "../../src/command/kinds.ts";
import { ARTIFACTS } from "../../src/command/options/names.ts";
import { oncePer } from "../../src/lists.ts";
import type { OfferingOutcome } from "../../src/mechanics/sacrifice/outcome.ts";
import { timeoutRelief } from "../../src/mechanics/sacrifice/value.ts";
import { Lexicon } from "../../src/names/lexicon.ts";
import type { Odds } from "../../src/odds/odds.ts";
import { odds } from "../../src/reply/numbers.ts";
import type { Artifact } from "../../src/tables/rows.ts";
import { counted, withArticle } from "../../src/words.ts";
import { inGoodStanding } from "./inputs.ts";
import type { Scene } from "./scene.ts";

const MATTERS = ["minion", "timeout"] as const;

export type About = Artifact | (typeof MATTERS)[number];

const withMatters = oncePer(
  (artifacts: Lexicon<Artifact>) =>
    new Lexicon<About>([...MATTERS.map((name) => ({ name, value: name })), ...artifacts.entries]),
);

export const about = named<About>("Lead with just this: an artifact's name, minion or timeout", {
  search: (game, option) => {
    const search = ARTIFACTS.search(game, option);
    return { ...search, lexicon: withMatters(search.lexicon), expected: `minion, timeout or ${search.expected}` };
  },
  show: (matter) => (typeof matter === "string" ? matter : matter.name),
});

/** The answer goes before the usual lead, but never before a danger or a debt. */
export function leadAbout(matter: About, scene: Scene, outcomes: Odds<OfferingOutcome>, usual: string): string {
  const { offering, rules } = scene;
  const { alignment, race, role } = offering;
  const isRewarded = outcomes.values.some(inGoodStanding);
  if (matter === "timeout") {
    if (!isRewarded) return usual;
    const relief = timeoutRelief(rules.worth(offering, rules), alignment);
    return `It lowers a running prayer timeout by ${counted(relief, "turn")}. With none: ${usual}`;
  }
  const [gift, prize] = matter === "minion" ? [matter, "a tame minion"] : [matter.name, matter.name];
  const chance = outcomes.chance(({ values }) => values.gift === gift);
  if (!isRewarded) return chance.possible ? usual : `${usual} No chance of ${prize} from this offering.`;
  const hero = withArticle(`${alignment} ${race.adjective} ${role.name}`);
  if (!chance.possible) return `No chance of ${prize} for ${hero} from this offering. ${usual}`;
  const answer = `${odds(chance)} for ${prize}`;
  return usual.startsWith(answer) ? usual : `${answer}. ${usual}`;
}
