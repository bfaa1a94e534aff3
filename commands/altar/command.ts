import { defineCommand } from "../../src/command/define.ts";
import { named, statusOf } from "../../src/command/kinds.ts";
import { notACorpse, partlyEaten } from "../../src/command/options/corpse.ts";
import { ARTIFACTS } from "../../src/command/options/names.ts";
import { oncePer } from "../../src/lists.ts";
import { camping } from "../../src/mechanics/altar/games.ts";
import { type Goal, PLAIN_GOALS } from "../../src/mechanics/altar/goal.ts";
import { isStale } from "../../src/mechanics/sacrifice/value.ts";
import { Lexicon } from "../../src/names/lexicon.ts";
import type { Part } from "../../src/names/parts.ts";
import { Refusal } from "../../src/refusal.ts";
import type { Artifact } from "../../src/tables/rows.ts";
import { quoted } from "../../src/words.ts";
import { offeringOptions, sceneOf } from "../sacrifice/scene.ts";
import { campCard } from "./card.ts";
import { asked } from "./questions.ts";

const GOAL_ALIASES = {
  gift: ["any", "artifact", "any gift"],
  mollify: ["anger", "calm", "mollified"],
  pray: ["prayer", "timeout"],
};

const goalNames = oncePer((artifacts: Lexicon<Artifact>) => {
  const plain = PLAIN_GOALS.map((goal) => ({ name: goal, value: goal, aliases: () => GOAL_ALIASES[goal] }));
  const giftsFirst = artifacts.entries.toSorted((a, b) => Number(b.value.gift) - Number(a.value.gift));
  return new Lexicon<Goal>([...plain, ...giftsFirst.map((entry) => ({ ...entry, value: { artifact: entry.name } }))]);
});

const goal = named<Goal>("gift, an artifact's name, mollify or pray", {
  search: (game, option) => {
    const search = ARTIFACTS.search(game, option);
    return { ...search, lexicon: goalNames(search.lexicon), expected: `gift, mollify, pray or ${search.expected}` };
  },
  show: (found) => (typeof found === "string" ? found : found.artifact),
});

function notCamped({ text }: Part): never {
  throw new Refusal(
    `monster: /altar counts fresh, wild corpses, not ${quoted(text)} ones; /sacrifice shows what one does.`,
  );
}

export const altar = defineCommand({
  name: "altar",
  group: "Gods",
  summary: "How many corpses until a gift, a named artifact, a mollified god or a safe prayer",
  mechanic: camping,
  random: "on request",
  slow: () => true,
  options: {
    goal: goal.phrase(() => "").default("gift"),
    ...offeringOptions,
    status: statusOf([
      "converted",
      "vegetarian",
      "abused",
      "cracked",
      "wished",
      "wished-twice",
      "knife",
      "female",
      "two-handed-sword",
      "naginata",
      "weaponless",
    ]),
  },
  asked,
  takes: {
    likeness: notACorpse,
    eaten: partlyEaten,
    spoiled: notCamped,
    tame: notCamped,
  },
  examples: ["difficulty:12", "goal:Grayswandir difficulty:12 alignment:lawful", "goal:mollify monster:troll anger:3"],
  run(question, context) {
    const scene = sceneOf(question, context);
    const { corpse, alignment } = scene.offering;
    const unfit = corpse.kin
      ? "is of your own race"
      : corpse.unicorn === alignment
        ? "is sacred to your god"
        : isStale(corpse) && "is always too old";
    if (unfit)
      throw new Refusal(`monster: that corpse ${unfit}; /sacrifice shows what offering it does.`, {
        options: ["monster"],
      });
    return campCard(question.goal, scene, context);
  },
});
