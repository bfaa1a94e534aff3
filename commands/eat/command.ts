import { defineCommand } from "../../src/command/define.ts";
import { integer, named, statusOf } from "../../src/command/kinds.ts";
import { needing, notACorpse } from "../../src/command/options/corpse.ts";
import { LAST_TURN, strength } from "../../src/command/options/hero.ts";
import { beatitude } from "../../src/command/options/items.ts";
import { MONSTERS, race } from "../../src/command/options/names.ts";
import { strengthText } from "../../src/hero/strength.ts";
import { eating } from "../../src/mechanics/eat/games.ts";
import { EATER_GEAR, EATER_INTRINSICS, EATER_STATUS, strengthCap } from "../../src/mechanics/eat/meal.ts";
import { headStartOf } from "../../src/mechanics/eat/rot.ts";
import { theOrA } from "../../src/names/things.ts";
import { Refusal } from "../../src/refusal.ts";
import { hasTrait } from "../../src/tables/rows.ts";
import { capitalized, listed, withArticle } from "../../src/words.ts";
import { mealCard } from "./card.ts";
import { asked } from "./questions.ts";

export const eat = defineCommand({
  name: "eat",
  group: "Monsters",
  summary: "Whether a corpse is safe to eat at its age, and what it can give",
  mechanic: eating,
  random: "on request",
  bare: "monster",
  // Each intrinsic, each point of Strength and each stage of rot multiplies the branches.
  slow: ({ monster, age }) => (monster.conveys?.length ?? 0) > 3 || (age > 0 && hasTrait(monster, "giant")),
  options: {
    monster: named("The monster whose corpse you eat", MONSTERS).required(),
    age: integer("Turns since the monster died, not counting time in an ice box", 0, LAST_TURN)
      .phrase(() => "just killed")
      .default(0),
    buc: beatitude("corpse"),
    race: race.default("human"),
    strength: strength.default("16"),
    status: statusOf(EATER_STATUS, {
      ...Object.fromEntries(
        EATER_STATUS.map((word) => [word, [`${word} resistance`, `${word} resistant`, `${word} res`]]),
      ),
      petrification: ["stoning", "stoning resistance", "petrification resistance"],
      "teleport-control": ["tc"],
    })
      .describe("Intrinsics that you have (poison, fire...), or sickness, poison-gear, unchanging, max-int, caveman")
      .withHeroWords(({ role }, { intrinsic, extrinsic, has }) => [
        ...EATER_INTRINSICS.filter((word) => intrinsic.has(word)),
        ...EATER_GEAR.map((word) => extrinsic.has(word) && `${word}-gear`),
        has("unchanging") && "unchanging",
        has("sickness") && "sickness",
        role?.id === "caveman" && "caveman",
      ]),
  },
  asked,
  takes: {
    likeness: notACorpse,
    buc: "buc",
    spoiled: needing("age", "the turns since it died, as an old corpse can give deadly food poisoning"),
  },
  examples: ['monster:"killer bee"', 'monster:"fire giant" status:poison', "monster:jackal age:70"],
  run({ monster, age, buc, race, strength, status }, context) {
    const { game } = context;
    if (race.name === "vampire")
      throw new Refusal("race: vampires drain blood, which is not covered.", { options: ["race"] });
    const { races, whyUncovered } = context.rules;
    if (races && !races.includes(race.name))
      throw new Refusal(`race: ${race.name} is not covered in ${game.title}, only ${listed(races)}.`, {
        options: ["race"],
      });
    const cap = strengthCap(race, context.rules);
    const own = Math.min(strength, cap);
    if (strength > cap)
      context.caveat(
        `${capitalized(withArticle(race.name))} reaches Strength ${strengthText(strength)} only with gear, so ${strengthText(cap)} is taken as your own.`,
      );
    const corpse = game.tables.mealOf(monster);
    const heading = { title: `Eating: ${monster.name}`, wiki: monster.name, inputs: {} };
    if (!corpse) return { ...heading, lead: `No: ${theOrA(monster)} leaves no corpse, so there is nothing to eat.` };
    const obstacle = hasTrait(monster, "randomized") ? "it differs in each game" : whyUncovered?.(monster);
    if (obstacle)
      throw new Refusal(`monster: ${monster.name} is not covered in ${game.title}, as ${obstacle}.`, {
        options: ["monster"],
      });
    const rots = !context.rules.neverRots(corpse);
    const inputs = {
      age: rots ? age : undefined,
      buc: rots ? buc : undefined,
      race: race.name,
      strength: hasTrait(corpse, "giant") || hasTrait(corpse, "poisonous") ? strengthText(strength) : undefined,
    };
    const dropsAged = headStartOf(monster, context.rules);
    // Without an age, a monster that leaves its own corpse stands for a truly fresh one, such as a wished-for one.
    const headStart = monster.corpseAs || context.origin("age") === "typed" ? dropsAged : 0;
    const dish = { monster, corpse, buc, age: age + headStart, headStart };
    const card = mealCard(dish, { race, strength: own, status }, inputs, context);
    if (headStart === dropsAged) return card;
    const warning = `A real one drops ${dropsAged} turns old and may be tainted: add age:0. This is for a truly fresh corpse.`;
    return { ...card, tone: card.tone === "good" ? "risky" : card.tone, warnings: [warning] };
  },
});
