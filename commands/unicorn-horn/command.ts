import { defineCommand } from "../../src/command/define.ts";
import { choice, integer, statusOf } from "../../src/command/kinds.ts";
import { BEATITUDES } from "../../src/hero/gear.ts";
import type { Hero } from "../../src/hero/hero.ts";
import { horns } from "../../src/mechanics/unicorn-horn/games.ts";
import { TROUBLES, type Trouble } from "../../src/mechanics/unicorn-horn/horn.ts";
import { type PartKind, partOf } from "../../src/names/parts.ts";
import { Refusal } from "../../src/refusal.ts";
import { signed } from "../../src/words.ts";
import { hornCard } from "./card.ts";
import { cursedCard } from "./cursed.ts";
import { asked } from "./questions.ts";

/** The states of a course, times its uses, in about 3 ms of work. */
const QUICK_WORK = 400;

/** What is known of a horn that the hero wields. */
const wielded = ({ weapon = "none" }: Partial<Hero>, wanted: PartKind): string | undefined =>
  weapon !== "none" && weapon.item.name === "unicorn horn" ? partOf(weapon, wanted)?.value : undefined;

export const unicornHorn = defineCommand({
  name: "unicorn-horn",
  group: "Trying an item",
  summary: "The chance that a unicorn horn cures you, and what a cursed one does",
  mechanic: horns,
  random: "on request",
  slow: ({ status, drained, uses }) => (status.size + 1) * (drained + 1) * (uses + 4) > QUICK_WORK,
  options: {
    buc: choice("The horn's blessing", BEATITUDES)
      .phrase((buc) => `${buc} horn`)
      .fromHero(["weapon"], (hero) => wielded(hero, "buc"))
      .default("uncursed"),
    status: statusOf(TROUBLES, {
      sick: ["ill", "illness", "food poisoning", "foodpois", "termill"],
      blind: ["blindness"],
      hallucinating: ["hallu", "hallucination"],
      nauseous: ["nausea", "nauseated", "vomiting"],
      confused: ["conf", "confusion"],
      stunned: ["stun"],
      deaf: ["deafness"],
    }).default("confused"),
    drained: integer("Points lost from one attribute", 0, 10)
      .phrase((n) => (n ? `drained ${n}` : ""))
      .default(0),
    uses: integer("The most times that you will apply it", 1, 20)
      .phrase(() => "")
      .default(1),
    enchantment: integer("The horn's enchantment, which matters only in SLASH'EM", -7, 7)
      .phrase((n) => `enchantment ${signed(Number(n))}`)
      .fromHero(["weapon"], (hero) => wielded(hero, "plus"))
      .default(0),
  },
  asked,
  concerns: ({ item }) => (item?.name === "unicorn horn" ? { label: "Apply it", given: {} } : undefined),
  examples: ["buc:blessed status:sick,stunned uses:3", "buc:cursed"],
  run(question, context) {
    const { origin, rules, game } = context;
    const lacking = [...question.status].find((trouble) => !rules.troubles.includes(trouble));
    if (lacking) throw new Refusal(`status: you cannot be ${lacking} in ${game.title}.`, { options: ["status"] });
    const isCursed = question.buc === "cursed";
    const isUntroubled = origin("status") === "default" && (isCursed || origin("drained") === "typed");
    const course = isUntroubled ? { ...question, status: new Set<Trouble>() } : question;
    return isCursed ? cursedCard(course, context) : hornCard(course, context);
  },
});
