// The odds of a fight. Given the order of moves the two sides are independent, so there is no table of both HP totals:
// it is enough to know which of your attacks kills it, how many rounds it has had by then, and what those cost you.
import { at } from "../../lists.ts";
import { explore } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import { conditionOf } from "../attack/fighter.ts";
import { type Action, deaths } from "../attack/until-dead.ts";
import type { Foe } from "../combat/foe.ts";
import { HIGHEST_LEVEL } from "../monster/hit-points.ts";
import type { FloatBand } from "../threat/float-band.ts";
import { canHurtIt, canHurtYou, type Duel } from "./duel.ts";
import { firstTurn, type Pace, type Points, reply } from "./order.ts";
import { type Ledger, type Step, Tally } from "./tally.ts";

export interface Outcome {
  readonly won: number;
  readonly lost: number;
  /** The chance of winning, by the HP that it costs. */
  readonly damage: Float64Array;
  /** Whether a chance of 0 means never. */
  readonly complete: boolean;
}

/** Under a fifth of a second, so that comparing four games stays within one. */
const MOST_WORK = 50_000_000;
/** Once the fight is this unlikely to go on, it is taken to be over. */
const OVER = 1e-15;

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
  return new Tally(
    explore((dice) => indexOf(firstTurn(pace, dice))),
    stepsFrom,
    Infinity,
    ledger,
  );
}

/** Gives the chance of losing to this foe, and tells `onWin` what each way of winning costs. */
function settle(
  duel: Duel,
  foe: Foe,
  attacks: Action,
  onWin: (cost: FloatBand, chance: number) => void,
  ledger: Ledger,
): number {
  const { melee } = duel;
  const you = new Tally(Odds.certain(false), duel.round(foe), duel.you.hp, ledger);
  const order = orderOf(duel.pace, ledger);
  /** The chance that your killing blow comes, or would have come, after this many of its rounds. */
  const killedAfter: number[] = [];
  let [rounds, dead, lost, standing] = [0, 0, 0, 1];
  const takeRoundsUpTo = (last: number): void => {
    for (; rounds < last && ledger.work < MOST_WORK; rounds++) {
      const chance = killedAfter[rounds] ?? 0;
      if (chance) for (const cost of you.bands.values()) onWin(cost, chance);
      lost += chance * dead;
      dead += you.step();
    }
  };
  for (const { died, alive } of deaths(attacks, conditionOf(melee.target), Odds.certain(foe), melee.rules, ledger)) {
    for (const band of died ? order.bands.values() : []) {
      while (killedAfter.length < band.low + band.width) killedAfter.push(0);
      band.addTo(killedAfter, died);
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
    const onWin = (cost: FloatBand, chance: number): void => cost.addTo(damage, share * chance);
    lost += share * settle(duel, foe, () => swings, onWin, ledger);
    if (ledger.work >= MOST_WORK) return "too long";
  }
  return { won: damage.reduce((sum, chance) => sum + chance, 0), lost, damage, complete: !ledger.dropped };
}
