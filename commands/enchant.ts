import { type Context, defineCommand } from "../src/command/define.ts";
import { integer, named } from "../src/command/kinds.ts";
import type { Heard } from "../src/language/heard.ts";
import { firstOf, plus } from "../src/language/listen.ts";
import { present } from "../src/lists.ts";
import {
  armorLimit,
  type EnchantOutcome,
  enchantArmor,
  enchantWeapon,
  type Reading,
  WEAPON_LIMIT,
} from "../src/mechanics/enchant.ts";
import type { Rule } from "../src/odds/dice.ts";
import { GEAR, type Gear, partsOf } from "../src/options/gear.ts";
import { beatitude } from "../src/options/items.ts";
import { role } from "../src/options/names.ts";
import { Refusal } from "../src/refusal.ts";
import type { Card } from "../src/reply/card.ts";
import { forecast, rowsOf } from "../src/reply/forecast.ts";
import { odds } from "../src/reply/numbers.ts";
import { signed } from "../src/words.ts";

const scroll = { enchantment: integer("Its present enchantment", -10, 20).required(), buc: beatitude("scroll") };

const BECOMES: Readonly<Record<string, string>> = { "worm tooth": "a crysknife", crysknife: "a worm tooth" };

function enchantCard(
  reading: Reading,
  limit: number,
  rule: Rule<EnchantOutcome>,
  inputs: Card["inputs"],
  { seed }: Context,
): Card {
  const { item, artifact, enchantment, buc } = reading;
  const effectOf = ({ values }: EnchantOutcome): string => {
    if (values.enchantment === "destroyed") return "destroyed";
    const plus = `${values.enchantment === enchantment ? "stays" : "becomes"} ${signed(values.enchantment)}`;
    return values.transformed === "yes" ? `turns into ${BECOMES[item.name] ?? "scale mail"}, and ${plus}` : plus;
  };
  return forecast(seed, {
    title: `Enchanting ${signed(enchantment)} ${(artifact ?? item).name}, ${buc} scroll`,
    wiki: `Scroll of enchant ${item.class === "armor" ? "armor" : "weapon"}`,
    inputs,
    spread: { quantity: "enchantment", label: "New enchantment" },
    rule,
    describe: (outcome) => ({
      effect: `it ${effectOf(outcome).replace("destroyed", "is destroyed")}`,
      tone: outcome.values.enchantment === "destroyed" ? "deadly" : "good",
    }),
    summarize: (outcomes) => {
      const loss = outcomes.chance(({ values }) => values.enchantment === "destroyed");
      const warning = outcomes.chance(({ says }) => says.some((line) => line.endsWith("unexpectedly.")));
      const rows = rowsOf(outcomes, (outcome) => {
        return {
          effect: effectOf(outcome),
          quote: outcome.values.enchantment === "destroyed" ? outcome.says[0] : undefined,
        };
      });
      const verdict = buc === "cursed" ? "No risk of losing it" : "Safe";
      return {
        tone: loss.possible ? "deadly" : buc === "cursed" ? "risky" : "good",
        lead: loss.possible
          ? `Risky: ${odds(loss)} to destroy it.`
          : `${verdict}${rows.length === 1 ? `: it ${rows[0]?.effect.toLowerCase()}` : ""}.`,
        lines: [{ label: "Safe limit", text: `enchant it only while it is ${signed(limit)} or less` }],
        rows,
        notes: present([
          warning.possible &&
            `${warning.certain ? "It" : `With chance ${odds(warning)} it`} vibrates, to warn that it is past the limit.`,
        ]),
      };
    },
  });
}

const ENCHANTING = /\benchant|\b(ew|ea)\b|evaporat|vapori[sz]|overenchant/;
const RISKING =
  /\bsafe|again|how (high|far|much can)|limit|\bmax|\bread|risk|chance|odds|evaporat|vapori|destroy|blow|\+\d/;

const gearNamed = ({ items, artifacts }: Heard): Gear | undefined =>
  artifacts[0] ?? items.find((item) => ["weapon", "armor", "tool"].includes(item.class));

function isAboutArmor(heard: Heard): boolean {
  const gear = gearNamed(heard);
  if (!gear) return /armou?r|\bea\b|\bmail\b|dsm|cloak|boots|helm|gloves|shield|shirt/.test(heard.text);
  return "class" in gear ? gear.class === "armor" : /armou?r|\bea\b/.test(heard.text);
}

const hears = { item: (heard: Heard) => gearNamed(heard)?.name, enchantment: firstOf(plus, () => 0) };

export const enchant = [
  defineCommand({
    name: "enchant weapon",
    summary: "What a scroll of enchant weapon does, and whether it is safe",
    mechanic: "enchant",
    random: "on request",
    bare: "item",
    options: {
      item: named("The weapon, weapon-tool or artifact", GEAR).phrase(String).default("long sword"),
      ...scroll,
    },
    asked: { cues: [[6.5, ENCHANTING, RISKING, (heard) => !isAboutArmor(heard) && !/damage/.test(heard.rest)]], hears },
    takes: { plus: "enchantment" },
    examples: ["enchantment:5 buc:blessed", "item:Excalibur enchantment:6"],
    run({ item: gear, enchantment, buc }, context) {
      const reading = { ...partsOf(gear, context.game), enchantment, buc, role: "" };
      const { class: kind, skill } = reading.item;
      if (kind !== "weapon" && !(kind === "tool" && skill)) {
        throw new Refusal(`item must be a weapon or a weapon-tool, which ${gear.name} is not.`, { options: ["item"] });
      }
      return enchantCard(reading, WEAPON_LIMIT, (dice) => enchantWeapon(reading, dice), undefined, context);
    },
  }),

  defineCommand({
    name: "enchant armor",
    summary: "What a scroll of enchant armor does, and whether it is safe",
    mechanic: "enchant",
    random: "on request",
    bare: "item",
    options: {
      item: named("The piece of armor; with several on, the game picks one at random", GEAR)
        .phrase(String)
        .default("plate mail"),
      ...scroll,
      role: role.describe("Your role, for the few pieces that favor one").default("Valkyrie"),
    },
    asked: { cues: [[6.5, ENCHANTING, RISKING, isAboutArmor]], hears },
    takes: { plus: "enchantment" },
    examples: ['item:"speed boots" enchantment:3 buc:blessed'],
    run({ item: gear, enchantment, buc, role }, context) {
      const rules = context.game.rules.enchant;
      const reading = { ...partsOf(gear, context.game), enchantment, buc, role: role.name.toLowerCase() };
      if (reading.item.class !== "armor")
        throw new Refusal(`item must be armor, which ${gear.name} is not.`, { options: ["item"] });
      const inputs = { item: gear.name, buc, role: reading.item.name in rules.roleArmor ? role.name : undefined };
      return enchantCard(
        reading,
        armorLimit(reading, rules),
        (dice) => enchantArmor(reading, rules, dice),
        inputs,
        context,
      );
    },
  }),
];
