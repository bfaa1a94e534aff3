// Carries the chance of every state through a monster's attacks, and keeps those in which the encounter has ended.

import { at } from "../../lists.ts";
import { oddsOf } from "../../odds/amount.ts";
import { Chance } from "../../odds/chance.ts";
import { Odds } from "../../odds/odds.ts";
import { Refusal } from "../../refusal.ts";
import type { Arithmetic, Band } from "./bands.ts";
import type { Loss, Move, Moves, State } from "./moves.ts";
import { nextTurn, type Plight } from "./plight.ts";

/** For each state, a band for each count of hits. */
export type Branches<B> = Map<State, (B | undefined)[]>;

export interface Tracking {
  readonly hits: boolean;
  readonly hp: boolean;
}

interface Priced<B> extends Move {
  /** For each loss whose odds are fixed. The first also holds the move's chance. */
  readonly bands: readonly (B | undefined)[];
}

/** In multiplications, with so many more for each band that is touched. About a quarter of a second; JSON takes two passes. */
const [MOST_WORK, WORK_PER_BAND] = [75_000_000, 100];

const NOTHING = Odds.certain(0);

export class Ledger<B extends Band<B>> {
  /** Ended with HP left, which an outright death also does. */
  readonly ended: Branches<B> = new Map();
  /** Out of HP. */
  readonly slain: Branches<B> = new Map();
  readonly whole: B;
  private readonly priced = new Map<Moves, Map<State, Priced<B>[][]>>();
  private work = 0;

  constructor(
    readonly arithmetic: Arithmetic<B>,
    private readonly tracking: Tracking,
  ) {
    this.whole = this.share(Chance.ALWAYS);
  }

  share(chance: Chance): B {
    return this.arithmetic.of(NOTHING, chance);
  }

  private band(branches: Branches<B>, state: State, hits: number): B {
    const bands = branches.get(state) ?? [];
    if (!bands.length) branches.set(state, bands);
    while (bands.length <= hits) bands.push(undefined);
    bands[hits] ??= this.arithmetic.empty();
    return bands[hits];
  }

  private pour(into: B, from: B, by: B): void {
    this.work += WORK_PER_BAND + from.width * (by.width + 2);
    if (this.work > MOST_WORK)
      throw new Refusal("turns: that fight can go too many ways to work out. Ask for fewer turns.", {
        options: ["turns"],
      });
    into.pour(from, by);
  }

  /** Adds a share of some branches to others. */
  gather(into: Branches<B>, from: Branches<B>, by = this.whole, change = (state: State): State => state): Branches<B> {
    for (const [state, bands] of from) {
      const to = change(state);
      bands.forEach((band, hits) => {
        if (band?.width) this.pour(this.band(into, to, hits), band, by);
      });
    }
    return into;
  }

  private movesFrom(moves: Moves, state: State, index: number): Priced<B>[] {
    const byState = this.priced.get(moves) ?? new Map<State, Priced<B>[][]>();
    const byIndex = byState.get(state) ?? [];
    this.priced.set(moves, byState.set(state, byIndex));
    byIndex[index] ??= moves.from(state, index).map((move) => ({
      ...move,
      bands: move.losses.map(({ damage }, i) => {
        const odds = this.tracking.hp ? damage : NOTHING;
        return odds instanceof Odds ? this.arithmetic.of(odds, i ? Chance.ALWAYS : move.chance) : undefined;
      }),
    }));
    return byIndex[index];
  }

  private hpIn({ scene }: Moves): number {
    return (this.tracking.hp && scene.you.hp) || Number.POSITIVE_INFINITY;
  }

  private bury(band: B, moves: Moves, plight: Plight, hits: number): void {
    const dead = band.cut(this.hpIn(moves));
    if (dead) this.pour(this.band(this.slain, moves.state(plight), hits), dead, this.whole);
  }

  private loseByHp(into: B, from: B, { damage }: Loss, chance: Chance, hp: number): void {
    if (damage instanceof Odds) return;
    for (const cell of from.cells()) this.pour(into, cell, this.arithmetic.of(oddsOf(damage(hp - cell.low)), chance));
  }

  private play(into: B, start: B, move: Priced<B>, moves: Moves, hits: number): void {
    const hp = this.hpIn(moves);
    let from = start;
    for (let i = 0; i < move.losses.length; i++) {
      const [loss, by, isLast] = [at(move.losses, i), move.bands[i], i === move.losses.length - 1];
      const to = isLast ? into : this.arithmetic.empty();
      if (by) this.pour(to, from, by);
      else this.loseByHp(to, from, loss, i ? Chance.ALWAYS : move.chance, hp);
      if (isLast) return;
      const spared = loss.spares && to.cut(hp);
      if (spared) this.pour(to, spared, this.arithmetic.of(Odds.certain(hp - 1), Chance.ALWAYS));
      this.bury(to, moves, loss.plight, hits);
      from = to;
    }
  }

  private attack(before: Branches<B>, moves: Moves, index: number): Branches<B> {
    const after: Branches<B> = new Map();
    for (const [state, bands] of before) {
      for (const move of this.movesFrom(moves, state, index)) {
        const more = move.landed && this.tracking.hits ? 1 : 0;
        for (let hits = 0; hits < bands.length; hits++) {
          const band = bands[hits];
          if (band?.width) this.play(this.band(after, move.to, hits + more), band, move, moves, hits + more);
        }
      }
    }
    for (const [state, bands] of after) {
      bands.forEach((band, hits) => {
        if (band) this.bury(band, moves, state.plight, hits);
        band?.trim();
      });
      const isOver = state.plight.end !== "not yet";
      if (isOver) this.gather(this.ended, new Map([[state, bands]]));
      if (isOver || !bands.some((band) => band?.width)) after.delete(state);
    }
    return after;
  }

  round(start: Branches<B>, moves: Moves): Branches<B> {
    return moves.scene.foe.monster.attacks.reduce((branches, _, index) => this.attack(branches, moves, index), start);
  }

  /** A turn in which the monster takes so many rounds. */
  turn(start: Branches<B>, moves: Moves, rounds: Odds<number>): Branches<B> {
    let going = this.gather(new Map(), start, this.whole, ({ plight }) => moves.state(nextTurn(plight)));
    const done: Branches<B> = new Map();
    for (let taken = 0; ; taken++) {
      const stops = rounds.where((n) => n >= taken).chance((n) => n === taken);
      if (stops.certain) return done.size ? this.gather(done, going) : going;
      if (stops.possible) {
        this.gather(done, going, this.share(stops));
        going = this.gather(new Map(), going, this.share(stops.opposite));
      }
      going = this.round(going, moves);
    }
  }
}
