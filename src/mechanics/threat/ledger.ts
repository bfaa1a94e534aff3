// Carries the chance of every state through a monster's attacks, and keeps those in which the encounter has ended.

import { oddsOf } from "../../odds/amount.ts";
import { lowest } from "../../odds/arithmetic.ts";
import { Chance } from "../../odds/chance.ts";
import { Odds } from "../../odds/odds.ts";
import { Refusal } from "../../refusal.ts";
import { type Arithmetic, type Band, Toll } from "./bands.ts";
import type { Move, Moves, State } from "./moves.ts";
import { nextTurn, type Plight } from "./plight.ts";
import type { Loss } from "./ways.ts";

/** A state that was reached after so many hits. */
export interface Branch<B> {
  readonly state: State;
  readonly hits: number;
  readonly band: B;
}

/** For each state, a branch for each count of hits. */
class Branches<B> {
  readonly list: Branch<B>[] = [];
  private readonly bands = new Map<State, (B | undefined)[]>();

  constructor(private readonly arithmetic: Arithmetic<B>) {}

  bandOf(state: State, hits: number): B {
    let bands = this.bands.get(state);
    if (!bands) {
      bands = [undefined];
      this.bands.set(state, bands);
    }
    while (bands.length <= hits) bands.push(undefined);
    const known = bands[hits];
    if (known) return known;
    const band = this.arithmetic.empty();
    bands[hits] = band;
    this.list.push({ state, hits, band });
    return band;
  }
}

export interface Tracking {
  readonly hits: boolean;
  readonly hp: boolean;
}

/** In multiplications, with so many more for each band that is touched. About a fifth of a second; JSON takes two passes. */
const [MOST_WORK, WORK_PER_BAND] = [75_000_000, 100];

/** More than any fight can take, and unlike Infinity a small integer, which keeps the bands quick. */
const HP_TO_SPARE = 2 ** 29;

export class Ledger<B extends Band<B>> {
  /** Ended with HP left, which an outright death also does. */
  readonly ended: Branches<B>;
  /** Out of HP. */
  readonly slain: Branches<B>;
  private work = 0;
  /** Those of the hero in the scene that is being followed. */
  private hp = HP_TO_SPARE;

  constructor(
    readonly arithmetic: Arithmetic<B>,
    private readonly tracking: Tracking,
  ) {
    this.ended = new Branches(arithmetic);
    this.slain = new Branches(arithmetic);
  }

  /** Follows a scene that has this chance, for one round or for turns with these odds of each number of rounds. */
  follow(moves: Moves, start: Plight, chance: Chance, turns?: readonly Odds<number>[]): void {
    this.hp = (this.tracking.hp && moves.scene.you.hp) || HP_TO_SPARE;
    const first = new Branches(this.arithmetic);
    this.pour(first.bandOf(moves.state(start), 0), this.arithmetic.whole(), Toll.NOTHING, chance);
    let going = first.list;
    if (!turns) going = this.round(going, moves);
    else for (const rounds of turns) going = this.turn(going, moves, rounds);
    this.gather(this.ended, going, Chance.ALWAYS);
  }

  private pour(into: B, from: B, toll: Toll, chance: Chance): void {
    this.work += WORK_PER_BAND + from.width * (toll.width + 2);
    if (this.work > MOST_WORK)
      throw new Refusal("turns: that fight can go too many ways to work out. Ask for fewer turns.", {
        options: ["turns"],
      });
    into.pour(from, toll, chance);
  }

  /** Adds a share of some branches to others. */
  private gather(into: Branches<B>, from: readonly Branch<B>[], share: Chance): Branch<B>[] {
    for (const { state, hits, band } of from) this.pour(into.bandOf(state, hits), band, Toll.NOTHING, share);
    return into.list;
  }

  private bury(band: B, moves: Moves, plight: Plight, hits: number): void {
    const dead = band.cut(this.hp);
    if (dead) this.pour(this.slain.bandOf(moves.state(plight), hits), dead, Toll.NOTHING, Chance.ALWAYS);
  }

  private lose(into: B, from: B, { damage }: Loss, chance: Chance, hp: number): void {
    if (!this.tracking.hp) this.pour(into, from, Toll.NOTHING, chance);
    else if (typeof damage !== "function") this.pour(into, from, damage, chance);
    else for (const cell of from.cells()) this.pour(into, cell, new Toll(oddsOf(damage(hp - cell.low))), chance);
  }

  private play(into: B, start: B, { losses, chance }: Move, moves: Moves, hits: number): void {
    const { hp } = this;
    let from = start;
    for (let i = 0; i < losses.length; i++) {
      const loss = losses[i] as Loss;
      const isLast = i === losses.length - 1;
      const to = isLast ? into : this.arithmetic.empty();
      this.lose(to, from, loss, i ? Chance.ALWAYS : chance, hp);
      if (isLast) return;
      const spared = loss.spares && to.cut(hp);
      if (spared) this.pour(to, spared, new Toll(Odds.certain(hp - 1)), Chance.ALWAYS);
      this.bury(to, moves, loss.plight, hits);
      from = to;
    }
  }

  private attack(before: readonly Branch<B>[], moves: Moves, index: number): Branch<B>[] {
    const after = new Branches(this.arithmetic);
    for (const { state, hits, band } of before) {
      for (const move of moves.from(state, index)) {
        const count = move.landed && this.tracking.hits ? hits + 1 : hits;
        this.play(after.bandOf(move.to, count), band, move, moves, count);
      }
    }
    return after.list;
  }

  /** Books the dead and the parted, and gives the branches that go on. */
  private settle(branches: readonly Branch<B>[], moves: Moves): Branch<B>[] {
    const going: Branch<B>[] = [];
    for (const branch of branches) {
      const { state, hits, band } = branch;
      this.bury(band, moves, state.plight, hits);
      band.trim();
      if (!band.width) continue;
      if (state.plight.end === "not yet") going.push(branch);
      else this.pour(this.ended.bandOf(state, hits), band, Toll.NOTHING, Chance.ALWAYS);
    }
    return going;
  }

  private round(start: Branch<B>[], moves: Moves): Branch<B>[] {
    let going = start;
    for (let index = 0; index < moves.attacks; index++) going = this.settle(this.attack(going, moves, index), moves);
    return going;
  }

  private thawed(branches: Branch<B>[], moves: Moves): Branch<B>[] {
    if (branches.every(({ state }) => !state.plight.frozen)) return branches;
    const later = new Branches(this.arithmetic);
    for (const { state, hits, band } of branches)
      this.pour(later.bandOf(moves.state(nextTurn(state.plight)), hits), band, Toll.NOTHING, Chance.ALWAYS);
    return later.list;
  }

  /** A turn in which the monster takes so many rounds, or perhaps one more. */
  private turn(start: Branch<B>[], moves: Moves, rounds: Odds<number>): Branch<B>[] {
    let going = this.thawed(start, moves);
    for (let left = lowest(rounds); left > 0; left--) going = this.round(going, moves);
    if (rounds.values.length === 1) return going;
    const stops = new Chance(rounds.weights[0] as bigint, rounds.total);
    const done = new Branches(this.arithmetic);
    this.gather(done, going, stops);
    going = this.gather(new Branches(this.arithmetic), going, stops.opposite);
    return this.gather(done, this.round(going, moves), Chance.ALWAYS);
  }
}
