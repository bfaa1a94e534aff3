// The card of /spell cast.
import type { Context } from "../../src/command/define.ts";
import { gearName, gearText } from "../../src/hero/gear.ts";
import { present } from "../../src/lists.ts";
import { type Attempt, type Cast, type CastingRules, casting, costOf } from "../../src/mechanics/spell/cast.ts";
import { percentToCast, SPELL_RANKS, type SpellRank } from "../../src/mechanics/spell/chance.ts";
import { skillNameOf } from "../../src/mechanics/spell/spells.ts";
import type { Odds } from "../../src/odds/odds.ts";
import { oddsOfValue } from "../../src/odds/outcome.ts";
import type { Card } from "../../src/reply/card.ts";
import { type Description, forecast, type Summary } from "../../src/reply/forecast.ts";
import { ends, percent } from "../../src/reply/numbers.ts";
import { capitalized, listed, withArticle } from "../../src/words.ts";

const RESULTS = { cast: "The spell works", failed: "It fails", "no energy": "Too little energy" } as const;

const highestRank = ({ role, spell }: Attempt): string => role.maxSkills[skillNameOf(spell)] ?? "unskilled";

const rankIndex = (rank: string): number => SPELL_RANKS.indexOf(rank as SpellRank);

/** The one piece to take off or the skill step that helps most. Failing those, all the pieces that hinder. */
function bestChange(attempt: Attempt, rules: CastingRules): string | undefined {
  const { spell, wearing, skill } = attempt;
  const chanceWith = (change: Partial<Attempt>): number => percentToCast(spell, { ...attempt, ...change }, rules);
  const now = chanceWith({});
  const next = rankIndex(skill) < rankIndex(highestRank(attempt)) && SPELL_RANKS[rankIndex(skill) + 1];
  const [best] = present([
    ...wearing.map((piece) => ({
      text: `Without the ${gearName(piece)}`,
      chance: chanceWith({ wearing: wearing.filter((other) => other !== piece) }),
    })),
    next && { text: `At ${capitalized(next)} in ${skillNameOf(spell)}`, chance: chanceWith({ skill: next }) },
  ]).sort((a, b) => b.chance - a.chance);
  if (best && best.chance > now) return `${best.text}: ${100 - best.chance}% Fail.`;
  const unarmored = chanceWith({ wearing: wearing.filter(({ item }) => item.slot === "cloak") });
  return unarmored > now ? `No one change helps. In no armor but a cloak: ${100 - unarmored}% Fail.` : undefined;
}

function costIn(outcomes: Odds<Cast>, quantity: "energy" | "nutrition"): string {
  return ends(oddsOfValue(outcomes, ({ values }) => values[quantity]));
}

function leadOf(outcomes: Odds<Cast>, attempt: Attempt, rules: CastingRules): string {
  const { spell, pw, status } = attempt;
  const menu = `${100 - percentToCast(spell, attempt, rules)}% Fail`;
  const short = outcomes.chance(({ values }) => values.result === "no energy");
  const needed = costOf(spell) + Number(status.has("amulet"));
  if (short.certain)
    return `No: it takes ${status.has("amulet") ? "at least " : ""}${needed} Pw, and you have ${pw}. The menu shows ${menu}.`;
  if (status.has("confused")) return `No: confused, you always fail, though the menu shows ${menu}.`;
  const works = percent(outcomes.chance(({ values }) => values.result === "cast"));
  return short.possible
    ? `${works} to cast: the menu shows ${menu}, but the Amulet leaves you short of energy ${percent(short)} of the time.`
    : `${works} to cast: the menu shows ${menu}.`;
}

function summarize(outcomes: Odds<Cast>, attempt: Attempt, rules: CastingRules): Summary {
  const { spell, aptitude, role } = attempt;
  const results = outcomes.map(({ values }) => values.result);
  const rows = results.ranked().map(([result, chance]) => {
    const own = outcomes.where(({ values }) => values.result === result);
    const [energy, nutrition] = [costIn(own, "energy"), costIn(own, "nutrition")];
    const costs = [`${energy === "0" ? "no" : energy} Pw`, nutrition === "0" ? "no hunger" : `${nutrition} nutrition`];
    if (result === "no energy")
      return { chance, effect: `${RESULTS[result]}${energy === "0" ? "" : `: ${energy} Pw drained`}` };
    return { chance, effect: `${RESULTS[result]}: ${costs.join(", ")}` };
  });
  const works = results.chance((result) => result === "cast");
  return {
    tone: works.certain ? "good" : works.toNumber() < 0.5 ? "risky" : "plain",
    lead: leadOf(outcomes, attempt, rules),
    rows,
    keepsRows: true,
    lines: present([results.values.includes("no energy") && rules.lastResort?.(attempt), bestChange(attempt, rules)]),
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
  const terms = Object.entries({
    role: withArticle(role.name),
    level: `level ${level}`,
    [stat]: `${capitalized(stat)} ${attempt[stat]}`,
    skill,
    wearing: "no armor",
  }).flatMap(([option, term]) => (origin(option) === "default" ? term : []));
  const card = forecast(seed, {
    title: `Casting ${spell.name}`,
    wiki: "Spellcasting",
    inputs: {
      ...{ role: role.name, level, [stat]: attempt[stat], skill },
      wearing: wearing.map(gearText).join(", ") || "none",
      weapon: rules.staffBonus ? (weapon === "none" ? weapon : gearText(weapon)) : undefined,
    },
    rule: casting(attempt, rules),
    describe,
    summarize: (outcomes) => summarize(outcomes, attempt, rules),
  });
  return { ...card, assuming: terms.length ? `Assuming ${listed(terms)}.` : undefined };
}
