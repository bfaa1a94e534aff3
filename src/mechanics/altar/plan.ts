// How many offerings a goal takes. Repeating the sacrifice rule over whole states would explode, so the planner
// keeps only the states in which no debt is owed, and turns each timeout into the wait that works it off.
import { at, groupBy } from "../../lists.ts";
import { Amount } from "../../odds/amount.ts";
import { Chance, ratio } from "../../odds/chance.ts";
import { explore } from "../../odds/dice.ts";
import type { Odds } from "../../odds/odds.ts";
import type { Tail } from "../../odds/tail.ts";
import { timeoutAllowed } from "../gods/standing.ts";
import type { OfferingOutcome } from "../sacrifice/outcome.ts";
import type { Offering } from "../sacrifice/rules.ts";
import { timeoutRelief } from "../sacrifice/value.ts";
import { type Goal, isMet, nextOffering } from "./goal.ts";
import { drawFor } from "./limits.ts";
import { chancesInTurn } from "./order.ts";
import type { AltarRules } from "./rules.ts";
import { GOAL, type Move, type Stage, type Waits, waitsOf } from "./waits.ts";

const NO_WAIT = Float64Array.of(1);

/** Above any timeout at which a prayer is heard. */
const LONG_TIMEOUT = 1000;

/** Below what any one corpse makes up. */
const DEEP_RECORD = -100;

const OUT_OF_REACH = 1e-7;
const MOST_GIFTS_BEFORE_PRAYING = 7;

/** These fix the odds of a gift, the timeout after it, and whether a gift has cracked the altar. */
const countsOf = ({ gifts, artifacts }: Offering): string => `${gifts} ${artifacts.count}`;

const effectOf = ({ verdict, values }: OfferingOutcome): string =>
  `${verdict} ${values.luck} ${values.gifts} ${values.timeout instanceof Amount}`;

const isDebt = ({ verdict }: OfferingOutcome): boolean =>
  verdict === "anger" || verdict === "record" || verdict === "timeout";

/** The chance of each number of offerings that brings a timeout down to `allowed`. */
function workingOff(timeout: Tail, allowed: number, relief: number): Float64Array {
  if (relief <= 0) throw new RangeError("a corpse that is worth nothing works off no timeout");
  const chances: number[] = [];
  for (let limit = allowed, paid = Chance.NEVER; !paid.certain; limit += relief) {
    const next = timeout.chanceAtMost(limit);
    chances.push(ratio(next.ways - paid.ways, next.outOf));
    paid = next;
  }
  return new Float64Array(chances);
}

class Planner {
  private readonly stages = new Map<string, Stage>();
  private readonly waits = new Map<string, Float64Array>();
  /** The share of camps that get as far as the newest stage. */
  private reach = 1;
  private readonly value: number;
  private readonly wanted: readonly number[];

  constructor(
    private readonly goal: Goal,
    private readonly start: Offering,
    private readonly rules: AltarRules,
  ) {
    this.value = rules.worth(start, rules);
    if (typeof goal === "string") this.wanted = [Number(goal === "gift")];
    else if (drawFor(start, rules).every((name) => name === goal.artifact)) this.wanted = [1];
    else this.wanted = chancesInTurn(goal.artifact, start, this.value, rules.gifts);
  }

  outcomes(offering: Offering): Odds<OfferingOutcome> {
    return explore((dice) => this.rules.offer(offering, this.rules, dice));
  }

  private waitFor(timeout: Tail, after: Offering, allowed: number): Float64Array {
    const key = `${countsOf(after)} ${allowed}`;
    const wait = this.waits.get(key) ?? workingOff(timeout, allowed, timeoutRelief(this.value, after.alignment));
    this.waits.set(key, wait);
    return wait;
  }

  private movesAfter(offering: Offering, outcome: OfferingOutcome, chance: number, isLast: boolean): Move[] {
    const { timeout } = outcome.values;
    const after = nextOffering(offering, outcome, timeout instanceof Amount ? 0 : timeout);
    const next = isLast ? { ...offering, luck: after.luck, record: after.record } : after;
    const met = isMet(this.goal, after);
    if (!(timeout instanceof Amount)) return [{ to: met ? GOAL : this.stage(next), chance, wait: NO_WAIT }];
    if (met) return [{ to: GOAL, chance, wait: this.waitFor(timeout, after, timeoutAllowed("none", after.luckstone)) }];
    const earlier = offering.artifacts.count - this.start.artifacts.count;
    const hit = outcome.verdict === "artifact" ? (this.wanted[earlier] ?? 0) : 0;
    const onward =
      hit < 1 ? [{ to: this.stage(next), chance: chance * (1 - hit), wait: this.waitFor(timeout, after, 0) }] : [];
    return [{ to: GOAL, chance: chance * hit, wait: NO_WAIT }, ...onward];
  }

  /** Where a lesser gift counts too, the count has no end, so it is held still once hardly any camp gets so far. */
  private isLast(offering: Offering, outcomes: Odds<OfferingOutcome>): boolean {
    const counted = outcomes
      .chance(({ verdict, values }) => verdict === "favor" && (values.gifts ?? 0) > offering.gifts)
      .toNumber();
    if (!counted) return false;
    if (this.goal === "pray") return offering.gifts >= this.start.gifts + MOST_GIFTS_BEFORE_PRAYING;
    this.reach *= counted / (counted + outcomes.chance(({ verdict }) => verdict === "artifact").toNumber());
    return this.reach < OUT_OF_REACH;
  }

  /** `wanted` already holds the chance that a gift is the right one, so all artifacts count as one outcome here. */
  stage(offering: Offering): Stage {
    const luck = this.goal === "pray" ? offering.luck : Math.min(0, offering.luck);
    const key = `${luck} ${offering.record < 0} ${countsOf(offering)}`;
    const known = this.stages.get(key);
    if (known) return known;
    const stage: Stage = { moves: [] };
    this.stages.set(key, stage);
    const outcomes = this.outcomes(offering);
    const isLast = this.isLast(offering, outcomes);
    for (const alike of groupBy(outcomes.entries(), ([outcome]) => effectOf(outcome)).values()) {
      const chance = alike.reduce((sum, [, share]) => sum + share.toNumber(), 0);
      stage.moves.push(...this.movesAfter(offering, at(alike, 0)[0], chance, isLast));
    }
    return stage;
  }
}

/** While Luck holds still, each corpse only takes the same off a long debt, so this many more need not be played. */
function repeatsOf({ verdict }: OfferingOutcome, before: Offering, after: Offering): number {
  const fitting = (left: number, step: number): number => (step ? Math.max(0, Math.floor(left / step)) : 0);
  if (after.luck !== before.luck) return 0;
  if (verdict === "record") return fitting(DEEP_RECORD - after.record, after.record - before.record);
  if (verdict !== "timeout" || before.luck < 0) return 0;
  return fitting(after.timeout - LONG_TIMEOUT, before.timeout - after.timeout);
}

/** The goal must be reachable and not yet met; see obstacle.ts. */
export function plan(goal: Goal, start: Offering, rules: AltarRules): Waits {
  const planner = new Planner(goal, start, rules);
  let [offering, paid] = [start, 0];
  for (; !isMet(goal, offering); paid++) {
    const outcome = at(planner.outcomes(offering).values, 0);
    if (!isDebt(outcome)) return waitsOf(planner.stage(offering), paid);
    const next = nextOffering(offering, outcome, Number(outcome.values.timeout));
    const skipped = repeatsOf(outcome, offering, next);
    const onward = (debt: "timeout" | "record"): number => next[debt] + skipped * (next[debt] - offering[debt]);
    offering = { ...next, timeout: onward("timeout"), record: onward("record") };
    paid += skipped;
  }
  return waitsOf(GOAL, paid);
}
