// Each side's chance to hit, damage and pace, as lines of a card.
import { at, present } from "../../src/lists.ts";
import { damageOdds } from "../../src/mechanics/attack/kill.ts";
import { FATAL } from "../../src/mechanics/attack/wound.ts";
import type { Foe } from "../../src/mechanics/combat/foe.ts";
import type { Duel } from "../../src/mechanics/fight/duel.ts";
import { actsInMelee } from "../../src/mechanics/threat/round.ts";
import { ACTION } from "../../src/mechanics/threat/speed.ts";
import { oddsOf } from "../../src/odds/amount.ts";
import { highest, lowest } from "../../src/odds/arithmetic.ts";
import type { Odds } from "../../src/odds/odds.ts";
import { mean, percentile } from "../../src/odds/spread.ts";
import type { Field } from "../../src/reply/card.ts";
import { decimal, percent, span } from "../../src/reply/numbers.ts";
import { counted } from "../../src/words.ts";
import { aimsOf, aimText } from "../threat/wording.ts";

/** The monster whose figures are shown, where its level is drawn. */
export function middleFoe({ foes }: Duel): Foe {
  const level = percentile(
    foes.map((foe) => foe.level),
    50,
  );
  return foes.values.find((foe) => foe.level === level) ?? at(foes.values, 0);
}

const paceText = (points: Odds<number>): string =>
  `${counted(Number((mean(points) / ACTION).toFixed(2)), "move")} a turn`;

/** Misses count as 0. */
function damageText(damage: Odds<number>): string {
  const outright = damage.chance((n) => n === FATAL);
  return present([
    !outright.certain && `${decimal(mean(damage.where((n) => n !== FATAL)))} damage a move`,
    outright.possible && `${percent(outright)} to kill outright`,
  ]).join(", ");
}

export function yourSide(duel: Duel): Field {
  const { melee, pace } = duel;
  const { main, off } = melee.fighter;
  const aims = present([main, !melee.rules.sharesRoll && off]).map((hand) => percent(melee.aim(hand).chance));
  const damage = damageText(damageOdds(melee.swings(middleFoe(duel).level)));
  return { label: "You", text: `${aims.join(" and ")} to hit, ${damage}, ${paceText(pace.yours)}` };
}

/** `damage` is that of one round, with `FATAL` for a death that HP would not prevent. */
export function itsSide(duel: Duel, damage: Odds<number>): Field {
  const { attacks } = duel.it.monster;
  if (!attacks.some(actsInMelee)) return { label: "It", text: "no attack in melee" };
  const scene = duel.scene(middleFoe(duel));
  const aim = aimText(scene, aimsOf(duel.foes.map(duel.scene), scene)).replace(/^A/, "a");
  return { label: "It", text: [aim, damageText(damage), paceText(duel.pace.its)].join(", ") };
}

export const roundDamage = (duel: Duel): Odds<number> =>
  duel
    .round(middleFoe(duel))(false)
    .map(({ amount }) => (amount === "fatal" ? FATAL : amount));

export function itsHp({ foes }: Duel): Field {
  const hps = foes.values.map(({ hp }) => oddsOf(hp));
  const [least, most] = [Math.min(...hps.map(lowest)), Math.max(...hps.map(highest))];
  const average = foes.entries().reduce((sum, [{ hp }, share]) => sum + share.toNumber() * mean(oddsOf(hp)), 0);
  const levels = foes.values.map(({ level }) => level);
  const hp = least === most ? span(least, most) : `about ${Math.round(average)}`;
  return { label: "Its HP", text: `${hp}, at level ${span(Math.min(...levels), Math.max(...levels))}` };
}
