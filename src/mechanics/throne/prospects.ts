// The exact odds of many sits. Only base Luck carries over to anything that is counted.

import { type Chain, repeat } from "../../odds/chain.ts";
import { Chance } from "../../odds/chance.ts";
import { explore } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import { type Effect, type Sit, type Sitter, sit, type ThroneRules, worstDamage } from "./sit.ts";

/** Base Luck while the sitting goes on, and a word once it is over. */
type State = number | string;

const isOver = (state: State): boolean => typeof state === "string";

/** Without this the weights of a long chain grow by half with each link. */
const reduced = (odds: Odds<State>): Odds<State> =>
  Odds.proportional(odds.entries().map(([state, chance]) => [state, chance.reduced()]));

/** Luck can fall and rise again without end, so each state in turn is replaced by where it leads. */
function inTheEnd({ start, step }: Chain<State>): Odds<State> {
  const moves = new Map<State, Odds<State>>();
  const visit = (state: State): void => {
    if (isOver(state) || moves.has(state)) return;
    const next = step(state);
    moves.set(state, next);
    next.values.forEach(visit);
  };
  visit(start);
  let exits = Odds.certain(start);
  for (const state of [...moves.keys()].reverse()) {
    const leaving = reduced((moves.get(state) ?? exits).where((to) => to !== state));
    const skip = (to: State): Odds<State> => (to === state ? leaving : Odds.certain(to));
    moves.delete(state);
    for (const [from, next] of moves) if (next.values.includes(state)) moves.set(from, next.flatMap(skip));
    exits = leaving;
  }
  return exits;
}

export interface Prospects {
  readonly first: Odds<Sit>;
  /** The chance that it comes at least once. */
  readonly ever: (effect: Effect) => Chance;
  /** For a hero who rests back to these HP before each sit. */
  readonly death: (hp: number) => Chance;
  readonly gone: () => Chance;
  readonly finalLuck: () => Odds<number>;
  readonly sitsMade: (most: number) => Odds<number>;
}

export function prospectsOf(sitter: Sitter, rules: ThroneRules): Prospects {
  const known = new Map<number, Odds<Sit>>();
  const sitAt = (luck: number): Odds<Sit> => {
    const odds = known.get(luck) ?? explore((dice) => sit({ ...sitter, luck }, rules, dice));
    known.set(luck, odds);
    return odds;
  };
  const chain = (after: (sit: Sit) => State): Chain<State> => ({
    start: sitter.luck,
    step: (luck) => sitAt(Number(luck)).map(after),
    keyOf: (state) => `${typeof state} ${state}`,
    isOver,
  });
  const run = (sits: Chain<State>): Odds<State> =>
    sitter.sits === "all" ? inTheEnd(sits) : repeat(sits, sitter.sits).map(([state]) => state);
  const ends = (after: (sit: Sit) => State): Odds<State> => run(chain(after));
  const untilGone = ({ gone, luck }: Sit): State => (gone ? "gone" : luck);
  const fate = (one: Sit, hp: number): Odds<State> => {
    const worst = worstDamage(one.effect, sitter);
    if (worst < hp) return Odds.certain(untilGone(one));
    return Odds.yesOrNo(Chance.of(worst - hp + 1, worst)).map((dies) => (dies === "yes" ? "dead" : untilGone(one)));
  };
  return {
    death: (hp) =>
      run({ ...chain(untilGone), step: (luck) => sitAt(Number(luck)).flatMap((one) => fate(one, hp)) }).chance(
        (end) => end === "dead",
      ),
    first: sitAt(sitter.luck),
    ever: (effect) => ends((one) => (one.effect === effect ? "came" : untilGone(one))).chance((end) => end === "came"),
    gone: () => ends(untilGone).chance(isOver),
    finalLuck: () => ends(({ gone, luck }) => (gone ? String(luck) : luck)).map(Number),
    sitsMade: (most) => repeat(chain(untilGone), most).map(([, sits]) => sits),
  };
}
