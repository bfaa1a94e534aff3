import { defineCommand, defineFamily } from "../../src/command/define.ts";
import { choice, integer, statusOf } from "../../src/command/kinds.ts";
import { HERO } from "../../src/command/options/hero.ts";
import { BLADES } from "../../src/mechanics/door/force.ts";
import { engraving } from "../../src/mechanics/engrave/games.ts";
import { TARGETS } from "../../src/mechanics/engrave/wear.ts";
import { isEdged, TOOLS, type Tool, WRITE_STATUS } from "../../src/mechanics/engrave/write.ts";
import { partOf } from "../../src/names/parts.ts";
import { counted, signed } from "../../src/words.ts";
import { TOOL_NAMES, wearCard, writeCard } from "./card.ts";
import { wearAsked, writeAsked } from "./questions.ts";

const USUAL_TURNS = 10;

const ITEMS: Readonly<Record<string, Tool>> = {
  athame: "athame",
  "wand of digging": "digging",
  "wand of fire": "fire",
  "wand of lightning": "lightning",
};

const tool = choice("What you write with; digging, fire and lightning are wands", TOOLS, {
  finger: ["dust", "fingers", "none"],
  blade: ["dagger", "knife", "sword", "axe"],
  gem: ["ring", "diamond", "hard gem"],
  digging: ["wand of digging"],
  marker: ["magic marker"],
  fire: ["wand of fire", "burned"],
  lightning: ["wand of lightning"],
})
  .phrase((value) => TOOL_NAMES[value as Tool])
  .default("finger");

const enchantment = integer("The enchantment of a blade or athame", -7, 7)
  .phrase((n) => signed(Number(n)))
  .fromHero(["weapon"], ({ weapon = "none" }, { given }) => {
    if (weapon === "none" || !BLADES.includes(weapon.item.skill ?? "")) return undefined;
    const isInHand = given.tool === (weapon.item.name === "athame" ? "athame" : "blade");
    return isInHand ? partOf(weapon, "plus")?.value : undefined;
  })
  .default(1);

const count = (description: string, noun: string, most: number): ReturnType<typeof integer> =>
  integer(description, 0, most).phrase((n) => (n ? counted(Number(n), noun) : ""));

export const engrave = defineFamily({ group: "In the dungeon", summary: "Writing Elbereth, and how long it lasts" }, [
  defineCommand({
    name: "engrave write",
    summary: "The chance that Elbereth comes out right",
    mechanic: engraving,
    random: "on request",
    options: {
      tool,
      status: statusOf(WRITE_STATUS, { hallucinating: ["hallu"], confused: ["conf"], stunned: ["stun"] }),
      tries: integer("The most attempts; you stop at the first good one", 1, 20)
        .phrase(() => "")
        .default(1),
      enchantment,
    },
    asked: writeAsked,
    concerns: ({ item }) => {
      const own = item && ITEMS[item.name];
      return own && { label: "Engrave Elbereth", given: { tool: own } };
    },
    examples: ["status:blind", "tool:fire status:hallucinating tries:3"],
    run(writer, context) {
      if (context.origin("enchantment") === "typed" && !isEdged(writer.tool))
        context.caveat("Enchantment counts only for a blade or an athame.");
      return writeCard(writer, context);
    },
  }),

  defineCommand({
    name: "engrave wear",
    summary: "The chance that the Elbereth under you stays intact",
    mechanic: engraving,
    random: "on request",
    options: {
      tool,
      turns: count("Turns that you spend on it; 10 unless you give attacks or trips", "turn", 500),
      dexterity: HERO.dexterity.default(16),
      attacks: count("Melee attacks that you make from it, hit or miss", "attack", 50),
      target: choice("Whether the monster that you attack respects or ignores Elbereth", TARGETS)
        .phrase((target) => `a target that ${target} it`)
        .default("respects"),
      trips: count("Times that you step off it and back on", "trip", 20),
    },
    asked: wearAsked,
    examples: ["turns:40 dexterity:12", "tool:athame trips:6"],
    run({ turns, attacks, trips, ...rest }, context) {
      const usual = attacks === undefined && trips === undefined ? USUAL_TURNS : 0;
      if (context.origin("target") === "typed" && !attacks) context.caveat("The target counts only with attacks.");
      return wearCard({ ...rest, turns: turns ?? usual, attacks: attacks ?? 0, trips: trips ?? 0 }, context);
    },
  }),
]);
