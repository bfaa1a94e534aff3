import type { Context } from "../../src/command/define.ts";
import { present } from "../../src/lists.ts";
import { type Recharged, recharge, stepFor } from "../../src/mechanics/recharge/recharge.ts";
import type { Charging, RechargeRules } from "../../src/mechanics/recharge/rules.ts";
import { isLamp, isMarker } from "../../src/mechanics/recharge/tools.ts";
import { blastByHitPoints, isWishing, MOST_WISHES } from "../../src/mechanics/recharge/wand.ts";
import { oddsOf, type Quantity } from "../../src/odds/amount.ts";
import { highest, lowest } from "../../src/odds/arithmetic.ts";
import { explore } from "../../src/odds/dice.ts";
import type { Odds } from "../../src/odds/odds.ts";
import { oddsOfValue } from "../../src/odds/outcome.ts";
import { mean } from "../../src/odds/spread.ts";
import { assuming } from "../../src/reply/advice.ts";
import type { Card } from "../../src/reply/card.ts";
import { type Description, forecast, type Summary } from "../../src/reply/forecast.ts";
import { amount, odds, percent, spreadOf } from "../../src/reply/numbers.ts";
import { verdictOn } from "../../src/reply/risk.ts";
import { signed, withArticle } from "../../src/words.ts";

const isRing = ({ item }: Charging): boolean => item.class === "ring";
const isLost = ({ values }: Recharged): boolean => values.destroyed === "yes";
const lossOf = ({ item }: Charging): string => (item.class === "spellbook" ? "crumbles" : "explodes");

/** The charges if it survives. */
function chargesIn(outcomes: Odds<Recharged>): Odds<number> | undefined {
  if (outcomes.values.every(isLost)) return undefined;
  const kept = outcomes.values.some(isLost) ? outcomes.where((outcome) => !isLost(outcome)) : outcomes;
  return oddsOfValue(kept, ({ values }) => values.charges as Quantity);
}

/** "2 to 64 damage (average 20.8)" */
const measured = (numbers: Odds<number>, unit: string): string => spreadOf(numbers).replace(/(?= \()|$/, ` ${unit}`);

function held(charges: Odds<number>, charging: Charging): string {
  const [low, high] = [lowest(charges), highest(charges)];
  if (isRing(charging)) return low === high ? signed(low) : `${signed(low)} to ${signed(high)}`;
  const unit = isLamp(charging) ? "turns of fuel" : high === 1 && low === 1 ? "charge" : "charges";
  return measured(charges, unit);
}

function describe({ values: { charges, damage, died } }: Recharged, charging: Charging): Description {
  if (charges !== "destroyed")
    return { effect: `it ends ${isRing(charging) ? "at" : "with"} ${held(oddsOf(charges), charging)}` };
  const harm = `${damage ? ` for ${amount(damage)} damage` : ""}${died === "yes" ? ", and you die" : ""}`;
  return { effect: `it ${lossOf(charging)}${harm}`, tone: "deadly" };
}

function blastIn(outcomes: Odds<Recharged>, charging: Charging, { bursts }: RechargeRules): string {
  if (charging.item.class === "wand" && bursts)
    return bursts(charging) ? ", as if you broke it: the harm depends on the wand, and is not counted" : ", harmlessly";
  const damage = oddsOfValue(outcomes.where(isLost), ({ values }) => values.damage ?? 0);
  return highest(damage) ? `, for ${measured(damage, "damage")}` : "";
}

function wishAdvice({ source, recharged }: Charging, { wishLimit }: RechargeRules): string {
  if (recharged) return "It can be recharged only once. Wrest a last wish instead.";
  const more = source === "blessed" || wishLimit === 1 ? "" : ` Blessed charging then gives ${wishLimit}.`;
  return `Use it down to 0 first: it can be recharged only once.${more}`;
}

/** The one change that would help most. */
function advice(
  now: Odds<number> | undefined,
  risky: boolean,
  charging: Charging,
  rules: RechargeRules,
): string | undefined {
  const { charges, recharged, item, source } = charging;
  if (isWishing(charging)) return wishAdvice(charging, rules);
  if (!now) return undefined;
  const blessed =
    source !== "blessed" && chargesIn(explore(recharge({ ...charging, source: "blessed", hp: undefined }, rules)));
  if (blessed && mean(blessed) > mean(now))
    return `Blessed charging ${isRing(charging) ? "makes it" : "leaves"} ${held(blessed, charging)}${risky ? ", at the same risk" : ""}.`;
  if (isMarker(charging) && !recharged) return "A marker can be recharged only once.";
  return item.class === "wand" && charges > 0 ? "Use it up first: the charges left mostly do not add on." : undefined;
}

function summarize(outcomes: Odds<Recharged>, charging: Charging, rules: RechargeRules): Summary {
  const { source, recharged } = charging;
  if (!stepFor(charging, rules))
    return {
      tone: "risky",
      lead: "No: it cannot be charged. It stays as it was, and the charging is wasted.",
      rows: [],
    };
  if (isMarker(charging) && recharged && source !== "cursed")
    return { tone: "risky", lead: "No: a marker can be recharged only once. It gains nothing.", rows: [] };
  const [loss, death] = [outcomes.chance(isLost), outcomes.chance(({ values }) => values.died === "yes")];
  const left = chargesIn(outcomes);
  const after = left && `it ends ${isRing(charging) ? "at" : "with"} ${held(left, charging)}`;
  const lines = present([advice(left, loss.possible, charging, rules)]);
  if (!loss.possible) {
    const gains = left !== undefined && mean(left) > Math.max(charging.charges, isRing(charging) ? -Infinity : 0);
    const why = source === "cursed" ? "Don't: cursed charging adds nothing" : "No gain";
    return { rows: [], lines, tone: gains ? "good" : "risky", lead: gains ? `Safe: ${after}.` : `${why}; ${after}.` };
  }
  const verdict = death.certain ? verdictOn(death, true) : source === "cursed" ? "Don't" : verdictOn(loss);
  const blast = `${loss.certain ? "" : `${odds(loss, 343n)} that `}it ${lossOf(charging)}${blastIn(outcomes, charging, rules)}.`;
  const dying = death.possible && `${percent(death)} that you die.`;
  return {
    rows: [],
    lines,
    tone: death.possible || loss.certain ? "deadly" : "risky",
    lead: present([`${verdict}: ${blast}`, dying, after && `Otherwise ${after}.`]).join(" "),
  };
}

export function rechargeCard(charging: Charging, { rules, seed, origin, caveat }: Context<RechargeRules>): Card {
  const { item, source, buc, charges, recharged, hp, maxHp, status } = charging;
  const ring = isRing(charging);
  const takes = stepFor(charging, rules) !== undefined;
  const wears = takes && (item.class === "wand" || item.class === "spellbook" || isMarker(charging));
  if (takes && recharged && !wears) caveat("Earlier recharges make no difference to it.");
  const mayBlow = ring ? takes : item.class === "wand" && (recharged > 0 || isWishing(charging));
  const byMaxHp = mayBlow && !ring && rules.blast === blastByHitPoints;
  const terms = present([
    wears && origin("recharged") === "default" && "it was never recharged",
    takes && ring && origin("enchantment") === "default" && "it is +0",
    takes && !ring && origin("charges") === "default" && !(isMarker(charging) && recharged) && "it is empty",
    byMaxHp &&
      (recharged > 0 || charges >= MOST_WISHES) &&
      origin("max-hp") === "default" &&
      `a maximum of ${maxHp} HP (the blast grows with it)`,
  ]);
  return forecast(seed, {
    title: `Recharging ${/^[A-Z]/.test(item.name) ? `the ${item.name}` : withArticle(item.name)}: ${source} charging`,
    wiki: "Scroll of charging",
    assuming: assuming(terms),
    inputs: {
      source,
      buc: source === "cursed" && !ring ? buc : undefined,
      enchantment: takes && ring ? charges : undefined,
      charges: takes && !ring ? charges : undefined,
      recharged: wears ? recharged : undefined,
      hp: mayBlow ? hp : undefined,
      status: mayBlow && status.size ? "half-physical" : undefined,
      "max-hp": byMaxHp && origin("max-hp") !== "default" ? maxHp : undefined,
    },
    rule: recharge(charging, rules),
    spread: { quantity: "charges", label: ring ? "Enchantment" : "Charges" },
    describe: (outcome) => (takes ? describe(outcome, charging) : { effect: "it cannot be charged" }),
    summarize: (outcomes) => summarize(outcomes, charging, rules),
  });
}
