import type { Context } from "../../src/command/define.ts";
import { at, groupBy, present } from "../../src/lists.ts";
import { type GuardianOutcome, guardian, WORTHY_RECORD } from "../../src/mechanics/angel/guardian.ts";
import {
  type Encounter,
  type Gear,
  type GuardianRules,
  REFLECTING,
  type SpawnRules,
} from "../../src/mechanics/angel/rules.ts";
import { spawn } from "../../src/mechanics/angel/spawn.ts";
import type { Odds } from "../../src/odds/odds.ts";
import { oddsOfValue } from "../../src/odds/outcome.ts";
import type { Card } from "../../src/reply/card.ts";
import { type Description, forecast, likeliest } from "../../src/reply/forecast.ts";
import { amount, ends, odds, spreadOf } from "../../src/reply/numbers.ts";
import { capitalized, listed } from "../../src/words.ts";

const wiki = "Angel";

/** Weapons with the same plus and the same chance share an entry. */
export function weaponsText(gear: Odds<Pick<Gear, "weapon" | "enchantment">>): string {
  const ranked = gear.map(({ weapon }) => weapon).ranked();
  const alike = groupBy(ranked, ([name, chance]) => {
    const plus = oddsOfValue(
      gear.where(({ weapon }) => weapon === name),
      ({ enchantment }) => enchantment,
    );
    return `+${ends(plus).replace("to ", "to +")}${chance.certain ? "" : `, ${odds(chance)}`}`;
  });
  return [...alike]
    .map(
      ([figures, weapons]) =>
        `${listed(
          weapons.map(([name]) => name),
          "or",
        )} ${figures}${weapons.length > 1 ? " each" : ""}`,
    )
    .join("; ");
}

export function spawnCard(hero: Encounter, { rules, seed }: Context<SpawnRules>): Card {
  return forecast(seed, {
    title: `A random Angel, met by a ${hero.alignment} hero`,
    wiki,
    rule: (dice) => spawn(hero, rules, dice),
    describe: ({ values: { peaceful, minion, weapon, artifact, enchantment, shield } }) => {
      const who = `${peaceful === "yes" ? "peaceful" : "hostile"}${minion === "none" ? "" : `, serving the ${minion} god`}`;
      return {
        effect: `${who}, with a +${amount(enchantment)} ${artifact === "none" ? weapon : artifact} and ${shield === "none" ? "no shield" : `a ${shield}`}`,
      };
    },
    summarize: (outcomes) => {
      const gear = outcomes.map(({ values }) => values);
      const peaceful = gear.chance((angel) => angel.peaceful === "yes");
      const temper = peaceful.certain
        ? "Always peaceful"
        : peaceful.possible
          ? `${odds(peaceful)} peaceful`
          : "Always hostile";
      const shields = gear.map(({ shield }) => shield);
      const artifact = gear.chance((angel) => angel.artifact !== "none");
      const artifacts = gear.map((angel) => angel.artifact);
      const serves = gear.chance(({ minion }) => minion !== "none");
      return {
        lead: `${temper}. ${odds(gear.chance(({ shield }) => shield === REFLECTING))} for a shield of reflection.`,
        lines: present([
          { label: "Weapon", text: weaponsText(gear) },
          {
            label: "Artifact",
            text:
              artifacts.values.length > 3
                ? `${odds(artifact)} in all: ${likeliest(artifacts, 2)}`
                : likeliest(artifacts, 2) || "none",
          },
          shields.values.length > 2 && {
            label: "Shield",
            text: shields
              .ranked()
              .map(([name, chance]) => `${name} ${odds(chance)}`)
              .join(", "),
          },
          serves.possible && { label: "Serves a god", text: `${odds(serves)}, each god alike` },
        ]),
        rows: [],
        notes: present([
          !serves.possible && "The wiki's 1 in 3 that serve a god do not exist in this game.",
          gear.chance((angel) => angel.artifact === "Demonbane" && angel.weapon === "silver mace").possible &&
            "The wiki says that only Sunsword can appear now, but a mace can be Demonbane.",
        ]),
      };
    },
  });
}

function describeGuardian({ says, values }: GuardianOutcome, { record }: Encounter): Description {
  const { hostiles, level, hp, weapon, enchantment, reflection } = values;
  if (hostiles)
    return {
      effect: `no guardian, but ${amount(hostiles)} hostile Angel${hostiles === 1 ? "" : "s"}`,
      quote: says[0],
      tone: "risky",
    };
  if (hp === "none" || enchantment === "none")
    return {
      effect: `no guardian: ${record < WORTHY_RECORD ? `that takes a record of ${WORTHY_RECORD} or more` : "your god respects your petless conduct"}`,
    };
  const gear = `a +${amount(enchantment)} ${weapon} and ${reflection === "shield" ? "a shield" : "an amulet"} of reflection`;
  return { effect: `a ${values.guardian} level ${level} guardian with ${amount(hp)} HP, ${gear}`, tone: "good" };
}

export function guardianCard(
  hero: Encounter & { status: Parameters<typeof guardian>[1] },
  { rules, seed }: Context<GuardianRules>,
): Card {
  return forecast(seed, {
    title: "Arriving on the Astral Plane",
    wiki,
    rule: (dice) => guardian(hero, hero.status, rules, dice),
    spread: { quantity: "hp", label: "Guardian's HP" },
    describe: (outcome) => describeGuardian(outcome, hero),
    summarize: (outcomes) => {
      const first = at(outcomes.values, 0);
      if (first.values.guardian === "none") {
        const { effect, tone } = describeGuardian(first, hero);
        return { lead: `${capitalized(effect)}.`, tone };
      }
      const spread = (name: "level" | "hp" | "enchantment"): string =>
        spreadOf(oddsOfValue(outcomes, ({ values: { [name]: value } }) => (value === "none" ? 0 : value)));
      const shield = outcomes.chance(({ values }) => values.reflection === "shield");
      return {
        tone: "good",
        lead: `A ${first.values.guardian} guardian Angel of level ${spread("level")} joins you.`,
        transcript: first.says,
        lines: [
          { label: "HP", text: spread("hp") },
          {
            label: "Weapon",
            text: likeliest(
              outcomes.map(({ values }) => values.weapon),
              4,
            ),
          },
          { label: "Enchantment", text: spread("enchantment") },
          { label: "Reflection", text: `a shield ${odds(shield)}, else an amulet` },
        ],
        rows: [],
        notes: present([
          first.values.guardian === "peaceful" && "Without a pet so far it is peaceful, not tame as the wiki says.",
          rules.leavesOnConflict
            ? "Causing conflict later swaps it for hostile Angels."
            : "Causing conflict later does not swap it for hostile Angels in this game.",
        ]),
      };
    },
  });
}
