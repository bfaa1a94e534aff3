// A running total in floating point: the damage that you have taken, or the rounds that the monster has had.
import { groupBy } from "../../lists.ts";
import type { Odds } from "../../odds/odds.ts";

/** One step from a state, such as being held or not. */
export interface Step<State> {
  readonly amount: number | "fatal";
  readonly state: State;
}

/** The chances of `low`, `low + 1` and so on. */
export interface Run {
  readonly low: number;
  readonly chances: Float64Array;
}

/** A total this unlikely is dropped, which keeps a run as narrow as the square root of its steps. */
const NEGLIGIBLE = 1e-18;
/** What making a run costs, in multiplications. */
const OVERHEAD = 600;

/** What the tallies of one answer have done between them. */
export interface Ledger {
  /** Multiplications. */
  work: number;
  /** Whether anything was dropped, so that a chance of 0 is no proof. */
  dropped: boolean;
}

interface Move<State> {
  readonly to: State;
  readonly amounts: Int32Array;
  readonly chances: Float64Array;
}

interface Moves<State> {
  readonly fatal: number;
  readonly moves: readonly Move<State>[];
}

function movesOf<State>(steps: Odds<Step<State>>): Moves<State> {
  const going = steps.entries().filter(([{ amount }]) => amount !== "fatal");
  const moves = [...groupBy(going, ([{ state }]) => state)].map(([to, alike]) => {
    const merged = new Map<number, number>();
    for (const [{ amount }, chance] of alike) merged.set(+amount, (merged.get(+amount) ?? 0) + chance.toNumber());
    const amounts = Int32Array.from(merged.keys()).sort();
    return { to, amounts, chances: Float64Array.from(amounts, (amount) => merged.get(amount) ?? 0) };
  });
  return { fatal: steps.chance(({ amount }) => amount === "fatal").toNumber(), moves };
}

export function sumOf(chances: Float64Array, from = 0): number {
  let sum = 0;
  for (let i = from; i < chances.length; i++) sum += chances[i] ?? 0;
  return sum;
}

export function addTo(sums: Float64Array, offset: number, chances: Float64Array, factor: number): void {
  for (let i = 0; i < chances.length; i++) sums[offset + i] = (sums[offset + i] ?? 0) + factor * (chances[i] ?? 0);
}

export class Tally<State extends string | number | boolean> {
  /** The chance that the total has neither reached the limit nor met a fatal step. */
  going = 1;
  private readonly known = new Map<State, Moves<State>>();

  constructor(
    public runs: ReadonlyMap<State, Run>,
    private readonly stepsFrom: (state: State) => Odds<Step<State>>,
    private readonly limit: number,
    private readonly ledger: Ledger,
  ) {}

  /** The least total that is still possible. */
  get least(): number {
    let least = Infinity;
    for (const { low } of this.runs.values()) least = Math.min(least, low);
    return least;
  }

  /** Takes one step, and gives the chance that this very step ended it. */
  step(): number {
    const arrivals = new Map<State, [Run, Move<State>][]>();
    let ended = 0;
    for (const [state, run] of this.runs) {
      const { fatal, moves } = this.movesFrom(state);
      if (fatal) ended += fatal * sumOf(run.chances);
      for (const move of moves) arrivals.set(move.to, [...(arrivals.get(move.to) ?? []), [run, move]]);
    }
    const runs = new Map<State, Run>();
    this.going = 0;
    for (const [state, sources] of arrivals) {
      const { low, chances } = this.joined(sources);
      const room = Math.max(0, Math.min(chances.length, this.limit - low));
      ended += sumOf(chances, room);
      const run = this.trimmed({ low, chances }, room);
      this.going += sumOf(run.chances);
      if (run.chances.length) runs.set(state, run);
    }
    this.runs = runs;
    return ended;
  }

  private movesFrom(state: State): Moves<State> {
    const moves = this.known.get(state) ?? movesOf(this.stepsFrom(state));
    this.known.set(state, moves);
    return moves;
  }

  private joined(sources: readonly [Run, Move<State>][]): Run {
    let [low, end] = [Infinity, -Infinity];
    for (const [run, { amounts }] of sources) {
      low = Math.min(low, run.low + (amounts[0] ?? 0));
      end = Math.max(end, run.low + run.chances.length + (amounts.at(-1) ?? 0));
    }
    const sums = new Float64Array(end - low);
    for (const [run, { amounts, chances }] of sources) {
      for (let i = 0; i < amounts.length; i++)
        addTo(sums, run.low + (amounts[i] ?? 0) - low, run.chances, chances[i] ?? 0);
      this.ledger.work += OVERHEAD + (amounts.length + 2) * run.chances.length;
    }
    return { low, chances: sums };
  }

  private trimmed({ low, chances }: Run, room: number): Run {
    const drops = (i: number): boolean => {
      const chance = chances[i] ?? 0;
      if (chance > 0 && chance < NEGLIGIBLE) this.ledger.dropped = true;
      return chance < NEGLIGIBLE;
    };
    let [from, to] = [0, room];
    while (from < to && drops(from)) from++;
    while (from < to && drops(to - 1)) to--;
    return { low: low + from, chances: chances.subarray(from, to) };
  }
}
