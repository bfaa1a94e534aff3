// The states of an encounter, and the moves that lead on from each, worked out once.

import { at } from "../../lists.ts";
import { Chance } from "../../odds/chance.ts";
import type { Attack } from "../../tables/rows.ts";
import { type Aim, aimIn, chanceToLand } from "./aim.ts";
import { Toll } from "./bands.ts";
import { type Plight, plightKey } from "./plight.ts";
import { advanced, approachOf, attackAt, FRESH, isPinned, type Progress, progressKey } from "./round.ts";
import type { Scene } from "./scene.ts";
import { plainLoss, type Way, waysOf } from "./ways.ts";

/** What all the states with one plight share. */
interface Known {
  readonly plight: Plight;
  readonly states: Map<number, State>;
  readonly ways: { readonly attack: Attack; readonly ways: readonly Way[] }[];
}

export interface State {
  readonly plight: Plight;
  readonly progress: Progress;
  readonly known: Known;
  /** By attack, as far as they are worked out. */
  readonly moves: (readonly Move[] | undefined)[];
}

export interface Move extends Way {
  readonly landed: boolean;
  readonly to: State;
}

const isAlike = (a: Attack, b: Attack): boolean => a.how === b.how && a.effect === b.effect && a.dice === b.dice;

export class Moves {
  /** How many attacks make a round. */
  readonly attacks: number;
  private readonly aim: Aim;
  private readonly plights = new Map<number, Known>();

  /** `simplified` forgets what the caller will not ask about, so that more states merge. */
  constructor(
    readonly scene: Scene,
    private readonly simplified?: (plight: Plight) => Plight,
  ) {
    this.attacks = scene.foe.monster.attacks.length;
    this.aim = aimIn(scene);
  }

  /** Equal states are the same object. */
  state(full: Plight, progress: Progress = FRESH): State {
    const known = this.knownOf(this.simplified ? this.simplified(full) : full);
    const key = progressKey(progress);
    let state = known.states.get(key);
    if (!state) {
      state = { plight: known.plight, progress, known, moves: new Array(this.attacks) };
      known.states.set(key, state);
    }
    return state;
  }

  from(state: State, index: number): readonly Move[] {
    state.moves[index] ??= this.workOut(state, index);
    return state.moves[index];
  }

  private knownOf(plight: Plight): Known {
    const key = plightKey(plight);
    let known = this.plights.get(key);
    if (!known) {
      known = { plight, states: new Map(), ways: [] };
      this.plights.set(key, known);
    }
    return known;
  }

  private ways(known: Known, attack: Attack): readonly Way[] {
    for (const each of known.ways) if (isAlike(each.attack, attack)) return each.ways;
    const ways = waysOf(this.scene, attack, known.plight);
    known.ways.push({ attack, ways });
    return ways;
  }

  private workOut({ plight, progress, known }: State, index: number): Move[] {
    const { scene } = this;
    const pinned = isPinned(scene, plight, progress, index);
    const approach = approachOf(scene, plight, progress, index);
    const acts =
      approach === "rolled" ? chanceToLand(this.aim, index, pinned, progress) : Chance.when(approach !== "idle");
    const moves: Move[] = [];
    if (acts.possible) {
      const landed = approach !== "unaimed";
      for (const { chance, losses } of this.ways(known, attackAt(scene, index, progress.streak > 0))) {
        const { plight: after, sates } = at(losses, losses.length - 1);
        const to = this.state(after, advanced(scene, progress, index, { approach, pinned, landed, sates }));
        moves.push({ chance: chance.times(acts), losses, landed, to });
      }
    }
    if (!acts.certain) {
      const to = this.state(
        plight,
        advanced(scene, progress, index, { approach, pinned, landed: false, sates: false }),
      );
      moves.push({ chance: acts.opposite, losses: plainLoss(plight, Toll.NOTHING), landed: false, to });
    }
    return moves;
  }
}
