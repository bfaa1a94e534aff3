// The odds of a monster's round, or of some turns of them.

import { range } from "../../lists.ts";
import { sorted } from "../../odds/arithmetic.ts";
import { Chance } from "../../odds/chance.ts";
import { Odds } from "../../odds/odds.ts";
import { Refusal } from "../../refusal.ts";
import { type Band, EXACT, floating } from "./bands.ts";
import { type Branches, Ledger } from "./ledger.ts";
import { Moves } from "./moves.ts";
import { afflicted, essentials, type Plight, suffers, UNHARMED } from "./plight.ts";
import type { Scene } from "./scene.ts";
import { roundsOn } from "./speed.ts";

export interface Ending {
  readonly plight: Plight;
  readonly died: boolean;
}

export interface Prospects {
  readonly endings: Odds<Ending>;
  /** HP lost, by a hero who lives. */
  readonly damage: Odds<number> | undefined;
  /** On demand: over many turns it is the costliest, and it is left out where it alone is too much work. */
  readonly hits: () => Odds<number> | undefined;
}

const whole = (plight: Plight): Plight => plight;

function run<B extends Band<B>>(
  ledger: Ledger<B>,
  scenes: Odds<Scene>,
  turns: number | undefined,
  simplified = whole,
  start = UNHARMED,
): Ledger<B> {
  for (const [scene, chance] of scenes.entries()) {
    const moves = new Moves(scene, simplified);
    let going: Branches<B> = new Map([[moves.state(start), [ledger.share(chance)]]]);
    if (turns === undefined) going = ledger.round(going, moves);
    for (const turn of range(1, turns ?? 0)) going = ledger.turn(going, moves, roundsOn(turn, scene.foe, scene.rules));
    ledger.gather(ledger.ended, going);
  }
  return ledger;
}

function endingsOf<B extends Band<B>>({ ended, slain }: Ledger<B>): Odds<Ending & { readonly hits: number }> {
  const listed = (branches: Branches<B>, isSlain: boolean) =>
    [...branches].flatMap(([{ plight }, bands]) =>
      bands.flatMap((band, hits) =>
        band?.width ? [[{ plight, hits, died: isSlain || plight.end === "dead" }, band.mass()] as const] : [],
      ),
    );
  return Odds.proportional([...listed(ended, false), ...listed(slain, true)]);
}

/** Each loss of HP that is survived in such a plight, with its chance. */
function survived<B extends Band<B>>(ledger: Ledger<B>, holds = (_: Plight): boolean => true): [number, Chance][] {
  const sum = ledger.arithmetic.empty();
  for (const [{ plight }, bands] of ledger.ended) {
    if (plight.end === "dead" || !holds(plight)) continue;
    for (const band of bands) if (band) sum.pour(band, ledger.whole);
  }
  return sum.cells().map((cell) => [cell.low, cell.mass()]);
}

function prospectsIn<B extends Band<B>>(ledger: Ledger<B>): Prospects {
  const [endings, losses] = [endingsOf(ledger), survived(ledger)];
  return {
    endings,
    damage: losses.length ? Odds.proportional(losses) : undefined,
    hits: () => sorted(endings.map(({ hits }) => hits)),
  };
}

/** Chances below these are dropped as they arise. Only the count of hits uses the coarser. */
const [FINE, COARSE] = [floating(1e-15), floating(1e-11)];

/** One round is exact. `scenes` has one scene for each level that the monster may have. */
export function prospectsOf(scenes: Odds<Scene>, turns?: number): Prospects {
  if (turns === undefined) return prospectsIn(run(new Ledger(EXACT, { hits: true, hp: true }), scenes, turns));
  const ledger = run(new Ledger(FINE, { hits: false, hp: true }), scenes, turns);
  // Hits depend on HP only in that the dead take no more.
  const hp = [...ledger.slain.values()].some(([band]) => band && band.mass().toNumber() > 1e-9);
  return {
    ...prospectsIn(ledger),
    hits: () => {
      try {
        return prospectsIn(run(new Ledger(COARSE, { hits: true, hp }), scenes, turns, essentials)).hits();
      } catch (error) {
        if (error instanceof Refusal) return undefined;
        throw error;
      }
    },
  };
}

export interface RoundResult {
  readonly damage: number | "fatal";
  readonly held: boolean;
}

/**
 * One round, exactly, for a fight in which only HP and a grip carry over. Leave `you.hp` out and the odds hold at any
 * HP: `fatal` is then a death that HP would not prevent, such as drowning.
 */
export function roundOdds(scene: Scene, held: boolean): Odds<RoundResult> {
  const start = held ? afflicted(UNHARMED, "held") : UNHARMED;
  const ledger = run(new Ledger(EXACT, { hits: false, hp: true }), Odds.certain(scene), undefined, essentials, start);
  const lived = [false, true].flatMap((isHeld) =>
    survived(ledger, (plight) => suffers(plight, "held") === isHeld).map(([damage, chance]): [RoundResult, Chance] => [
      { damage, held: isHeld },
      chance,
    ]),
  );
  const death = lived.reduce((sum, [, chance]) => sum.plus(chance), Chance.NEVER).opposite;
  return Odds.proportional<RoundResult>([...lived, [{ damage: "fatal", held: false }, death]]);
}
