// The time to reach the end of a chain of stages that can repeat themselves but never go back. In floating point.

export interface Move {
  readonly to: Stage;
  readonly chance: number;
  /** The chance that 0, 1, 2... more offerings pass before `to` begins. */
  readonly wait: readonly number[];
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
    if (to === stage || chance === 0) continue;
    leaving += chance;
    total += chance * (meanFrom(to, known) + wait.reduce((sum, share, offerings) => sum + share * offerings, 0));
  }
  if (!known.has(stage)) known.set(stage, total / leaving);
  return known.get(stage) ?? 0;
}

/** `paid` offerings are spent before `first` begins. */
export function waitsOf(first: Stage, paid: number): Waits {
  const means = new Map([[GOAL, 0]]);
  const mean = paid + meanFrom(first, means);
  const stages = [...means.keys()];
  const arrivals = stages.map(() => new Float64Array(HORIZON + 1));
  const arrivalsAt = (stage: Stage): Float64Array => arrivals[stages.indexOf(stage)] ?? new Float64Array();
  const routes = stages.map((stage) => ({
    here: arrivalsAt(stage),
    moves: stage.moves.map(({ to, chance, wait }) => ({
      there: arrivalsAt(to),
      shares: wait.map((share) => share * chance),
    })),
  }));
  arrivalsAt(first)[paid] = 1;
  const chances: number[] = [];
  for (let made = 0, done = 0; made <= HORIZON && (made <= LISTED || done < 0.9); made++) {
    for (const { here, moves } of routes) {
      const mass = here[made];
      if (!mass) continue;
      for (const { there, shares } of moves) {
        const reach = Math.min(shares.length, HORIZON - made);
        for (let i = 0; i < reach; i++) there[made + 1 + i] = (there[made + 1 + i] ?? 0) + mass * (shares[i] ?? 0);
      }
    }
    chances.push(arrivalsAt(GOAL)[made] ?? 0);
    done += chances[made] ?? 0;
  }
  return { chances, mean };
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
