// The time to reach the end of a chain of stages that can repeat themselves but never go back. In floating point.
import { at, clamp } from "../../lists.ts";
import { convolved } from "../../odds/fourier.ts";

export interface Move {
  readonly to: Stage;
  readonly chance: number;
  /** The chance that 0, 1, 2... more offerings pass before `to` begins. */
  readonly wait: Float64Array;
}

export interface Stage {
  readonly moves: Move[];
}

export const GOAL: Stage = { moves: [] };

/** Offerings are listed one by one up to here, and followed no further than the horizon. */
export const LISTED = 300;
export const HORIZON = 20_000;

export interface Waits {
  /** The chance that exactly this many offerings reach the goal. It runs past LISTED only until 90% is covered. */
  readonly chances: readonly number[];
  /** Solved, not summed, so it holds beyond the horizon. */
  readonly mean: number;
}

function meanFrom(stage: Stage, known: Map<Stage, number>): number {
  let [leaving, total] = [0, 1];
  for (const { to, chance, wait } of known.has(stage) ? [] : stage.moves) {
    if (chance === 0) continue;
    if (to !== stage) leaving += chance;
    const onward = to === stage ? 0 : meanFrom(to, known);
    total += chance * (onward + wait.reduce((sum, share, offerings) => sum + share * offerings, 0));
  }
  if (!known.has(stage)) known.set(stage, total / leaving);
  return known.get(stage) ?? 0;
}

/** Adds to the first arrivals at a stage all the later returns to it. */
function addReturns(here: Float64Array, stage: Stage): void {
  const loops = stage.moves.filter(({ to }) => to === stage);
  const back = new Float64Array(Math.max(0, ...loops.map(({ wait }) => wait.length)));
  for (const { chance, wait } of loops)
    for (const [i, share] of wait.entries()) back[i] = (back[i] ?? 0) + chance * share;
  for (let made = 1; made < here.length; made++) {
    let sum = 0;
    for (let i = Math.min(made, back.length) - 1; i >= 0; i--) sum += (back[i] ?? 0) * (here[made - 1 - i] ?? 0);
    here[made] = (here[made] ?? 0) + sum;
  }
}

/** The chance that each number of offerings up to `most` reaches the goal. A stage comes before all that it leads to. */
function chancesUpTo(most: number, stages: readonly Stage[]): Float64Array {
  const arrivals = new Map(stages.map((stage) => [stage, new Float64Array(most + 1)]));
  const arrivalsAt = (stage: Stage): Float64Array => arrivals.get(stage) ?? new Float64Array();
  arrivalsAt(at(stages, 0))[0] = 1;
  for (const stage of stages) {
    const here = arrivalsAt(stage);
    addReturns(here, stage);
    for (const { to, chance, wait } of stage.moves) {
      if (to === stage || chance === 0) continue;
      const [there, waited] = [arrivalsAt(to), convolved(here, wait, LISTED)];
      for (let made = 1; made <= most; made++) there[made] = (there[made] ?? 0) + chance * (waited[made - 1] ?? 0);
    }
  }
  return arrivalsAt(GOAL);
}

/** `paid` offerings are spent before `first` begins. */
export function waitsOf(first: Stage, paid: number): Waits {
  const means = new Map([[GOAL, 0]]);
  const onward = meanFrom(first, means);
  const mean = paid + onward;
  const stages = [...means.keys()].reverse();
  // Three times the mean nearly always covers 90%, and most camps end far short of the horizon.
  for (let most = clamp(Math.ceil(paid + 3 * onward), LISTED, HORIZON); ; most = Math.min(4 * most, HORIZON)) {
    const chances = new Array<number>(Math.min(paid, most + 1)).fill(0);
    let done = 0;
    for (const chance of paid > most ? [] : chancesUpTo(most - paid, stages)) {
      done += chance;
      if (chances.push(chance) > LISTED && done >= 0.9) return { chances, mean };
    }
    if (most === HORIZON) return { chances, mean };
  }
}

/** The fewest offerings that reach the goal this often, if that is within the horizon. */
export function offeringsFor({ chances }: Waits, share: number): number | undefined {
  let done = 0;
  const found = chances.findIndex((chance) => {
    done += chance;
    return done >= share - 1e-12;
  });
  return found < 0 ? undefined : found;
}
