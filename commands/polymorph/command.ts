import { defineCommand, defineFamily } from "../../src/command/define.ts";
import { integer, named, statusOf } from "../../src/command/kinds.ts";
import * as hero from "../../src/command/options/hero.ts";
import { beatitude } from "../../src/command/options/items.ts";
import { ITEMS, MONSTERS, race } from "../../src/command/options/names.ts";
import { polymorphs } from "../../src/mechanics/polymorph/games.ts";
import { isForm } from "../../src/mechanics/polymorph/self.ts";
import { Refusal } from "../../src/refusal.ts";
import type { Item } from "../../src/tables/rows.ts";
import { listed, withArticle } from "../../src/words.ts";
import { SHIFTER_STATUS, selfCard } from "./card.ts";
import { pileCard } from "./pile-card.ts";
import { askedOfPile, askedOfSelf } from "./questions.ts";

const FAMILY = { group: "Magic", summary: "Polymorph: what becomes of you, or of items on the floor" } as const;

const CLASSES = ["ring", "amulet", "scroll", "potion", "wand", "spellbook", "tool", "armor", "weapon"];
const SPECIAL = /^(scroll of mail|Amulet of Yendor|Candelabrum of Invocation|Bell of Opening|Book of the Dead)$/;

const refusal = (option: string, problem: string): Refusal =>
  new Refusal(`${option}: ${problem}.`, { options: [option] });

function checkPile(item: Item, want: Item | undefined): void {
  if (SPECIAL.test(item.name)) throw refusal("item", `${item.name} is not covered`);
  if (!CLASSES.includes(item.class))
    throw refusal("item", `${item.name} is not covered, only a ${listed(CLASSES, "or")}`);
  if (want && want.class !== item.class)
    throw refusal("want", `an item keeps its class, so ${item.name} never becomes ${want.name}`);
}

export const polymorph = defineFamily(FAMILY, [
  defineCommand({
    name: "polymorph self",
    summary: "The chance of a new form, of system shock and of death when you polymorph",
    mechanic: polymorphs,
    random: "on request",
    bare: "into",
    options: {
      constitution: hero.HERO.constitution.default(18),
      level: hero.level.default(10),
      race: race.default("human"),
      into: named("The form that you ask for, if you have polymorph control", MONSTERS),
      hp: hero.hp,
      status: statusOf(SHIFTER_STATUS, { "magic-resistance": ["mr", "magic res"] }).withHeroWords(
        ({ wearing }, { has }) => [
          has("unchanging") && "unchanging",
          has("magic-resistance") && "magic-resistance",
          has("polymorph-control") && "polymorph-control",
          wearing?.some(({ item }) => / dragon scale/.test(item.name)) && "dragon-armor",
        ],
      ),
    },
    asked: askedOfSelf,
    concerns: ({ item }) => (item?.name === "ring of polymorph" ? { label: "Polymorph odds", given: {} } : undefined),
    examples: ["constitution:13 hp:21", 'into:"master mind flayer" level:2'],
    run(question, context) {
      const { race, into } = question;
      if (context.rules.uncoveredRaces.includes(race.name))
        throw refusal("race", `${withArticle(race.name)} polymorphs by other rules, which are not covered`);
      if (into && !isForm(into)) throw refusal("into", `${into.name} is not a form that you can take`);
      return selfCard(question, context);
    },
  }),
  defineCommand({
    name: "polymorph pile",
    summary: "What one zap of polymorph makes of items on the floor",
    mechanic: polymorphs,
    random: "on request",
    bare: "item",
    options: {
      item: named("The item on the floor", ITEMS).required(),
      want: named("The item that you hope for", ITEMS),
      buc: beatitude("item"),
      count: integer("How many are in its stack", 1, 99).default(1),
      stacks: integer("How many such items lie on the square unstacked", 1, 50).default(1),
      luck: hero.fullLuck.default(0),
    },
    asked: askedOfPile,
    takes: { buc: "buc", count: "count" },
    concerns: ({ item }) =>
      item?.name === "magic marker"
        ? { label: "Polypile for one", given: { item: "magic whistle", want: item.name } }
        : undefined,
    examples: ['item:"magic whistle" want:"magic marker"', 'item:"ring of hunger" stacks:10'],
    run(question, context) {
      checkPile(question.item, question.want);
      if (question.count > 1 && question.stacks > 1)
        throw new Refusal("count and stacks cannot both be above 1.", { options: ["count", "stacks"] });
      return pileCard(question, question.want, context);
    },
  }),
]);
