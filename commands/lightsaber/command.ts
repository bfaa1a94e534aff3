import { defineCommand, defineFamily } from "../../src/command/define.ts";
import { infoCard, infoOptions, withFacts } from "../../src/command/info.ts";
import { choice, integer, named } from "../../src/command/kinds.ts";
import { beatitude } from "../../src/command/options/items.ts";
import { MONSTERS, role } from "../../src/command/options/names.ts";
import { oncePer } from "../../src/lists.ts";
import { saberInfo, saberOdds } from "../../src/mechanics/lightsaber/games.ts";
import { COLORS, MODES, SKILLS, type Target } from "../../src/mechanics/lightsaber/rules.ts";
import { Lexicon } from "../../src/names/lexicon.ts";
import { Refusal } from "../../src/refusal.ts";
import type { Monster } from "../../src/tables/rows.ts";
import { grouped, listed, signed } from "../../src/words.ts";
import { chargeCard, damageCard } from "./card.ts";
import { saberFacts } from "./facts.ts";
import { kindsText, saberLine, sabersOf } from "./figures.ts";
import { chargeAsked, damageAsked, infoAsked, POINTS } from "./questions.ts";

const wiki = "Lightsaber";
const MOST_POWER = Math.max(...saberOdds.games.map((game) => saberOdds.rulesIn(game).fullPower));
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
      color: choice("Which one: a color, or in dNetHack a kind; all side by side unless given", COLORS, {
        double: ["red double", "double red"],
      }),
      mode: choice("Unlit, lit, or with both blades of the double", MODES, { unlit: ["off"], lit: ["on"] })
        .phrase(String)
        .default("lit"),
      enchantment: integer("Its enchantment", -10, 10)
        .phrase((n) => signed(Number(n)))
        .default(0),
      buc: beatitude("lightsaber"),
      skill: choice("Your skill with it", SKILLS)
        .phrase(String)
        .fromHero(["skills"], ({ skills }) => skills?.get("lightsaber"))
        .default("unskilled"),
      target: target.phrase((size) => `${size} target`).default("small"),
      role: role.default("Valkyrie"),
    },
    asked: damageAsked,
    examples: ["enchantment:3 target:large", "color:red target:Vecna", "role:Jedi skill:expert game:hackem"],
    run({ color, ...rest }, context) {
      const { game, rules } = context;
      const { mode } = rest;
      if (color && !rules.sabers.has(color)) {
        const choices = [...rules.sabers.keys()];
        throw new Refusal(`color must be ${listed(choices, "or")} in ${game.title}.`, { options: ["color"], choices });
      }
      if (mode === "double" && color && color !== "double") {
        throw new Refusal(`mode:double needs color:double, as the ${rules.sabers.get(color)} has one blade.`, {
          options: ["mode"],
        });
      }
      const [option, why] = rules.leftOut(rest) ?? [];
      if (option) throw new Refusal(`${option}: in ${game.title}, ${why}.`, { options: [option] });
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
      power: integer("Turns of power left", 0, MOST_POWER).default(0),
    },
    asked: chargeAsked,
    examples: ["source:uncursed power:200"],
    run({ source, power }, context) {
      const { game, rules } = context;
      if (power > rules.fullPower) {
        throw new Refusal(`power must be from 0 to ${grouped(rules.fullPower)} in ${game.title}.`, {
          options: ["power"],
        });
      }
      return chargeCard(source, power, context);
    },
  }),

  defineCommand({
    name: "lightsaber info",
    summary: "The lightsabers of one game, with their figures and facts",
    mechanic: saberInfo,
    options: infoOptions(POINTS),
    asked: withFacts(infoAsked, saberInfo, (game) => saberFacts(game, undefined)),
    examples: [""],
    run(part, { game }) {
      const sabers = sabersOf(game);
      const lead = `A weapon that you light, and that runs on power. ${kindsText(sabers) || "Many kinds."}`;
      return infoCard(
        { title: "Lightsabers", lead, lines: sabers.map(saberLine), wiki },
        saberFacts(game, part.about),
        part,
      );
    },
  }),
]);
