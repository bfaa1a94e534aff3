// What `gives` can name.
import type { Names } from "../../src/command/kinds.ts";
import type { Game } from "../../src/games/games.ts";
import { PROPERTIES, PROPERTY_NAMES, type Property } from "../../src/hero/properties.ts";
import { oncePer, present, unique } from "../../src/lists.ts";
import type { MealValues } from "../../src/mechanics/eat/meal.ts";
import { Lexicon } from "../../src/names/lexicon.ts";

export interface Benefit {
  /** As the artifact table writes it. */
  readonly name: string;
  /** The properties that count as it. */
  readonly properties: readonly Property[];
  readonly comesFrom: (meal: MealValues) => boolean;
}

const ALIASES: Readonly<Record<string, readonly string[]>> = {
  "magic resistance": ["mr"],
  "stoning resistance": ["stoning", "petrification resistance"],
  "drain resistance": ["level drain resistance"],
  "shock resistance": ["lightning resistance"],
  telepathy: ["esp"],
  teleportitis: ["teleportation"],
  "teleport control": ["tc"],
  speed: ["fast", "haste"],
  "magical breathing": ["water breathing"],
  Strength: ["str"],
  Intelligence: ["int"],
  "experience level": ["level", "gain level"],
  "maximum energy": ["energy", "power"],
};

const ofProperty = (property: Property): Benefit => ({
  name: PROPERTY_NAMES[property],
  properties: property === "speed" ? [property, "very-fast"] : [property],
  comesFrom: ({ gains }) =>
    gains.replace(" ", "-") === property || (property === "invisible" && gains.endsWith("invisibility")),
});

const ofMeal = (name: string, quantity: "strength" | "intelligence" | "level" | "energy"): Benefit => ({
  name,
  properties: [],
  comesFrom: (meal) => meal[quantity] > 0,
});

const IN_EVERY_GAME = [
  ...PROPERTIES.map(ofProperty),
  ...[ofMeal("Strength", "strength"), ofMeal("Intelligence", "intelligence")],
  ...[ofMeal("experience level", "level"), ofMeal("maximum energy", "energy")],
];

const lexiconOf = oncePer(({ tables }: Game) => {
  const powers = unique(tables.artifacts().flatMap(({ wielded = [], carried = [] }) => [...wielded, ...carried]));
  const ofArtifacts = powers
    .filter((power) => !IN_EVERY_GAME.some(({ name }) => name === power))
    .map((name): Benefit => ({ name, properties: [], comesFrom: () => false }));
  return new Lexicon(
    [...IN_EVERY_GAME, ...ofArtifacts].map((value) => {
      const { name, properties } = value;
      const aliases = () => present([properties[0], name.replace(/resistance$/, "res"), ...(ALIASES[name] ?? [])]);
      return { name, value, aliases };
    }),
  );
});

export const BENEFITS: Names<Benefit> = {
  search: (game) => ({ lexicon: lexiconOf(game), expected: "a property, such as poison resistance or reflection" }),
  show: ({ name }) => name,
};
