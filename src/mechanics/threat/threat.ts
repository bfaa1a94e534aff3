// The odds of a monster's round, or of some turns of them.

import { sorted } from "../../odds/arithmetic.ts";
import { Chance } from "../../odds/chance.ts";
import { Odds } from "../../odds/odds.ts";
import { Refusal } from "../../refusal.ts";
import { type Band, Toll } from "./bands.ts";
import { EXACT } from "./exact-band.ts";
import { floating } from "./float-band.ts";
import { Ledger, type Tracking } from "./ledger.ts";
import { Moves } from "./moves.ts";
import { afflicted, essentials, type Plight, suffers, UNHARMED } from "./plight.ts";
import { type Scene, withHpToSpare } from "./scene.ts";
import { roundsByTurn } from "./speed.ts";

export interface Ending {
  readonly plight: Plight;
  readonly died: boolean;
}

export interface Prospects {
  readonly endings: Odds<Ending>;
  /** HP lost, by a hero who lives. */
  readonly damage: Odds<number> | undefined;
  /** On demand, as it takes a second pass. It is left out where that alone is too much work. */
  readonly hits: () => Odds<number> | undefined;
}

const DAMAGE: Tracking = { hits: false, hp: true };

function run<B extends Band<B>>(
  ledger: Ledger<B>,
  scenes: Odds<Scene>,
  turns?: number,
  simplified?: (plight: Plight) => Plight,
): Ledger<B> {
  for (const [scene, chance] of scenes.entries()) {
    const rounds = turns === undefined ? undefined : roundsByTurn(turns, scene.foe, scene.rules);
    ledger.follow(new Moves(scene, simplified), UNHARMED, chance, rounds);
  }
  return ledger;
}

function endingsOf<B extends Band<B>>({ ended, slain }: Ledger<B>): Odds<Ending & { readonly hits: number }> {
  const endings: [Ending & { readonly hits: number }, Chance][] = [];
  for (const branches of [ended, slain]) {
    for (const { state, hits, band } of branches.list) {
      const { plight } = state;
      endings.push([{ plight, hits, died: branches === slain || plight.end === "dead" }, band.mass()]);
    }
  }
  return Odds.proportional(endings);
}

/** The losses of HP that are survived, in any plight or in such a one. */
function survived<B extends Band<B>>(ledger: Ledger<B>, holds?: (plight: Plight) => boolean): B {
  const sum = ledger.arithmetic.empty();
  for (const { state, band } of ledger.ended.list)
    if (state.plight.end !== "dead" && (!holds || holds(state.plight))) sum.pour(band, Toll.NOTHING, Chance.ALWAYS);
  return sum;
}

function damageIn<B extends Band<B>>(ledger: Ledger<B>): Odds<number> | undefined {
  const losses = survived(ledger);
  return losses.width ? losses.odds() : undefined;
}

const hitsIn = <B extends Band<B>>(ledger: Ledger<B>): Odds<number> =>
  sorted(endingsOf(ledger).map(({ hits }) => hits));

/** Chances below these are dropped as they arise. Only the count of hits uses the coarser. */
const [FINE, COARSE] = [floating(1e-15), floating(1e-11)];

function hitsOver(turns: number, scenes: Odds<Scene>, canRunOut: boolean): Odds<number> | undefined {
  try {
    // Hits depend on HP only in that the dead take no more.
    return hitsIn(run(new Ledger(COARSE, { hits: true, hp: canRunOut }), scenes, turns, essentials));
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** One round is exact. `scenes` has one scene for each level that the monster may have. */
export function prospectsOf(scenes: Odds<Scene>, turns?: number): Prospects {
  if (turns === undefined) {
    const ledger = run(new Ledger(EXACT, DAMAGE), scenes);
    const hits = () => hitsIn(run(new Ledger(EXACT, { hits: true, hp: true }), scenes, turns, essentials));
    return { endings: endingsOf(ledger), damage: damageIn(ledger), hits };
  }
  const ledger = run(new Ledger(FINE, DAMAGE), scenes, turns);
  const canRunOut = ledger.slain.list.some(({ band }) => band.mass().toNumber() > 1e-9);
  return { endings: endingsOf(ledger), damage: damageIn(ledger), hits: () => hitsOver(turns, scenes, canRunOut) };
}

/** The HP that one round takes from a hero who has enough, unless it always kills outright. */
export const fullDamageOf = (scenes: Odds<Scene>): Odds<number> | undefined =>
  damageIn(run(new Ledger(EXACT, DAMAGE), scenes.map(withHpToSpare), undefined, essentials));

export interface RoundResult {
  /** `fatal` is a death that HP would not prevent, such as drowning. */
  readonly damage: number | "fatal";
  readonly held: boolean;
}

/** One round, exactly, at any HP, for a fight in which only HP and a grip carry over. */
export function roundOdds(scene: Scene, held: boolean): Odds<RoundResult> {
  const ledger = new Ledger(EXACT, DAMAGE);
  ledger.follow(
    new Moves(withHpToSpare(scene), essentials),
    held ? afflicted(UNHARMED, "held") : UNHARMED,
    Chance.ALWAYS,
  );
  const lived = [false, true].flatMap((isHeld) =>
    survived(ledger, (plight) => suffers(plight, "held") === isHeld)
      .cells()
      .map((cell): [RoundResult, Chance] => [{ damage: cell.low, held: isHeld }, cell.mass()]),
  );
  const death = lived.reduce((sum, [, chance]) => sum.plus(chance), Chance.NEVER).opposite;
  return Odds.proportional<RoundResult>([...lived, [{ damage: "fatal", held: false }, death]]);
}
