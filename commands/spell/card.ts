// The card of /spell cast.
import type { Context } from "../../src/command/define.ts";
import { gearName, gearText } from "../../src/hero/gear.ts";
import { at, present } from "../../src/lists.ts";
import { type Attempt, type Cast, type CastingRules, casting, costOf } from "../../src/mechanics/spell/cast.ts";
import { percentToCast, SPELL_RANKS, type SpellRank } from "../../src/mechanics/spell/chance.ts";
import { skillNameOf } from "../../src/mechanics/spell/spells.ts";
import type { Odds } from "../../src/odds/odds.ts";
import { assuming, bestChange, type Change } from "../../src/reply/advice.ts";
import type { Card } from "../../src/reply/card.ts";
import { type Description, forecast, type Summary } from "../../src/reply/forecast.ts";
import { percent, span } from "../../src/reply/numbers.ts";
import { capitalized, withArticle } from "../../src/words.ts";
import { extentOf } from "./extent.ts";

const RESULTS = { cast: "The spell works", failed: "It fails", "no energy": "Too little energy" } as const;

type Result = keyof typeof RESULTS;

const highestRank = ({ role, spell }: Attempt): string => role.maxSkills[skillNameOf(spell)] ?? "unskilled";

const rankIndex = (rank: string): number => SPELL_RANKS.indexOf(rank as SpellRank);

/** The one piece to take off or the skill step that helps most. Failing those, all the pieces that hinder. */
function advice(attempt: Attempt, now: number, rules: CastingRules): string | undefined {
  if (now === 100) return undefined;
  const { spell, wearing, skill } = attempt;
  const chanceOf = (changed: Attempt): number => percentToCast(spell, changed, rules);
  const changes = wearing.map(
    (piece): Change<Attempt> => [
      `Without the ${gearName(piece)}`,
      { wearing: wearing.filter((other) => other !== piece) },
    ],
  );
  const next = rankIndex(skill) < rankIndex(highestRank(attempt)) && SPELL_RANKS[rankIndex(skill) + 1];
  if (next) changes.push([`At ${capitalized(next)} in ${skillNameOf(spell)}`, { skill: next }]);
  const unarmored = (): Change<Attempt> => [
    "No one change helps. In no armor but a cloak",
    { wearing: wearing.filter(({ item }) => item.slot === "cloak") },
  ];
  const best =
    bestChange(attempt, changes, chanceOf, now) ??
    bestChange(attempt, [wearing.length > 1 && unarmored()], chanceOf, now);
  return best && `${best.label}: ${100 - best.worth}% Fail.`;
}

function costsOf(outcomes: Odds<Cast>, result: Result): string {
  const own = outcomes.values.filter(({ values }) => values.result === result);
  const energy = span(...extentOf(own, "energy"));
  if (result === "no energy") return energy === "0" ? "" : `: ${energy} Pw drained`;
  const nutrition = span(...extentOf(own, "nutrition"));
  return `: ${energy === "0" ? "no" : energy} Pw, ${nutrition === "0" ? "no hunger" : `${nutrition} nutrition`}`;
}

function leadOf(results: Odds<Result>, { spell, pw, status }: Attempt, fail: number): string {
  const menu = `${fail}% Fail`;
  const short = results.chance((result) => result === "no energy");
  const needed = costOf(spell) + Number(status.has("amulet"));
  if (short.certain)
    return `No: it takes ${status.has("amulet") ? "at least " : ""}${needed} Pw, and you have ${pw}. The menu shows ${menu}.`;
  if (status.has("confused")) return `No: confused, you always fail, though the menu shows ${menu}.`;
  const works = percent(results.chance((result) => result === "cast"));
  return short.possible
    ? `${works} to cast: the menu shows ${menu}, but the Amulet leaves you short of energy ${percent(short)} of the time.`
    : `${works} to cast: the menu shows ${menu}.`;
}

function summarize(outcomes: Odds<Cast>, attempt: Attempt, rules: CastingRules): Summary {
  const { spell, aptitude, role } = attempt;
  const results = outcomes.map(({ values }) => values.result);
  const rows = results
    .ranked()
    .map(([result, chance]) => ({ chance, effect: RESULTS[result] + costsOf(outcomes, result) }));
  const { fail } = at(outcomes.values, 0).values;
  const works = results.chance((result) => result === "cast");
  return {
    tone: works.certain ? "good" : works.toNumber() < 0.5 ? "risky" : "plain",
    lead: leadOf(results, attempt, fail),
    rows,
    keepsRows: true,
    lines: present([
      results.values.includes("no energy") && rules.lastResort?.(attempt),
      advice(attempt, 100 - fail, rules),
    ]),
    notes: present([
      `A level ${spell.level} ${spell.school} spell. ${capitalized(withArticle(role.name))} casts with ${aptitude.stat === "int" ? "Intelligence" : "Wisdom"}.`,
      spell.name === aptitude.special && "It is your role's special spell, which makes it easier.",
      "This is for a spell that you remember, with your hands free, and not stunned, overtaxed or nearly fainting.",
    ]),
  };
}

const describe = ({ values: { result, energy, nutrition, fail } }: Cast): Description => ({
  effect: RESULTS[result],
  detail: `it took ${energy} Pw and ${nutrition} nutrition. The menu shows ${fail}% Fail`,
  tone: result === "cast" ? "good" : "plain",
});

export function castCard(attempt: Attempt, { rules, seed, origin, caveat }: Context<CastingRules>): Card {
  const { spell, role, level, skill, wearing, weapon, aptitude } = attempt;
  const { stat } = aptitude;
  const highest = highestRank(attempt);
  if (rankIndex(skill) > rankIndex(highest))
    caveat(
      `${capitalized(withArticle(role.name))} cannot train ${skillNameOf(spell)} past ${capitalized(highest)}. This is for ${capitalized(skill)} all the same.`,
    );
  return forecast(seed, {
    title: `Casting ${spell.name}`,
    wiki: "Spellcasting",
    assuming: assuming([
      origin("role") === "default" && withArticle(role.name),
      origin("level") === "default" && `level ${level}`,
      origin(stat) === "default" && `${capitalized(stat)} ${attempt[stat]}`,
      origin("skill") === "default" && skill,
      origin("wearing") === "default" && "no armor",
    ]),
    inputs: {
      role: role.name,
      level,
      int: stat === "int" ? attempt.int : undefined,
      wis: stat === "wis" ? attempt.wis : undefined,
      skill,
      wearing: wearing.map(gearText).join(", ") || "none",
      weapon: rules.staffBonus ? (weapon === "none" ? weapon : gearText(weapon)) : undefined,
    },
    rule: casting(attempt, rules),
    describe,
    summarize: (outcomes) => summarize(outcomes, attempt, rules),
  });
}
