// The odds of a fight. Given the order of moves the two sides are independent, so there is no table of both HP totals:
// it is enough to know which of your attacks kills it, how many rounds it has had by then, and what those cost you.
import { at } from "../../lists.ts";
import { explore } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import { conditionOf } from "../attack/fighter.ts";
import { type Action, deaths } from "../attack/until-dead.ts";
import type { Foe } from "../combat/foe.ts";
import { HIGHEST_LEVEL } from "../monster/hit-points.ts";
import { canHurtIt, canHurtYou, type Duel } from "./duel.ts";
import { firstTurn, type Pace, type Points, reply } from "./order.ts";
import { addTo, type Ledger, type Run, type Step, sumOf, Tally } from "./tally.ts";

export interface Outcome {
  readonly won: number;
  readonly lost: number;
  /** The chance of winning, by the HP that it costs. */
  readonly damage: Float64Array;
  /** Whether a chance of 0 means never. */
  readonly complete: boolean;
}

/** About a third of a second. */
const MOST_WORK = 90_000_000;
/** Once the fight is this unlikely to go on, it is taken to be over. */
const OVER = 1e-15;

const NOTHING_YET: Run = { low: 0, chances: Float64Array.of(1) };

function orderOf(pace: Pace, ledger: Ledger): Tally<number> {
  const states: Points[] = [];
  const indexOf = (points: Points): number => {
    const index = states.findIndex(({ yours, its }) => yours === points.yours && its === points.its);
    return index < 0 ? states.push(points) - 1 : index;
  };
  const stepsFrom = (index: number): Odds<Step<number>> =>
    explore((dice) => reply(at(states, index), pace, dice)).map(({ rounds, points }) => ({
      amount: rounds,
      state: indexOf(points),
    }));
  const starts = explore((dice) => indexOf(firstTurn(pace, dice)))
    .entries()
    .map(([state, chance]): [number, Run] => [state, { low: 0, chances: Float64Array.of(chance.toNumber()) }]);
  return new Tally(new Map(starts), stepsFrom, Infinity, ledger);
}

/** Gives the chance of losing to this foe, and tells `onWin` what each way of winning costs. */
function settle(
  duel: Duel,
  foe: Foe,
  attacks: Action,
  onWin: (run: Run, chance: number) => void,
  ledger: Ledger,
): number {
  const { melee } = duel;
  const you = new Tally(new Map([[false, NOTHING_YET]]), duel.round(foe), duel.you.hp, ledger);
  const order = orderOf(duel.pace, ledger);
  /** The chance that your killing blow comes, or would have come, after this many of its rounds. */
  const killedAfter: number[] = [];
  let [rounds, dead, lost, standing] = [0, 0, 0, 1];
  const takeRoundsUpTo = (last: number): void => {
    for (; rounds < last && ledger.work < MOST_WORK; rounds++) {
      const chance = killedAfter[rounds] ?? 0;
      if (chance) for (const run of you.runs.values()) onWin(run, chance);
      lost += chance * dead;
      dead += you.step();
    }
  };
  for (const { died, alive } of deaths(attacks, conditionOf(melee.target), Odds.certain(foe), melee.rules, ledger)) {
    for (const { low, chances } of died ? order.runs.values() : []) {
      while (killedAfter.length < low + chances.length) killedAfter.push(0);
      for (let i = 0; i < chances.length; i++)
        killedAfter[low + i] = (killedAfter[low + i] ?? 0) + died * (chances[i] ?? 0);
    }
    standing = alive;
    order.step();
    // No later blow of yours can come before these rounds, so their account is final.
    takeRoundsUpTo(order.least);
    if (standing * you.going < OVER || ledger.work >= MOST_WORK) break;
  }
  takeRoundsUpTo(killedAfter.length);
  if (standing) ledger.dropped = true;
  return lost + standing * dead;
}

export function outcomeOf(duel: Duel): Outcome | "stalemate" | "too long" {
  const [hurtsIt, hurtsYou] = [canHurtIt(duel), canHurtYou(duel)];
  if (!hurtsIt) return hurtsYou ? { won: 0, lost: 1, damage: new Float64Array(), complete: true } : "stalemate";
  if (!hurtsYou) return { won: 1, lost: 0, damage: Float64Array.of(1), complete: true };
  const ledger: Ledger = { work: 0, dropped: false };
  const damage = new Float64Array(duel.you.hp);
  // It is awake throughout, so every attack has the same odds.
  const swings = duel.melee.swings(HIGHEST_LEVEL);
  let lost = 0;
  for (const [foe, chanceOfFoe] of duel.foes.entries()) {
    const share = chanceOfFoe.toNumber();
    const onWin = ({ low, chances }: Run, chance: number): void => addTo(damage, low, chances, share * chance);
    lost += share * settle(duel, foe, () => swings, onWin, ledger);
    if (ledger.work >= MOST_WORK) return "too long";
  }
  return { won: sumOf(damage), lost, damage, complete: !ledger.dropped };
}
