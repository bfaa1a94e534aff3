import { defineCommand, defineFamily } from "../../src/command/define.ts";
import { infoCard, infoOptions } from "../../src/command/info.ts";
import { choice, integer, named } from "../../src/command/kinds.ts";
import { beatitude } from "../../src/command/options/items.ts";
import { MONSTERS } from "../../src/command/options/names.ts";
import { oncePer } from "../../src/lists.ts";
import { saberInfo, saberOdds } from "../../src/mechanics/lightsaber/games.ts";
import { FULL_POWER, MODES, type Target } from "../../src/mechanics/lightsaber/lightsaber.ts";
import { Lexicon } from "../../src/names/lexicon.ts";
import { Refusal } from "../../src/refusal.ts";
import type { Monster } from "../../src/tables/rows.ts";
import { signed } from "../../src/words.ts";
import { COLORS, chargeCard, damageCard } from "./card.ts";
import { saberFacts, saberLine, sabersOf } from "./facts.ts";
import { chargeAsked, damageAsked, infoAsked } from "./questions.ts";

const wiki = "Lightsaber";
const withSizes = oncePer((monsters: Lexicon<Monster>) => {
  const sizes = (["small", "large"] as const).map((size) => ({ name: size, value: size }));
  return new Lexicon<Target>([...sizes, ...monsters.entries]);
});

const nameOf = (target: Target): string => (typeof target === "string" ? target : MONSTERS.show(target));

const target = named<Target>("small, large, or a monster's name", {
  search: (game, option) => {
    const search = MONSTERS.search(game, option);
    return { ...search, lexicon: withSizes(search.lexicon), expected: `small, large or ${search.expected}` };
  },
  show: nameOf,
});

const FAMILY = {
  group: "Trying an item",
  summary: "Lightsabers: their damage, their charging, and which game has which",
} as const;

export const lightsaber = defineFamily(FAMILY, [
  defineCommand({
    name: "lightsaber damage",
    summary: "The damage of one lightsaber blow",
    mechanic: saberOdds,
    random: "on request",
    options: {
      color: choice("Which lightsaber; all side by side unless given", COLORS, {
        double: ["red double", "double red"],
      }),
      mode: choice("Unlit, lit, or with both blades of the double", MODES, { unlit: ["off"], lit: ["on"] })
        .phrase(String)
        .default("lit"),
      enchantment: integer("Its enchantment", -10, 10)
        .phrase((n) => signed(Number(n)))
        .default(0),
      buc: beatitude("lightsaber"),
      skill: choice("Your skill; restricted counts as unskilled", ["unskilled", "basic"], {
        unskilled: ["restricted"],
      })
        .phrase(String)
        .default("unskilled"),
      target: target.phrase((size) => `${size} target`).default("small"),
    },
    asked: damageAsked,
    examples: ["enchantment:3 target:large", "color:red target:Vecna"],
    run({ color, ...rest }, context) {
      const { mode } = rest;
      if (mode === "double" && color && color !== "double") {
        throw new Refusal(`mode:double needs color:double, as the ${color} lightsaber has one blade.`, {
          options: ["mode"],
        });
      }
      return damageCard(color, rest, context);
    },
  }),

  defineCommand({
    name: "lightsaber charge",
    summary: "What charging does to a lightsaber",
    mechanic: saberOdds,
    random: "on request",
    options: {
      source: beatitude("charging"),
      buc: beatitude("lightsaber"),
      power: integer("Turns of power left", 0, FULL_POWER).default(0),
    },
    asked: chargeAsked,
    examples: ["source:uncursed power:200"],
    run: ({ source, power }, { seed }) => chargeCard(source, power, seed),
  }),

  defineCommand({
    name: "lightsaber info",
    summary: "The lightsabers of one game, with their figures and facts",
    mechanic: saberInfo,
    options: infoOptions,
    asked: infoAsked,
    examples: [""],
    run({ section }, { game }) {
      const sabers = sabersOf(game);
      const lead = sabers.length
        ? `${sabers.length} kinds: ${sabers.map(({ name }) => name.replace(/ lightsaber$/, "")).join(", ")}.`
        : "Many kinds.";
      return infoCard({ title: "Lightsabers", lead, lines: sabers.map(saberLine), wiki }, saberFacts(game), section);
    },
  }),
]);
