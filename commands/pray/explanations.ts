// The words around the verdict of /pray safe: troubles, what failing costs, and what was assumed.
import type { Context } from "../../src/command/define.ts";
import { present, range } from "../../src/lists.ts";
import { godOf, luckAfter, type Trouble } from "../../src/mechanics/gods/standing.ts";
import { type Punishment, punishments } from "../../src/mechanics/gods/wrath.ts";
import { isCutOff, turningChance } from "../../src/mechanics/pray/answer.ts";
import { hasForm } from "../../src/mechanics/pray/audience.ts";
import type { PrayerRules } from "../../src/mechanics/pray/rules.ts";
import type { Prayer } from "../../src/mechanics/pray/timeout.ts";
import { type Ailments, ALWAYS_LOW_HP, hasLowHp, lowHpLimit, worstTrouble } from "../../src/mechanics/pray/trouble.ts";
import type { Chance } from "../../src/odds/chance.ts";
import { Odds } from "../../src/odds/odds.ts";
import { likeliest } from "../../src/reply/forecast.ts";
import type { Race, Role } from "../../src/tables/rows.ts";
import { capitalized, grouped, listed, withArticle } from "../../src/words.ts";
import { punishmentText } from "../sacrifice/effects.ts";

export function timesIn(chance: Chance): string {
  const { ways, outOf } = chance.reduced();
  return `${ways} ${ways === 1n ? "time" : "times"} in ${outOf}`;
}

export function examplesOf(trouble: Trouble, { minor, major, hunger }: Ailments): string {
  const weak = hunger === "always" ? "Weak or worse" : hunger !== "never" && "Weak with almost no food";
  const examples =
    trouble === "major" ? [weak, "low HP (give hp and max-hp)", ...major] : [hunger !== "never" && "Hungry", ...minor];
  return capitalized(present(examples).join(", "));
}

/** For a player who may have taken hunger for a trouble that it is not. */
export function aboutHunger(prayer: Prayer, rules: PrayerRules): string | undefined {
  const { hunger } = rules.ailments(prayer);
  if (hunger === "always" || prayer.trouble === "none" || hasLowHp(prayer, rules)) return undefined;
  if (hunger === "never") return "Hunger is never a trouble for you, even when Weak.";
  if (prayer.trouble === "minor") return undefined;
  return `Weak is only minor trouble unless your nutrition and the food that you carry total under ${hunger.weakBelowNutrition}.`;
}

/** Whether the hero's HP is a major trouble, and the highest that would be. */
export function aboutHp(prayer: Prayer, rules: PrayerRules): string | undefined {
  const { hp, "max-hp": most } = prayer;
  if (hp === undefined && most === undefined) return undefined;
  const limit = lowHpLimit(prayer, rules);
  if (!limit) return "Low HP is no trouble while you are polymorphed.";
  if (hp === undefined) return `HP is major trouble at ${grouped(limit)} or less.`;
  if (most === undefined) return `${hp} HP is major trouble, as ${ALWAYS_LOW_HP} or less always is.`;
  return hasLowHp(prayer, rules)
    ? `${grouped(hp)} HP is major trouble (${grouped(limit)} or less).`
    : `${grouped(hp)} HP is not major trouble: that takes ${grouped(limit)} or less.`;
}

export function aboutReach(prayer: Prayer, rules: PrayerRules): string | undefined {
  const reach = rules.reach(prayer);
  if (!reach || reach.certain) return undefined;
  return `Moloch hears you only ${timesIn(reach)} above the Valley, without his Idol or an altar. An unheard prayer does nothing.`;
}

/** pray.c prayer_done. Praying too soon angers the god before the wrath is rolled. */
export function costOfFailing(prayer: Prayer, rules: PrayerRules, tooSoon: boolean): string {
  if (isCutOff(prayer, rules)) return "No help. A god's wrath takes your protection and punishes you.";
  const { luckstone, stoneBonus, record, alignment, place } = prayer;
  const anger = prayer.anger + Number(tooSoon);
  const afterLosing = (cost: number): Odds<Punishment> => {
    const luck = luckAfter(prayer.luck, -cost);
    const offense = { luck, luckstone, stoneBonus, anger, record, alignment, place };
    return punishments(offense, godOf(alignment), rules.wrath);
  };
  const drawn = tooSoon ? Odds.even(rules.hasteCosts).flatMap(afterLosing) : afterLosing(0);
  const worded = drawn.map((punishment) => punishmentText(punishment, rules.wrath));
  const costs = `protection lost and a new timeout. Then: ${likeliest(worded, 6)}.`;
  if (tooSoon) return `${hasteText(rules)}, anger +1, ${costs}`;
  const besides = rules.firstFault === "too soon" ? ` Too soon as well, it adds ${hasteText(rules)} and anger +1.` : "";
  return `No help, ${costs}${besides}`;
}

export const hasteText = ({ hasteCosts }: PrayerRules): string =>
  `Luck -${hasteCosts[0]}${hasteCosts.length > 1 ? ` to -${hasteCosts.at(-1)}` : ""}`;

const noneOf = (names: readonly string[]): string | undefined =>
  names.length ? `that you are not ${withArticle(listed(names, "or"))}` : undefined;

const differ = (a: Chance, b: Chance): boolean => a.ways * b.outOf !== b.ways * a.outOf;

/** The races that a god would turn, or not turn, unlike this hero. */
function otherwiseTurned(prayer: Prayer, { rules, game }: Context<PrayerRules>): Race[] {
  const { alignment, role, status, row, place, altar } = prayer;
  const turning = turningChance(prayer, rules);
  return game.tables
    .races()
    .filter(
      (race) =>
        race.alignments.includes(alignment) &&
        differ(turningChance({ alignment, role, race, status, row, place, altar }, rules), turning),
    );
}

/** The limit of low HP rises and falls with the level, so every level is tried. */
function levelMatters(prayer: Prayer, rules: PrayerRules): boolean {
  const { hp, "max-hp": most, status } = prayer;
  if (most === undefined) return false;
  const isLow = hasLowHp(prayer, rules);
  return range(1, 30).some((level) => hasLowHp({ hp, "max-hp": most, status, level }, rules) !== isLow);
}

/** The defaults that could reverse the verdict. */
export function assumptions(prayer: Prayer, context: Context<PrayerRules>): string[] {
  const { rules, origin, game } = context;
  const { level, after, alignment, role, race, status, row } = prayer;
  const isMinor = worstTrouble(prayer, rules) === "minor";
  const overlooks = (role: Role | undefined, status: ReadonlySet<string>): boolean =>
    differ(rules.inattention({ alignment, role, race, status, row }), rules.inattention(prayer));
  const turnedRaces = origin("race") === "default" ? otherwiseTurned(prayer, context) : [];
  const overlookedRoles =
    isMinor && origin("role") === "default" ? game.tables.roles().filter((other) => overlooks(other, status)) : [];
  return present([
    origin("anger") === "default" && "no anger",
    origin("luck") === "default" && "no bad Luck",
    origin("level") === "default" && levelMatters(prayer, rules) && `level ${level}`,
    origin("fed") === "default" && after === "prayer" && rules.hungerPenalty && "at most one meal by prayer",
    row &&
      origin("role") === "default" &&
      hasForm(prayer, "undead", rules) &&
      `the gods of ${withArticle(role?.name ?? "hero")}`,
    isMinor && overlooks(role, new Set([...status, "abused"])) && "no alignment abuse",
    noneOf([...turnedRaces, ...overlookedRoles].map(({ name }) => name)),
  ]);
}
