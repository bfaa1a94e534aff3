// How many actions a monster lasts. In floating point, as a hundred rounds of exact fractions would not be timely.
import { oncePer } from "../../lists.ts";
import { oddsOf } from "../../odds/amount.ts";
import { highest } from "../../odds/arithmetic.ts";
import { ratio } from "../../odds/chance.ts";
import type { Odds } from "../../odds/odds.ts";
import { Refusal } from "../../refusal.ts";
import type { Foe } from "../combat/foe.ts";
import type { Condition } from "./fighter.ts";
import { type Exchange, merged, mostDrained } from "./kill.ts";
import type { BlowRules } from "./rules.ts";
import { Survivors } from "./survivors.ts";

export const MOST_ACTIONS = 100;

/** With less than this left alive, the count stops. */
export const NEGLIGIBLE = 1e-13;

export interface Lasting {
  /** By the number of actions, the chance that it dies on that very one. */
  readonly chances: readonly number[];
  /** The chance that it outlasts `MOST_ACTIONS`. */
  readonly more: number;
}

const keyOf = ({ asleep, paralyzed }: Condition): number => Number(asleep) + 2 * Number(paralyzed);
const conditionFor = (key: number): Condition => ({ asleep: key % 2 === 1, paralyzed: key >= 2 });

const floats = oncePer((odds: Odds<Exchange>) => odds.weights.map((weight) => ratio(weight, odds.total)));

/** Against a monster with HP and levels to spare. It is asked once for each condition. */
export type Action = (condition: Condition) => Odds<Exchange>;

/** For one action after another, without end: the chance that it dies of that one, and that it is still alive. */
export function* deaths(
  action: Action,
  start: Condition,
  foes: Odds<Foe>,
  { sparesMaximum }: Pick<BlowRules, "sparesMaximum">,
  meter = { work: 0 },
): Generator<{ readonly died: number; readonly alive: number }> {
  const actions = new Map<number, Odds<Exchange>>();
  const actionIn = (key: number): Odds<Exchange> => {
    const known = actions.get(key) ?? merged(action(conditionFor(key)), ({ next }) => String(keyOf(next)));
    actions.set(key, known);
    return known;
  };
  const mostHp = Math.max(...foes.values.map(({ hp }) => highest(oddsOf(hp))));
  const first = new Survivors({ mostHp, sparesMaximum, meter, mostDrain: mostDrained(actionIn(keyOf(start))) });
  for (const [foe, share] of foes.entries()) first.admit(foe, share.toNumber());
  let alive = new Map([[keyOf(start), first]]);
  for (;;) {
    const next = new Map<number, Survivors>();
    let died = 0;
    for (const [key, before] of alive) {
      const exchanges = actionIn(key);
      exchanges.values.forEach(({ blows, next: condition }, i) => {
        const share = floats(exchanges)[i] ?? 0;
        const after = blows.reduce((survivors, blow) => survivors.after(blow), before);
        const gathered = next.get(keyOf(condition)) ?? new Survivors(first.limits);
        next.set(keyOf(condition), gathered.add(after, share));
        died += share * after.fallen;
      });
    }
    alive = next;
    yield { died, alive: [...alive.values()].reduce((total, survivors) => total + survivors.chance(), 0) };
  }
}

/** Only a feeble blow that drains a monster of a very high level comes near this. */
const MOST_WORK = 6e7;

export function untilDead(...[action, start, foes, rules, meter = { work: 0 }]: Parameters<typeof deaths>): Lasting {
  const chances = [0];
  for (const { died, alive } of deaths(action, start, foes, rules, meter)) {
    if (meter.work > MOST_WORK)
      throw new Refusal("This has too many ways to go for Pythia to count. Try a lower monster-level or monster-hp.");
    chances.push(died);
    if (alive <= NEGLIGIBLE) break;
    if (chances.length > MOST_ACTIONS) return { chances, more: alive };
  }
  return { chances, more: 0 };
}

/** The fewest actions that kill it with at least this chance, if `MOST_ACTIONS` do. */
export function actionsFor({ chances }: Lasting, chance: number): number | undefined {
  let total = 0;
  const count = chances.findIndex((each) => {
    total += each;
    return total >= chance - 1e-9;
  });
  return count < 0 ? undefined : count;
}

/** One that outlasts the count is taken to die on the next action. */
export const averageActions = ({ chances, more }: Lasting): number =>
  chances.reduce((total, chance, count) => total + chance * count, more * (MOST_ACTIONS + 1));
