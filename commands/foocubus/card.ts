import type { Context } from "../../src/command/define.ts";
import { present } from "../../src/lists.ts";
import {
  chargeChance,
  type Effect,
  type Encounter,
  encounter,
  exhaustion,
  type FoocubusRules,
  feeAt,
  feeSides,
  goodChance,
  isGood,
  type Lover,
  NO_FEE_CHARISMA,
} from "../../src/mechanics/foocubus/encounter.ts";
import { oddsOf } from "../../src/odds/amount.ts";
import { lowest } from "../../src/odds/arithmetic.ts";
import type { Chance } from "../../src/odds/chance.ts";
import type { Odds } from "../../src/odds/odds.ts";
import { oddsOfValue } from "../../src/odds/outcome.ts";
import { assuming } from "../../src/reply/advice.ts";
import type { Card, Section } from "../../src/reply/card.ts";
import { type Description, forecast, type Summary } from "../../src/reply/forecast.ts";
import { amount, ends, odds, percent, span } from "../../src/reply/numbers.ts";
import { verdictOn } from "../../src/reply/risk.ts";
import { grouped } from "../../src/words.ts";

interface Question extends Lover {
  readonly level?: number;
  readonly hp?: number;
}

function wordsFor(lover: Question): Readonly<Record<Effect, string>> {
  const { status, level } = lover;
  return {
    "level gain": level === 30 ? "more HP and energy, but no level past 30" : "gain a level",
    "constitution gain": "Constitution +1",
    "wisdom gain": "Wisdom +1",
    "energy gain": "energy full, max +1 to +5",
    healing: "full HP",
    "level loss": level === 1 ? "lose a level, and die" : "lose a level",
    resisted: "level drain, resisted",
    "constitution loss": "Constitution -1",
    "wisdom loss": "Wisdom -1",
    "energy loss": `energy gone, max -1 to -${status.has("half-physical") ? 5 : 10}`,
    exhaustion: `${ends(exhaustion(lover).odds())} damage`,
  };
}

/** A fatal loss of a level counts as endless damage. */
const harmOf = ({ values }: Encounter, { level }: Question): Encounter["values"]["damage"] =>
  level === 1 && values.outcome === "level loss" ? Number.MAX_SAFE_INTEGER : values.damage;

const kills = (harm: number, { hp = Number.MAX_SAFE_INTEGER }: Question): boolean => harm >= hp;

function described(played: Encounter, lover: Question): Description {
  const { result, paid, headache } = played.values;
  const dies = kills(lowest(oddsOf(harmOf(played, lover))), lover);
  const after = present([
    paid && `it takes ${amount(paid)} gold`,
    headache === "yes" && "it has a headache for good, and will never do it again",
  ]);
  return {
    tone: dies ? "deadly" : result === "good" ? "good" : "risky",
    warnings: present([dies && "This kills you."]),
    effect: wordsFor(lover)[played.values.outcome],
    detail: dies ? undefined : after.join("; "),
  };
}

function feeText(lover: Lover): string {
  const charged = chargeChance(lover);
  if (!charged.possible) return `You never pay, with Charisma ${NO_FEE_CHARISMA} or more.`;
  const [least, usual, most] = [feeAt(1, lover), feeAt(feeSides(lover) >> 1, lover), feeAt(feeSides(lover), lover)];
  const fee = least === lover.gold ? "all your" : `about ${grouped(usual)} (${span(least, most)})`;
  return `${percent(charged)} that it takes ${fee} gold. Dropped or bagged gold is safe.`;
}

function summarized(outcomes: Odds<Encounter>, lover: Question, rules: FoocubusRules): Summary {
  const effects = outcomes.map(({ values }) => values.outcome);
  const chanceOf = (effect: Effect): Chance => effects.chance((each) => each === effect);
  const words = wordsFor(lover);
  const sectionOf = (good: boolean): Section => ({
    title: good ? "A good result" : "A bad result",
    lines: effects
      .ranked()
      .filter(([effect]) => isGood(effect) === good)
      .map(([effect, chance]) => ({ label: percent(chance), text: words[effect] })),
  });
  const sum = lover.charisma + lover.int;
  const [good, best, loss] = [goodChance(sum, rules), goodChance(rules.bestSum, rules), chanceOf("level loss")];
  const death = oddsOfValue(outcomes, (one) => harmOf(one, lover)).chance((harm) => kills(harm, lover));
  const levels = present([
    lover.level !== 30 && `${percent(chanceOf("level gain"))} to gain a level`,
    loss.possible ? `${percent(loss)} to lose ${lover.level === 30 ? "a level" : "one"}` : "no risk of losing a level",
  ]);
  return {
    tone: death.possible ? "deadly" : good.certain ? "good" : "risky",
    warnings: present([death.possible && `${verdictOn(death, true)}: ${percent(death)} that it kills you.`]),
    lead: present([`${odds(good)} for a good result: ${levels.join(", ")}.`, lover.gold && feeText(lover)]).join(" "),
    rows: [
      { chance: good.opposite, effect: `Lose ${loss.possible ? "a level, " : ""}Con, Wis, Pw or HP` },
      { chance: good, effect: `Gain ${lover.level === 30 ? "" : "a level, "}Con, Wis, Pw or HP` },
    ].filter(({ chance }) => chance.possible),
    keepsRows: true,
    sections: [false, true].map(sectionOf).filter(({ lines }) => lines.length),
    further: present([sum < rules.bestSum && `Charisma + Int of ${rules.bestSum} gives ${percent(best)}.`]),
    notes: present([
      sum < rules.bestSum && `Each point of Charisma or Int adds 1 in 35, up to ${percent(best)} at ${rules.bestSum}.`,
      !best.certain && `No Charisma or Int makes it safe: ${odds(best.opposite)} always go badly.`,
      loss.possible && lover.level === undefined && "Losing a level kills at level 1.",
      "1 time in 25 it gets a lasting headache, and never does it again.",
      "Your suit and cloak must come off. Use the Charisma and Int that you have undressed. Luck plays no part.",
    ]),
  };
}

export function foocubusCard(lover: Question, { rules, seed, origin }: Context<FoocubusRules>): Card {
  return forecast(seed, {
    title: `Foocubus: Charisma ${lover.charisma}, Int ${lover.int}`,
    wiki: "Foocubus",
    assuming: assuming([
      origin("charisma") === "default" && `Charisma ${lover.charisma}`,
      origin("int") === "default" && `Int ${lover.int}`,
    ]),
    rule: (dice) => encounter(lover, rules, dice),
    describe: (played) => described(played, lover),
    summarize: (outcomes) => summarized(outcomes, lover, rules),
  });
}
