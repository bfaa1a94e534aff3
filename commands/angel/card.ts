import type { Context } from "../../src/command/define.ts";
import { at, present } from "../../src/lists.ts";
import { type Cast, type MissileOutcome, missile } from "../../src/mechanics/angel/missile.ts";
import type { AngelRules } from "../../src/mechanics/angel/rules.ts";
import {
  type Encounter,
  type GuardianOutcome,
  guardian,
  spawn,
  WORTHY_RECORD,
} from "../../src/mechanics/angel/spawn.ts";
import { highest } from "../../src/odds/arithmetic.ts";
import { explore } from "../../src/odds/dice.ts";
import { oddsOfValue } from "../../src/odds/outcome.ts";
import type { Card } from "../../src/reply/card.ts";
import { hpMark } from "../../src/reply/chart.ts";
import { type Description, forecast, likeliest } from "../../src/reply/forecast.ts";
import { amount, ends, odds, spreadOf } from "../../src/reply/numbers.ts";
import { capitalized } from "../../src/words.ts";

const wiki = "Angel";

export function spawnCard(hero: Encounter, { rules, seed }: Context<AngelRules>): Card {
  return forecast(seed, {
    title: `A random Angel, met by a ${hero.alignment} hero`,
    wiki,
    rule: (dice) => spawn(hero, rules, dice),
    describe: ({ values: { peaceful, minion, weapon, artifact, enchantment, shield } }) => {
      const who = `${peaceful === "yes" ? "peaceful" : "hostile"}${minion === "none" ? "" : `, serving the ${minion} god`}`;
      return {
        effect: `${who}, with a +${amount(enchantment)} ${artifact === "none" ? weapon : artifact} and a ${shield}`,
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
      const weapons = gear
        .map(({ weapon }) => weapon)
        .ranked()
        .map(([name, chance]) => {
          const plus = ends(
            oddsOfValue(
              gear.where(({ weapon }) => weapon === name),
              ({ enchantment }) => enchantment,
            ),
          );
          return `${name} +${plus.replace("to ", "to +")}${chance.certain ? "" : `, ${odds(chance)}`}`;
        });
      const serves = gear.chance(({ minion }) => minion !== "none");
      return {
        lead: `${temper}. ${odds(gear.chance(({ shield }) => shield === "shield of reflection"))} for a shield of reflection.`,
        lines: present([
          { label: "Weapon", text: weapons.join("; ") },
          {
            label: "Artifact",
            text:
              likeliest(
                gear.map(({ artifact }) => artifact),
                2,
              ) || "none",
          },
          serves.possible && { label: "Serves a god", text: `${odds(serves)}, each god alike` },
        ]),
        rows: [],
        notes: present([
          !serves.possible && "The wiki's 1 in 3 that serve a god do not exist in this game.",
          weapons.length > 1 && "The wiki says that only Sunsword can appear now, but a mace can be Demonbane.",
        ]),
      };
    },
  });
}

function describeGuardian({ says, values }: GuardianOutcome): Description {
  const { hostiles, level, hp, weapon, enchantment, reflection } = values;
  if (hostiles)
    return {
      effect: `no guardian, but ${amount(hostiles)} hostile Angel${hostiles === 1 ? "" : "s"}`,
      quote: says[0],
      tone: "risky",
    };
  if (hp === "none" || enchantment === "none")
    return { effect: `no guardian: that takes a record of ${WORTHY_RECORD} or more` };
  const gear = `a +${amount(enchantment)} ${weapon} and ${reflection === "shield" ? "a shield" : "an amulet"} of reflection`;
  return { effect: `a ${values.guardian} level ${level} guardian with ${amount(hp)} HP, ${gear}`, tone: "good" };
}

export function guardianCard(
  hero: Encounter & { status: Parameters<typeof guardian>[1] },
  { rules, seed }: Context<AngelRules>,
): Card {
  return forecast(seed, {
    title: "Arriving on the Astral Plane",
    wiki,
    rule: (dice) => guardian(hero, hero.status, rules, dice),
    spread: { quantity: "hp", label: "Guardian's HP" },
    describe: describeGuardian,
    summarize: (outcomes) => {
      const first = at(outcomes.values, 0);
      if (first.values.guardian === "none") {
        const { effect, tone } = describeGuardian(first);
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
          "Causing conflict later swaps it for hostile Angels.",
        ]),
      };
    },
  });
}

function describeMissile({ says, values: { result, damage, dies } }: MissileOutcome): Description {
  const hit = `${amount(damage)} damage${dies === "yes" ? ", and you die" : ""}`;
  const effect = { hit, fizzle: "it fizzles", resisted: "no damage" }[result];
  return { effect, quote: says.at(-1), tone: dies === "yes" ? "deadly" : damage ? "risky" : "good" };
}

/** Found by trying it. */
function softensMissile(rules: AngelRules): boolean {
  const worst = (...status: "half-spell"[]): number =>
    highest(
      oddsOfValue(
        explore((dice) => missile({ level: 14, status: new Set(status) }, rules, dice)),
        ({ values }) => values.damage,
      ),
    );
  return worst("half-spell") < worst();
}

export function missileCard(cast: Cast, { rules, seed }: Context<AngelRules>): Card {
  const { level, hp, status } = cast;
  return forecast(seed, {
    title: `Magic missile from a level ${level} Angel`,
    wiki,
    rule: (dice) => missile(cast, rules, dice),
    spread: { quantity: "damage", label: "Damage", mark: hpMark(hp) },
    describe: describeMissile,
    summarize: (outcomes) => {
      const hits = outcomes.chance(({ values }) => values.result === "hit");
      if (!hits.possible) {
        return {
          tone: "good",
          lead: status.has("magic-resistance") ? "Magic resistance stops it all." : "It always fizzles.",
        };
      }
      const damage = oddsOfValue(
        outcomes.where(({ values }) => values.result === "hit"),
        ({ values }) => values.damage,
      );
      const halves = softensMissile(rules);
      const death = outcomes.chance(({ values }) => values.dies === "yes");
      return {
        tone: death.possible ? "deadly" : "risky",
        warnings: present([death.possible && `${odds(death)} to die from one cast, at ${hp} HP.`]),
        lead: `${hits.certain ? "It always hits" : `${odds(hits)} to hit`}, for ${spreadOf(damage)} damage.`,
        assuming: "Assuming no magic resistance.",
        lines: present([hp !== undefined && !death.possible && `One cast cannot kill you at ${hp} HP.`]),
        notes: present([
          `Magic resistance stops it; reflection ${halves ? "does" : "and half spell damage do"} nothing.`,
          halves && "Here it has one more die than the wiki says, and half spell damage halves it.",
          "Its two weapon blows and claw come on top of this.",
        ]),
      };
    },
  });
}
