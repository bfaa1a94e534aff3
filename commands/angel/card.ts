import type { Context } from "../../src/command/define.ts";
import { groupBy, present } from "../../src/lists.ts";
import { type Encounter, type Gear, REFLECTING, type SpawnRules } from "../../src/mechanics/angel/rules.ts";
import { spawn } from "../../src/mechanics/angel/spawn.ts";
import type { Odds } from "../../src/odds/odds.ts";
import { oddsOfValue } from "../../src/odds/outcome.ts";
import type { Card } from "../../src/reply/card.ts";
import { forecast, likeliest } from "../../src/reply/forecast.ts";
import { amount, ends, odds } from "../../src/reply/numbers.ts";
import { listed } from "../../src/words.ts";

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

export const SPAWN_SUBJECTS = ["shield", "weapon", "artifact"] as const;

interface Question extends Encounter {
  readonly about?: (typeof SPAWN_SUBJECTS)[number];
}

export function spawnCard({ about, ...hero }: Question, { rules, seed }: Context<SpawnRules>): Card {
  return forecast(seed, {
    title: `A random Angel, met by a ${hero.alignment} hero`,
    wiki: "Angel",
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
      const reflects = `${odds(gear.chance(({ shield }) => shield === REFLECTING))} for a shield of reflection.`;
      const usual = about === "shield" ? `${reflects} ${temper}.` : `${temper}. ${reflects}`;
      const arms = {
        weapon: { label: "Weapon", text: weaponsText(gear) },
        artifact: {
          label: "Artifact",
          text:
            artifacts.values.length > 3
              ? `${odds(artifact)} in all: ${likeliest(artifacts, 2)}`
              : likeliest(artifacts, 2) || "none",
        },
      };
      const first = about && about !== "shield" && arms[about];
      return {
        lead: first ? `${first.label}: ${first.text}.` : usual,
        further: first ? [usual] : undefined,
        lines: present([
          first && usual,
          ...Object.values(arms).filter((line) => line !== first),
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
