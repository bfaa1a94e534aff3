import type { Context } from "../../src/command/define.ts";
import { oncePer, present } from "../../src/lists.ts";
import { type Cast, type MissileOutcome, missile } from "../../src/mechanics/angel/missile.ts";
import type { MissileRules } from "../../src/mechanics/angel/rules.ts";
import { highest } from "../../src/odds/arithmetic.ts";
import { explore } from "../../src/odds/dice.ts";
import { oddsOfValue } from "../../src/odds/outcome.ts";
import type { Card } from "../../src/reply/card.ts";
import { hpMark } from "../../src/reply/chart.ts";
import { type Description, forecast } from "../../src/reply/forecast.ts";
import { amount, odds, spreadOf } from "../../src/reply/numbers.ts";
import { listed } from "../../src/words.ts";

function describe({ says, values: { result, damage, dies } }: MissileOutcome): Description {
  const hit = damage ? `${amount(damage)} damage${dies === "yes" ? ", and you die" : ""}` : "no damage";
  const effect = result === "fizzle" ? "it fizzles" : hit;
  return { effect, quote: says.at(-1), tone: dies === "yes" ? "deadly" : damage ? "risky" : "good" };
}

/** What each defense is worth, found by trying it. */
export const defenses = oncePer((rules: MissileRules): string => {
  const worst = (...status: ("half-spell" | "magic-resistance")[]): number =>
    highest(
      oddsOfValue(
        explore((dice) => missile({ level: 14, status: new Set(status) }, rules, dice)),
        ({ values }) => values.damage,
      ),
    );
  const resistance = `Magic resistance ${worst("magic-resistance") ? "only halves" : "stops"} it`;
  return worst("half-spell") < worst()
    ? `${resistance}, and half spell damage halves it; reflection does nothing.`
    : `${resistance}; reflection and half spell damage do nothing.`;
});

export function missileCard(cast: Cast, { rules, seed }: Context<MissileRules>): Card {
  const { level, hp, status } = cast;
  const resists = status.has("magic-resistance");
  const despite = present([resists && "magic resistance", status.has("reflection") && "reflection"]);
  return forecast(seed, {
    title: `Magic missile from a level ${level} Angel`,
    wiki: "Angel",
    rule: (dice) => missile(cast, rules, dice),
    spread: { quantity: "damage", label: "Damage", mark: hpMark(hp) },
    describe,
    summarize: (outcomes) => {
      const hurts = ({ values }: MissileOutcome): boolean => values.damage !== 0;
      const hits = outcomes.chance(hurts);
      if (!hits.possible) {
        const fizzles = outcomes.chance(({ values }) => values.result === "fizzle").certain;
        return { tone: "good", lead: fizzles ? "It always fizzles." : "Magic resistance stops it all." };
      }
      const damage = oddsOfValue(outcomes.where(hurts), ({ values }) => values.damage);
      const death = outcomes.chance(({ values }) => values.dies === "yes");
      return {
        tone: death.possible ? "deadly" : "risky",
        warnings: present([death.possible && `${odds(death)} to die from one cast, at ${hp} HP.`]),
        lead: `${hits.certain ? "It always hits" : `${odds(hits)} to hit`}, for ${spreadOf(damage)} damage${despite.length ? `, even with ${listed(despite)}` : ""}.`,
        assuming: resists ? undefined : "Assuming no magic resistance.",
        lines: present([hp !== undefined && !death.possible && `One cast cannot kill you at ${hp} HP.`]),
        notes: present([
          defenses(rules),
          rules.extraDice > 1 && "Here it has one more die than the wiki says.",
          "Its two weapon blows and claw come on top of this.",
        ]),
      };
    },
  });
}
