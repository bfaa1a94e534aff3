import { mealCard } from "../src/cards/meal.ts";
import { defineCommand } from "../src/command/define.ts";
import { named, statusOf } from "../src/command/kinds.ts";
import { allOf, monsterName, number } from "../src/language/listen.ts";
import { present } from "../src/lists.ts";
import { EATER_STATUS, strengthCap } from "../src/mechanics/eating/meal.ts";
import { asDescribed, notACorpse } from "../src/options/corpse.ts";
import { MONSTERS, race } from "../src/options/names.ts";
import { strength, strengthText } from "../src/options/strength.ts";
import { Refusal } from "../src/refusal.ts";
import { hasTrait } from "../src/tables/rows.ts";
import { capitalized, withArticle } from "../src/words.ts";

/** Younger than this, even a cursed corpse is not yet tainted (eat.c eatcorpse). */
const FRESH_TURNS = 20;

/** "Safe" would be a deadly answer about a corpse that may be tainted. */
function onlyFresh(): never {
  throw new Refusal(
    "Pythia knows only fresh corpses. An old one gives deadly food poisoning, unless it is a lizard or lichen.",
  );
}

const freshCorpse: typeof monsterName = (heard) => {
  const age = number(/(\d+) (?:turns?|moves?) (?:old|ago)/)(heard);
  const isOld = age === undefined ? /\b(old|stale|tainted|rotting|ago)\b/.test(heard.rest) : Number(age) >= FRESH_TURNS;
  if (!isOld) return monsterName(heard);
  return onlyFresh();
};

export const eat = defineCommand({
  name: "eat",
  summary: "Whether a fresh corpse is safe to eat, and what it can give",
  mechanic: "eating",
  random: "on request",
  bare: "monster",
  options: {
    monster: named("The monster whose corpse you eat", MONSTERS).required(),
    race: race.default("human"),
    strength: strength.default("16"),
    status: statusOf(EATER_STATUS, {
      ...Object.fromEntries(
        EATER_STATUS.map((word) => [word, [`${word} resistance`, `${word} resistant`, `${word} res`]]),
      ),
      petrification: ["stoning", "stoning resistance", "petrification resistance"],
      "teleport-control": ["tc"],
    })
      .describe("Intrinsics that you have (poison, fire, telepathy...), or unchanging, max-int, caveman")
      .withHeroWord(({ role }) => (role === "Caveman" ? "caveman" : undefined)),
  },
  asked: {
    cues: [
      [5.5, /\b(eat|eats|(?<!(?:partly|partially|half).)eaten|eating|ate|edible|munch|consume|snack)\b/, /<monster>/],
      [4.5, /<monster>/, /\b(corpses?|meat)\b/, /safe|give|grant|intrinsic|resist|poison|nutrition|chance|telepathy/],
      [4.5, /(get|gain) .*(resistance|telepathy|teleport\w*|strength|speed|level).* from (an? )?<monster>/],
      [1, /\beat/],
    ],
    hears: {
      monster: asDescribed(freshCorpse),
      status: allOf({ poison: /(with|have|got|i'm|am) poison res/, caveman: /cave(wo)?man/ }),
    },
  },
  takes: { likeness: notACorpse, spoiled: onlyFresh },
  examples: ['monster:"killer bee"', 'monster:"fire giant" status:poison'],
  run({ monster, race, strength, status }, context) {
    const { game } = context;
    if (race.name === "vampire")
      throw new Refusal("race: vampires drain blood, which is not covered.", { options: ["race"] });
    const cap = strengthCap(race.name);
    const own = Math.min(strength, cap);
    if (strength > cap)
      context.caveat(
        `${capitalized(withArticle(race.name))} reaches Strength ${strengthText(strength)} only with gear, so ${strengthText(cap)} is taken as your own.`,
      );
    const corpse = game.tables.mealOf(monster);
    const heading = { title: `Eating: ${monster.name}`, wiki: monster.name, inputs: {} };
    if (!corpse)
      return { ...heading, lead: `${capitalized(monster.name)} leaves no corpse, so there is nothing to eat.` };
    if (corpse.name !== monster.name && hasTrait(monster, "undead")) {
      return {
        ...heading,
        tone: "deadly",
        lead: `Deadly: it leaves an old ${corpse.name} corpse, tainted with food poisoning.`,
      };
    }
    const inputs = {
      race: race.name,
      strength: hasTrait(corpse, "giant") || hasTrait(corpse, "poisonous") ? strengthText(strength) : undefined,
    };
    const card = mealCard(corpse, { race: race.name, strength: own, status }, inputs, context);
    const hint =
      card.tone !== "good" && !status.size && "This assumes no resistances; status lists those that you have.";
    return { ...card, notes: present([hint, ...(card.notes ?? [])]) };
  },
});
