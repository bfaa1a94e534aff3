// A running total in floating point: the damage that you have taken, or the rounds that the monster has had.
import { unique } from "../../lists.ts";
import { sorted } from "../../odds/arithmetic.ts";
import type { Odds } from "../../odds/odds.ts";
import { Toll } from "../threat/bands.ts";
import { FloatBand } from "../threat/float-band.ts";

/** One step from a state, such as being held or not. */
export interface Step<State> {
  readonly amount: number | "fatal";
  readonly state: State;
}

/** A total this unlikely is dropped, which keeps a band as narrow as the square root of its steps. */
const NEGLIGIBLE = 1e-18;
/** What making a band costs, in multiplications. */
const OVERHEAD = 600;

const emptyBand = (): FloatBand => new FloatBand(NEGLIGIBLE);

/** What the tallies of one answer have done between them. */
export interface Ledger {
  /** Multiplications. */
  work: number;
  /** Whether anything was dropped, so that a chance of 0 is no proof. */
  dropped: boolean;
}

interface Moves<State> {
  readonly fatal: number;
  readonly moves: readonly { readonly to: State; readonly chance: number; readonly toll: Toll }[];
}

function movesOf<State>(steps: Odds<Step<State>>): Moves<State> {
  const states = unique(steps.values.filter(({ amount }) => amount !== "fatal").map(({ state }) => state));
  const moves = states.map((to) => {
    const leadsThere = ({ amount, state }: Step<State>): boolean => amount !== "fatal" && state === to;
    const amounts = steps.where(leadsThere).map(({ amount }) => Number(amount));
    return { to, chance: steps.chance(leadsThere).toNumber(), toll: new Toll(sorted(amounts)) };
  });
  return { fatal: steps.chance(({ amount }) => amount === "fatal").toNumber(), moves };
}

export class Tally<State extends string | number | boolean> {
  /** The chance that the total has neither reached the limit nor met a fatal step. */
  going = 1;
  bands = new Map<State, FloatBand>();
  private readonly known = new Map<State, Moves<State>>();

  constructor(
    starts: Odds<State>,
    private readonly stepsFrom: (state: State) => Odds<Step<State>>,
    private readonly limit: number,
    private readonly ledger: Ledger,
  ) {
    for (const [state, chance] of starts.entries()) this.bands.set(state, emptyBand().single(0, chance.toNumber()));
  }

  /** The least total that is still possible. */
  get least(): number {
    let least = Infinity;
    for (const { low } of this.bands.values()) least = Math.min(least, low);
    return least;
  }

  /** Takes one step, and gives the chance that this very step ended it. */
  step(): number {
    const bands = new Map<State, FloatBand>();
    let ended = 0;
    for (const [state, band] of this.bands) {
      const { fatal, moves } = this.movesFrom(state);
      if (fatal) ended += fatal * band.sum();
      for (const { to, chance, toll } of moves) {
        const into = bands.get(to) ?? emptyBand();
        bands.set(to, into);
        into.add(band, toll, chance);
        this.ledger.work += OVERHEAD + (toll.odds.values.length + 2) * band.width;
      }
    }
    this.going = 0;
    for (const [state, band] of bands) {
      ended += band.cut(this.limit)?.sum() ?? 0;
      if (band.trim()) this.ledger.dropped = true;
      this.going += band.sum();
      if (!band.width) bands.delete(state);
    }
    this.bands = bands;
    return ended;
  }

  private movesFrom(state: State): Moves<State> {
    const moves = this.known.get(state) ?? movesOf(this.stepsFrom(state));
    this.known.set(state, moves);
    return moves;
  }
}
