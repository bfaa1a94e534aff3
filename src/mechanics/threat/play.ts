// One playing of a monster's rounds, by the same moves that give the odds.

import { at } from "../../lists.ts";
import { oddsOf } from "../../odds/amount.ts";
import type { Dice } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import type { Attack } from "../../tables/rows.ts";
import { Moves } from "./moves.ts";
import { nextTurn, type Plight, UNHARMED } from "./plight.ts";
import { approachOf } from "./round.ts";
import type { Scene } from "./scene.ts";
import { roundsByTurn } from "./speed.ts";
import type { Ending } from "./threat.ts";

export interface Played extends Ending {
  readonly hits: number;
  readonly lost: number;
  /** Each attack that was tried. A gaze or an explosion neither lands nor misses. */
  readonly tries: readonly { readonly attack: Attack; readonly missed: boolean; readonly lost: number }[];
}

const isOver = ({ died, plight }: Played): boolean => died || plight.end !== "not yet";

function playRound(before: Played, moves: Moves, dice: Dice): Played {
  const { foe, you } = moves.scene;
  const hp = you.hp ?? Number.POSITIVE_INFINITY;
  let [played, state] = [before, moves.state(before.plight)];
  for (const [index, attack] of foe.monster.attacks.entries()) {
    if (isOver(played)) break;
    const approach = approachOf(moves.scene, state.plight, state.progress, index);
    const move = dice.pick(Odds.proportional(moves.from(state, index).map((each) => [each, each.chance])));
    let { lost } = played;
    let plight: Plight = at(move.losses, 0).plight;
    for (const loss of move.losses) {
      if (lost >= hp) break;
      plight = loss.plight;
      lost += dice.pick(typeof loss.damage === "function" ? oddsOf(loss.damage(hp - lost)) : loss.damage.odds);
      if (loss.spares) lost = Math.min(lost, hp - 1);
    }
    const tried = { attack, missed: approach === "rolled" && !move.landed, lost: lost - played.lost };
    played = {
      ...{ plight, lost, died: lost >= hp || plight.end === "dead" },
      hits: played.hits + Number(move.landed),
      tries: approach === "idle" ? played.tries : [...played.tries, tried],
    };
    state = move.to;
  }
  return played;
}

export function play(scenes: Odds<Scene>, turns: number | undefined, dice: Dice): Played {
  const scene = dice.pick(scenes);
  const moves = new Moves(scene);
  let played: Played = { plight: UNHARMED, died: false, hits: 0, lost: 0, tries: [] };
  if (turns === undefined) return playRound(played, moves, dice);
  for (const rounds of roundsByTurn(turns, scene.foe, scene.rules)) {
    played = { ...played, plight: nextTurn(played.plight) };
    for (let left = dice.pick(rounds); left > 0; left--) played = playRound(played, moves, dice);
  }
  return played;
}
