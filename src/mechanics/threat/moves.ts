// Every way in which one attack can go from where the hero stands, worked out once for each state.

import { at, groupBy } from "../../lists.ts";
import { oddsOf, type Quantity } from "../../odds/amount.ts";
import { sorted } from "../../odds/arithmetic.ts";
import { Chance } from "../../odds/chance.ts";
import { explore } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import { chanceToLand } from "./aim.ts";
import { type Beat, type Plight, plightKey } from "./plight.ts";
import { act, advanced, approachOf, FRESH, isPinned, type Progress, progressKey } from "./round.ts";
import type { Scene } from "./scene.ts";

export interface State {
  readonly plight: Plight;
  readonly progress: Progress;
}

export interface Loss extends Omit<Beat, "damage"> {
  readonly damage: Odds<number> | ((hpLeft: number) => Quantity);
}

interface Way {
  readonly chance: Chance;
  readonly losses: readonly Loss[];
}

export interface Move extends Way {
  readonly landed: boolean;
  readonly to: State;
}

const NOTHING = Odds.certain(0);

const lossOf = ({ damage, ...beat }: Beat): Loss => ({
  ...beat,
  damage: typeof damage === "function" ? damage : oddsOf(damage),
});

/** Ways that differ only in their damage become one. */
function merged(ways: Odds<Beat[]>): Way[] {
  const groups = groupBy(ways.entries(), ([beats]) => {
    const { plight, damage } = at(beats, 0);
    return beats.length > 1 || typeof damage === "function" ? beats : plightKey(plight);
  });
  return [...groups.values()].map((group) => {
    const [beats, chance] = at(group, 0);
    if (group.length === 1) return { chance: chance.reduced(), losses: beats.map(lossOf) };
    const damage = Odds.proportional(group).flatMap((each) => oddsOf(at(each, 0).damage as Quantity));
    return {
      chance: group.reduce((sum, [, share]) => sum.plus(share), Chance.NEVER).reduced(),
      losses: [{ plight: at(beats, 0).plight, damage: sorted(damage) }],
    };
  });
}

function kept<T>(known: Map<string, T>, key: string, compute: () => T): T {
  const value = known.get(key) ?? compute();
  known.set(key, value);
  return value;
}

export class Moves {
  private readonly states = new Map<string, State>();
  private readonly ways = new Map<string, Way[]>();
  private readonly aims = new Map<string, Chance>();

  /** `simplified` forgets what the caller will not ask about, so that more states merge. */
  constructor(
    readonly scene: Scene,
    private readonly simplified: (plight: Plight) => Plight,
  ) {}

  /** Equal states are the same object. */
  state(full: Plight, progress: Progress = FRESH): State {
    const plight = this.simplified(full);
    return kept(this.states, plightKey(plight) + progressKey(progress), () => ({ plight, progress }));
  }

  from({ plight, progress }: State, index: number): Move[] {
    const { scene } = this;
    const pinned = isPinned(scene, plight, progress, index);
    const approach = approachOf(scene, plight, progress, index);
    const acts =
      approach === "rolled"
        ? kept(this.aims, `${index} ${pinned} ${progress.rolls}`, () =>
            chanceToLand(scene, index, pinned, progress.rolls),
          )
        : Chance.when(approach !== "idle");
    const move = ({ chance, losses }: Way, share: Chance, landed: boolean): Move => {
      const { plight: after, sates = false } = at(losses, losses.length - 1);
      const next = advanced(scene, { ...progress, pinned }, index, { approach, landed, sates });
      return { chance: chance.times(share), losses, landed, to: this.state(after, next) };
    };
    const afterHit = progress.streak > 0;
    const ways = acts.possible
      ? kept(this.ways, `${index} ${afterHit} ${plightKey(plight)}`, () =>
          merged(explore((dice) => act(scene, plight, index, afterHit, dice))),
        )
      : [];
    const moves = ways.map((way) => move(way, acts, approach !== "unaimed"));
    if (acts.certain) return moves;
    return [...moves, move({ chance: Chance.ALWAYS, losses: [{ plight, damage: NOTHING }] }, acts.opposite, false)];
  }
}
