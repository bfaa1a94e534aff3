// A try that is made again and again, where each can change the next: exact odds without listing every history.
import type { Quantity } from "./amount.ts";
import { repeat } from "./chain.ts";
import { Chance } from "./chance.ts";
import { type Dice, explore, type Rule } from "./dice.ts";
import type { Odds } from "./odds.ts";

/** How many tries at most. With "all" they go on until one ends the series. */
export type Most = number | "all";

export interface Try<Event extends string = string, State = unknown> {
  readonly outcome: Event;
  /** What came of it besides. */
  readonly also?: readonly Event[];
  readonly says: readonly string[];
  readonly damage?: Quantity;
  /** Missing when no further try can be made. */
  readonly next?: State;
}

export const brought = <Event extends string>({ outcome, also }: Try<Event>, event: Event): boolean =>
  outcome === event || Boolean(also?.includes(event));

export interface Procedure<Event extends string, State> {
  readonly start: Rule<State>;
  /** States are plain data. For "all", a state that was left must never come back. */
  once(state: State, dice: Dice): Try<Event, State>;
}

/** Stand beside the states' keys, which are JSON. */
const [BEGIN, OVER, FOUND] = ["begin", "over", "found"];

interface Move<Event extends string> extends Try<Event> {
  readonly to: string;
}

export class Series<Event extends string> {
  private readonly states = new Map<string, unknown>();
  private readonly moves = new Map<string, Odds<Move<Event>>>();
  private readonly chances = new Map<string, Chance>();

  constructor(
    private readonly procedure: Procedure<Event, unknown>,
    readonly most: Most,
  ) {}

  private keyOf(state: unknown): string {
    if (state === undefined) return OVER;
    const key = JSON.stringify(state);
    this.states.set(key, state);
    return key;
  }

  private movesFrom(key: string): Odds<Move<Event>> {
    const known =
      this.moves.get(key) ??
      (key === BEGIN
        ? explore(this.procedure.start).flatMap((state) => this.movesFrom(this.keyOf(state)))
        : explore((dice) => {
            const made = this.procedure.once(this.states.get(key), dice);
            return { ...made, to: this.keyOf(made.next) };
          }));
    this.moves.set(key, known);
    return known;
  }

  get first(): Odds<Try<Event>> {
    return this.movesFrom(BEGIN);
  }

  /** Follows the tries until one is wanted or none is left. */
  private until(isWanted: (made: Try<Event>) => boolean, most: number): Odds<readonly [string, number]> {
    const step = (key: string): Odds<string> => this.movesFrom(key).map((move) => (isWanted(move) ? FOUND : move.to));
    return repeat({ start: BEGIN, step, keyOf: String, isOver: (key) => key === OVER || key === FOUND }, most);
  }

  /** A try that changes nothing is simply made again, so only the others count. */
  private eventually(isWanted: (made: Try<Event>) => boolean): Chance {
    const known = new Map([
      [FOUND, Chance.ALWAYS],
      [OVER, Chance.NEVER],
    ]);
    const from = (key: string): Chance => {
      const chance =
        known.get(key) ??
        this.movesFrom(key)
          .map((move) => (isWanted(move) ? FOUND : move.to))
          .where((to) => to !== key)
          .entries()
          .reduce((sum, [to, share]) => sum.plus(share.times(from(to))), Chance.NEVER)
          .reduced();
      known.set(key, chance);
      return chance;
    };
    return from(BEGIN);
  }

  private atLeastOnce(isWanted: (made: Try<Event>) => boolean): Chance {
    if (this.most === "all") return this.eventually(isWanted);
    return this.until(isWanted, this.most).chance(([key]) => key === FOUND);
  }

  /** The chance that any of these comes at least once. */
  ever(...events: readonly Event[]): Chance {
    const key = events.join();
    const chance = this.chances.get(key) ?? this.atLeastOnce((made) => events.some((event) => brought(made, event)));
    this.chances.set(key, chance);
    return chance;
  }

  /** Each line that can be printed, with the chance that it is at least once. */
  lines(): [string, Chance][] {
    // Reaches every state that the tries can.
    this.atLeastOnce(() => false);
    const lines = new Set([...this.moves.values()].flatMap(({ values }) => values.flatMap(({ says }) => says)));
    return [...lines].map((line) => [line, this.atLeastOnce(({ says }) => says.includes(line))]);
  }

  /** How many tries are made, out of `most`. */
  made(most: number): Odds<number> {
    return this.until(() => false, most).map(([, tries]) => tries);
  }

  /** How often an event comes in `most` tries. */
  times(event: Event, most: number): Odds<number> {
    return repeat<readonly [key: string, count: number]>(
      {
        start: [BEGIN, 0],
        step: ([key, count]) => this.movesFrom(key).map((move) => [move.to, count + Number(brought(move, event))]),
        keyOf: String,
        isOver: ([key]) => key === OVER,
      },
      most,
    ).map(([[, count]]) => count);
  }

  play(dice: Dice): Try<Event>[] {
    const played: Try<Event>[] = [];
    let state = this.procedure.start(dice);
    while (state !== undefined && played.length !== this.most) {
      const made = this.procedure.once(state, dice);
      played.push(made);
      state = made.next;
    }
    return played;
  }
}
