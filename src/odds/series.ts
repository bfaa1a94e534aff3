// A try that is made again and again, where each can change the next.
import type { Quantity } from "./amount.ts";
import { type Chain, endOf, type Most, repeat } from "./chain.ts";
import type { Chance } from "./chance.ts";
import { type Dice, explore, type Rule } from "./dice.ts";
import type { Odds } from "./odds.ts";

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

export interface Procedure<Made, State> {
  readonly start: Rule<State>;
  once(state: State, dice: Dice): Made;
  /** For a state that is an object: the odds take those with the same key as one. */
  keyOf?(state: State): string | number;
}

/** A state, as the odds know it. */
interface Stage<Made> {
  readonly state?: unknown;
  moves?: Odds<Move<Made>>;
}

interface Move<Made> {
  readonly made: Made;
  readonly to: Stage<Made>;
}

const [OVER, FOUND]: readonly [Stage<never>, Stage<never>] = [{}, {}];

export class Series<Event extends string, Made extends Try<Event> = Try<Event>> {
  private readonly begin: Stage<Made> = {};
  private readonly stages = new Map<unknown, Stage<Made>>();
  private readonly chances = new Map<string, Chance>();

  constructor(
    private readonly procedure: Procedure<Made, unknown>,
    readonly most: Most,
  ) {}

  private stageOf(state: unknown): Stage<Made> {
    if (state === undefined) return OVER;
    const key = this.procedure.keyOf?.(state) ?? state;
    const stage = this.stages.get(key) ?? { state };
    this.stages.set(key, stage);
    return stage;
  }

  private movesFrom(stage: Stage<Made>): Odds<Move<Made>> {
    stage.moves ??=
      stage === this.begin
        ? explore(this.procedure.start).flatMap((state) => this.movesFrom(this.stageOf(state)))
        : explore((dice) => {
            const made = this.procedure.once(stage.state, dice);
            return { made, to: this.stageOf(made.next) };
          });
    return stage.moves;
  }

  get first(): Odds<Made> {
    return this.movesFrom(this.begin).map(({ made }) => made);
  }

  /** The tries, up to one that is wanted. */
  private until(isWanted: (made: Made) => boolean): Chain<Stage<Made>> {
    return {
      start: this.begin,
      step: (stage) => this.movesFrom(stage).map(({ made, to }) => (isWanted(made) ? FOUND : to)),
      isOver: (stage) => stage === OVER || stage === FOUND,
    };
  }

  private atLeastOnce(isWanted: (made: Made) => boolean): Chance {
    if (this.most === 1) return this.movesFrom(this.begin).chance(({ made }) => isWanted(made));
    return endOf(this.until(isWanted), this.most).chance((stage) => stage === FOUND);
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
    const moves = [...this.stages.values()].flatMap((stage) => stage.moves?.values ?? []);
    const lines = new Set(moves.flatMap(({ made }) => made.says));
    return [...lines].map((line) => [line, this.atLeastOnce(({ says }) => says.includes(line))]);
  }

  /** How many tries are made, out of `most`. */
  made(most: number): Odds<number> {
    const tries = this.until(() => false);
    return repeat(tries, most).map(([, count]) => count);
  }

  /** Where a number ends that each try may change. */
  tracking(start: number, change: (before: number, made: Made) => number): Odds<number> {
    const places = new Map<Stage<Made>, number>();
    const tries: Chain<readonly [Stage<Made>, number]> = {
      start: [this.begin, start],
      step: ([stage, n]) => this.movesFrom(stage).map(({ made, to }) => [to, change(n, made)]),
      keyOf: ([stage, n]) => {
        if (!places.has(stage)) places.set(stage, places.size);
        return `${places.get(stage)} ${n}`;
      },
      isOver: ([stage]) => stage === OVER,
    };
    return endOf(tries, this.most).map(([, n]) => n);
  }

  play(dice: Dice): Made[] {
    const played: Made[] = [];
    let state = this.procedure.start(dice);
    while (state !== undefined && played.length !== this.most) {
      const made = this.procedure.once(state, dice);
      played.push(made);
      state = made.next;
    }
    return played;
  }
}
