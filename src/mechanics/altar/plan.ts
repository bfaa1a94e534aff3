// How many offerings a goal takes. Repeating the sacrifice rule over whole states would explode, so the planner
// keeps only the states in which no debt is owed, and turns each timeout into the wait that works it off.
import { at } from "../../lists.ts";
import { Amount } from "../../odds/amount.ts";
import { highest } from "../../odds/arithmetic.ts";
import { explore } from "../../odds/dice.ts";
import type { Odds } from "../../odds/odds.ts";
import { timeoutAllowed } from "../gods/standing.ts";
import type { OfferingOutcome } from "../sacrifice/outcome.ts";
import type { Offering } from "../sacrifice/rules.ts";
import { timeoutRelief } from "../sacrifice/value.ts";
import { type Goal, isMet, nextOffering } from "./goal.ts";
import { chancesInTurn } from "./order.ts";
import type { AltarRules } from "./rules.ts";
import { GOAL, type Move, type Stage, type Waits, waitsOf } from "./waits.ts";

const NO_WAIT = Float64Array.of(1);

/** Above any timeout at which a prayer is heard. */
const LONG_TIMEOUT = 1000;

const isDebt = ({ verdict }: OfferingOutcome): boolean =>
  verdict === "anger" || verdict === "record" || verdict === "timeout";

/** The chance of each number of offerings that brings a timeout down to `allowed`. */
function workingOff(timeout: Amount, allowed: number, relief: number): Float64Array {
  const odds = timeout.odds();
  const needed = (turns: number): number => Math.ceil(Math.max(0, turns - allowed) / relief);
  // The weights of rnz are below 2^53, so doubles add them exactly.
  const ways = new Float64Array(needed(highest(odds)) + 1);
  odds.values.forEach((turns, i) => {
    ways[needed(turns)] = (ways[needed(turns)] ?? 0) + Number(odds.weights[i]);
  });
  const total = Number(odds.total);
  return ways.map((n) => n / total);
}

class Planner {
  private readonly stages = new Map<string, Stage>();
  private readonly value: number;
  private readonly wanted: readonly number[];

  constructor(
    private readonly goal: Goal,
    private readonly start: Offering,
    private readonly rules: AltarRules,
  ) {
    this.value = rules.worth(start, rules);
    this.wanted =
      typeof goal === "string"
        ? [Number(goal === "gift")]
        : chancesInTurn(goal.artifact, start, this.value, rules.gifts);
  }

  outcomes(offering: Offering): Odds<OfferingOutcome> {
    return explore((dice) => this.rules.offer(offering, this.rules, dice));
  }

  private afterGift(offering: Offering, outcome: OfferingOutcome, chance: number, timeout: Amount): Move[] {
    const relief = timeoutRelief(this.value, offering.alignment);
    const rested = nextOffering(offering, outcome, 0);
    if (this.goal === "pray" && isMet(this.goal, rested)) {
      return [{ to: GOAL, chance, wait: workingOff(timeout, timeoutAllowed("none", offering.luckstone), relief) }];
    }
    const hit = this.wanted[offering.gifts - this.start.gifts] ?? 0;
    const onward =
      hit < 1 ? [{ to: this.stage(rested), chance: chance * (1 - hit), wait: workingOff(timeout, 0, relief) }] : [];
    return [{ to: GOAL, chance: chance * hit, wait: NO_WAIT }, ...onward];
  }

  /** `wanted` already holds the chance that a gift is the right one, so all gifts count as one outcome here. */
  stage(offering: Offering): Stage {
    const luck = this.goal === "pray" ? offering.luck : Math.min(0, offering.luck);
    const key = `${luck} ${this.rules.stateKey(offering)}`;
    const known = this.stages.get(key);
    if (known) return known;
    const stage: Stage = { moves: [] };
    this.stages.set(key, stage);
    const outcomes = this.outcomes(offering);
    const gifted = outcomes.values.find(({ verdict }) => verdict === "artifact");
    for (const [outcome, chance] of outcomes
      .map((each) => (each.verdict === "artifact" ? (gifted ?? each) : each))
      .entries()) {
      const { timeout } = outcome.values;
      if (timeout instanceof Amount) {
        stage.moves.push(...this.afterGift(offering, outcome, chance.toNumber(), timeout));
        continue;
      }
      const next = nextOffering(offering, outcome, timeout);
      stage.moves.push({
        to: isMet(this.goal, next) ? GOAL : this.stage(next),
        chance: chance.toNumber(),
        wait: NO_WAIT,
      });
    }
    return stage;
  }
}

/** The goal must be reachable and not yet met; see obstacle.ts. */
export function plan(goal: Goal, start: Offering, rules: AltarRules): Waits {
  const planner = new Planner(goal, start, rules);
  let [offering, paid] = [start, 0];
  for (; !isMet(goal, offering); paid++) {
    const outcome = at(planner.outcomes(offering).values, 0);
    if (!isDebt(outcome)) return waitsOf(planner.stage(offering), paid);
    const next = nextOffering(offering, outcome, Number(outcome.values.timeout));
    // Once bad Luck is mended, each corpse only takes the same off a long timeout, so most need not be played.
    const relief = outcome.verdict === "timeout" && offering.luck >= 0 ? offering.timeout - next.timeout : 0;
    const skipped = relief && Math.max(0, Math.floor((next.timeout - LONG_TIMEOUT) / relief));
    offering = { ...next, timeout: next.timeout - skipped * relief };
    paid += skipped;
  }
  return waitsOf(GOAL, paid);
}
