// Every way in which an attack can go once it acts.

import { at, groupBy } from "../../lists.ts";
import { oddsOf, type Quantity } from "../../odds/amount.ts";
import { sorted } from "../../odds/arithmetic.ts";
import { Chance } from "../../odds/chance.ts";
import { explore } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import type { Attack } from "../../tables/rows.ts";
import { Toll } from "./bands.ts";
import { type Beat, type Plight, plightKey } from "./plight.ts";
import { act } from "./round.ts";
import type { Scene } from "./scene.ts";

export interface Loss extends Omit<Beat, "damage"> {
  readonly damage: Toll | ((hpLeft: number) => Quantity);
}

export interface Way {
  readonly chance: Chance;
  readonly losses: readonly Loss[];
}

export const plainLoss = (plight: Plight, damage: Toll): Loss[] => [{ plight, damage, spares: false, sates: false }];

function lossesOf(beats: readonly Beat[]): Loss[] {
  const losses: Loss[] = [];
  for (const { plight, damage, spares, sates } of beats)
    losses.push({ plight, damage: typeof damage === "function" ? damage : new Toll(oddsOf(damage)), spares, sates });
  return losses;
}

/** Ways that differ only in their damage have the same likeness. */
function likeness([beats]: [Beat[], Chance]): Beat[] | number {
  const { plight, damage } = at(beats, 0);
  return beats.length > 1 || typeof damage === "function" ? beats : plightKey(plight);
}

function merged(alike: [Beat[], Chance][]): Way {
  const [beats, chance] = at(alike, 0);
  if (alike.length === 1) return { chance: chance.reduced(), losses: lossesOf(beats) };
  const damage = Odds.proportional(alike).flatMap((each) => oddsOf(at(each, 0).damage as Quantity));
  return {
    chance: alike.reduce((sum, [, share]) => sum.plus(share), Chance.NEVER).reduced(),
    losses: plainLoss(at(beats, 0).plight, new Toll(sorted(damage))),
  };
}

export function waysOf(scene: Scene, attack: Attack, plight: Plight): Way[] {
  const all = explore((dice) => act(scene, attack, plight, dice));
  if (all.values.length === 1) return [{ chance: Chance.ALWAYS, losses: lossesOf(at(all.values, 0)) }];
  return Array.from(groupBy(all.entries(), likeness).values(), merged);
}
