import { mealCard } from "../src/cards/meal.ts";
import { defineCommand } from "../src/command/define.ts";
import { named, statusOf, text } from "../src/command/kinds.ts";
import { Option } from "../src/command/option.ts";
import { allOf, monsterName, number } from "../src/language/listen.ts";
import { present } from "../src/lists.ts";
import { EATER_STATUS, strengthCap } from "../src/mechanics/eating/meal.ts";
import { MONSTERS, race } from "../src/options/names.ts";
import { Refusal } from "../src/refusal.ts";
import { hasTrait } from "../src/tables/rows.ts";
import { capitalized, quoted, withArticle } from "../src/words.ts";

const STRENGTHS = "7 to 18, 18/01 to 18/99, or 18/**";

const strengthText = (steps: number): string =>
  steps <= 18 ? String(steps) : `18/${steps >= 118 ? "**" : String(steps - 18).padStart(2, "0")}`;

const strength = new Option<number>({
  ...text(`Your Strength: ${STRENGTHS}`, 10).spec,
  expects: STRENGTHS,
  prose: false,
  resolve: (value) => {
    const [, whole, part = "0"] = /^(\d+)(?: ?\/ ?(\*\*|100|\d\d?))?$/.exec(String(value)) ?? [];
    const steps = Number(whole) + (part === "**" ? 100 : Number(part));
    if (steps >= 7 && (steps < 18 ? part === "0" : whole === "18")) return steps;
    throw new Refusal(`strength must be ${STRENGTHS}, not ${quoted(String(value))}.`, { options: ["strength"] });
  },
  show: strengthText,
  phrase: (value) => `Strength ${value}`,
});

/** Younger than this, even a cursed corpse is not yet tainted (eat.c eatcorpse). */
const FRESH_TURNS = 20;

/** "Safe" would be a deadly answer about a corpse that may be tainted. */
const freshCorpse: typeof monsterName = (heard) => {
  const age = number(/(\d+) (?:turns?|moves?) (?:old|ago)/)(heard);
  const isOld = age === undefined ? /\b(old|stale|tainted|rotting|ago)\b/.test(heard.rest) : Number(age) >= FRESH_TURNS;
  if (!isOld) return monsterName(heard);
  throw new Refusal(
    "Pythia knows only fresh corpses. An old one gives deadly food poisoning, unless it is a lizard or lichen.",
  );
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
      monster: freshCorpse,
      status: allOf({ poison: /(with|have|got|i'm|am) poison res/, caveman: /cave(wo)?man/ }),
    },
  },
  examples: ['monster:"killer bee"', 'monster:"fire giant" status:poison'],
  run({ monster, race, strength, status }, context) {
    const { game } = context;
    if (race.name === "vampire")
      throw new Refusal("race: vampires drain blood, which is not covered.", { options: ["race"] });
    const cap = strengthCap(race.name);
    if (strength > cap) {
      throw new Refusal(`strength can be at most ${strengthText(cap)} for ${withArticle(race.name)}.`, {
        options: ["race", "strength"],
      });
    }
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
    const inputs = { race: race.name, strength: hasTrait(corpse, "giant") ? strengthText(strength) : undefined };
    const card = mealCard(corpse, { race: race.name, strength, status }, inputs, context);
    const hint =
      card.tone !== "good" && !status.size && "This assumes no resistances; status lists those that you have.";
    return { ...card, notes: present([hint, ...(card.notes ?? [])]) };
  },
});
