import { defineCommand } from "../../src/command/define.ts";
import { named, statusOf } from "../../src/command/kinds.ts";
import { asDescribed, notACorpse } from "../../src/command/options/corpse.ts";
import { strength } from "../../src/command/options/hero.ts";
import { MONSTERS, race } from "../../src/command/options/names.ts";
import { strengthText } from "../../src/hero/strength.ts";
import { allOf, monsterName, number } from "../../src/language/listen.ts";
import { eating } from "../../src/mechanics/eat/games.ts";
import { EATER_GEAR, EATER_INTRINSICS, EATER_STATUS, strengthCap } from "../../src/mechanics/eat/meal.ts";
import { theOrA } from "../../src/names/things.ts";
import { Refusal } from "../../src/refusal.ts";
import { hasTrait } from "../../src/tables/rows.ts";
import { capitalized, withArticle } from "../../src/words.ts";
import { mealCard } from "./card.ts";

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
  group: "Monsters",
  summary: "Whether a fresh corpse is safe to eat, and what it can give",
  mechanic: eating,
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
      .describe("Intrinsics that you have (poison, fire...), or poison-gear, unchanging, max-int, caveman")
      .withHeroWords(({ role }, { intrinsic, extrinsic, has }) => [
        ...EATER_INTRINSICS.filter((word) => intrinsic.has(word)),
        ...EATER_GEAR.map((word) => extrinsic.has(word) && `${word}-gear`),
        has("unchanging") && "unchanging",
        role?.id === "caveman" && "caveman",
      ]),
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
    const cap = strengthCap(race, context.rules);
    const own = Math.min(strength, cap);
    if (strength > cap)
      context.caveat(
        `${capitalized(withArticle(race.name))} reaches Strength ${strengthText(strength)} only with gear, so ${strengthText(cap)} is taken as your own.`,
      );
    const corpse = game.tables.mealOf(monster);
    const heading = { title: `Eating: ${monster.name}`, wiki: monster.name, inputs: {} };
    if (!corpse) return { ...heading, lead: `No: ${theOrA(monster)} leaves no corpse, so there is nothing to eat.` };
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
    return mealCard(corpse, { race, strength: own, status }, inputs, context);
  },
});
