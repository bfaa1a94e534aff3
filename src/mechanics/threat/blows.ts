// What a blow does once it has landed: mhitu.c hitmu, or in 5.0.0 uhitm.c mhitm_ad_*.

import { d } from "../../odds/amount.ts";
import { hasTrait } from "../../tables/rows.ts";
import { blowDice, dose, fatalOr, halvedFor, plainBlow, softened, withWeapon } from "./damage.ts";
import {
  type Affliction,
  afflicted,
  type Beat,
  changed,
  hurt,
  killed,
  type Plight,
  parted,
  suffers,
} from "./plight.ts";
import type { DefenderStatus, Effect, Strike } from "./scene.ts";

const LEAST_INT = 3;

export const isCancelled = ({ foe }: Strike): boolean => foe.status.has("cancelled");

const getsPast = (strike: Strike): boolean =>
  !isCancelled(strike) && strike.dice.happens(strike.rules.pastMc(strike.you.mc));

/** One time in `oneIn`, if neither magic cancellation nor the hero's protection stops it. */
const takesHold = (strike: Strike, oneIn: number, stoppedBy?: DefenderStatus): boolean =>
  !(stoppedBy && strike.you.status.has(stoppedBy)) && getsPast(strike) && strike.dice.chance(1, oneIn);

const harmless = ({ plight }: Strike): Beat[] => hurt(plight);

const blowThat = (strike: Strike, affliction: Affliction, happens: boolean): Beat[] =>
  plainBlow(strike, happens ? afflicted(strike.plight, affliction) : strike.plight);

export const canMove = ({ you, plight }: Strike): boolean => !plight.frozen && !you.status.has("helpless");

export const frozenFor = (plight: Plight, turns: number, sleep: Plight["sleep"]): Plight =>
  changed(afflicted(plight, "paralyzed"), { frozen: Math.max(plight.frozen, turns), sleep });

export const physical: Effect = (strike) => {
  const { attack, foe, you, plight, dice } = strike;
  if (attack.how === "weapon" && foe.weapon)
    return hurt(plight, softened(strike, withWeapon(blowDice(strike), foe.weapon, strike)));
  if (attack.how !== "hug" || suffers(plight, "held") || dice.chance(1, 2)) return plainBlow(strike);
  return you.status.has("oilskin") ? harmless(strike) : blowThat(strike, "held", true);
};

const element =
  (resistance: DefenderStatus): Effect =>
  (strike) =>
    takesHold(strike, 1, resistance) ? plainBlow(strike) : harmless(strike);

const acid: Effect = (strike) =>
  !isCancelled(strike) && !strike.you.status.has("acid") && strike.dice.chance(1, 3)
    ? plainBlow(strike)
    : harmless(strike);

const poison: Effect = (strike) =>
  takesHold(strike, 8, "poison") ? dose(strike, softened(strike, blowDice(strike))) : plainBlow(strike);

const drainLife: Effect = (strike) => {
  const { you, plight } = strike;
  if (!takesHold(strike, 3, "drain")) return plainBlow(strike);
  if (you.level - plight.drained <= 1) return killed(plight);
  const drained = changed(plight, { drained: plight.drained + 1 });
  return [{ plight: drained, damage: you.levelHp, spares: true, sates: false }, ...plainBlow(strike, drained)];
};

const freezing =
  (oneIn: number, stoppedBy: DefenderStatus, sleep: Plight["sleep"]): Effect =>
  (strike) =>
    canMove(strike) && takesHold(strike, oneIn, stoppedBy)
      ? plainBlow(strike, frozenFor(strike.plight, strike.dice.pick(d(1, 10).odds()), sleep))
      : plainBlow(strike);

const petrification: Effect = (strike) => {
  const { you, plight, dice } = strike;
  const isOpen = !isCancelled(strike) && !you.status.has("petrification") && !suffers(plight, "stoning");
  const starts = isOpen && dice.chance(1, you.status.has("new-moon") ? 3 : 30);
  return starts ? hurt(afflicted(plight, "stoning")) : plainBlow(strike);
};

const slime: Effect = (strike) => {
  if (!getsPast(strike)) return plainBlow(strike);
  return strike.you.status.has("unchanging") ? harmless(strike) : blowThat(strike, "slimed", true);
};

const wrap: Effect = (strike) => {
  const { foe, you, plight, dice } = strike;
  if (suffers(plight, "held"))
    return foe.status.has("in-water") && !you.status.has("breathless") ? killed(plight) : plainBlow(strike);
  const grabs = !isCancelled(strike) && !you.status.has("oilskin") && dice.chance(1, 10);
  return grabs ? blowThat(strike, "held", true) : harmless(strike);
};

const stun: Effect = (strike) => {
  if (isCancelled(strike) || !strike.dice.chance(1, 4)) return plainBlow(strike);
  const half = blowDice(strike).halvedDown();
  return hurt(afflicted(strike.plight, "stunned"), softened(strike, half));
};

const confusion: Effect = (strike) =>
  !isCancelled(strike) && strike.dice.chance(1, 4) ? hurt(afflicted(strike.plight, "confused")) : harmless(strike);

const eatBrain: Effect = (strike) => {
  const { you, plight, dice, rules } = strike;
  if (you.status.has("helmet") && dice.chance(7, 8)) return plainBlow(strike);
  const bite = halvedFor(strike, blowDice(strike));
  const spare = you.int - plight.intLost - LEAST_INT;
  if (spare <= 0) return killed(plight);
  const eaten = changed(plight, { intLost: plight.intLost + Math.min(spare, dice.among([1, 2])) });
  if (rules.afterBrain !== "again")
    return [...hurt(plight, bite), { plight: eaten, damage: 0, spares: false, sates: dice.happens(rules.afterBrain) }];
  const figure = dice.pick(bite.odds());
  return [...hurt(plight, figure), ...hurt(eaten, softened(strike, figure))];
};

const death: Effect = (strike) => {
  const { you, plight, dice, rules } = strike;
  if (dice.chance(1, 4)) return harmless(strike);
  return !you.status.has("magic-resistance") && dice.chance(3, 15)
    ? fatalOr(rules.deathTouch, plight)
    : plainBlow(strike);
};

const woundLegs: Effect = (strike) =>
  isCancelled(strike) || (strike.you.status.has("boots") && strike.dice.chance(4, 5))
    ? harmless(strike)
    : plainBlow(strike);

const stealItem: Effect = (strike) => {
  const { foe, plight, dice } = strike;
  if (!isCancelled(strike)) return hurt(parted(afflicted(plight, "stolen")));
  // A cancelled charmer mostly gives up and teleports away.
  return !hasTrait(foe.monster, "animal") && dice.chance(2, 3) ? hurt(parted(plight)) : plainBlow(strike);
};

const stealGold: Effect = (strike) =>
  plainBlow(strike, isCancelled(strike) ? strike.plight : parted(afflicted(strike.plight, "stolen")));

const teleport: Effect = (strike) => {
  if (!getsPast(strike)) return plainBlow(strike);
  const plight = parted(afflicted(strike.plight, "teleported"));
  if (!strike.rules.teleportSpares || strike.you.hp === undefined) return plainBlow(strike, plight);
  const factor = strike.you.status.has("half-physical") ? 2 : 1;
  // With half physical damage the game's test is one short, so a blow of just twice the HP left still kills.
  const spared = (n: number, hp: number): number =>
    (factor === 2 ? Math.trunc((n - 1) / 2) : n) >= hp ? (hp - 1) * factor : n;
  return hurt(plight, (hp) =>
    softened(
      strike,
      blowDice(strike).map(`spared${hp}x${factor}`, (n) => spared(n, hp)),
    ),
  );
};

const EFFECTS: Readonly<Record<string, Effect>> = {
  ...{ physical, acid, poison, petrification, slime, wrap, stun, confusion, death, teleport },
  fire: element("fire"),
  cold: element("cold"),
  shock: element("shock"),
  "dexterity poison": poison,
  "constitution poison": poison,
  "drain life": drainLife,
  paralysis: freezing(3, "free-action", "awake"),
  tickle: freezing(3, "free-action", "awake"),
  sleep: freezing(5, "sleep", "fresh"),
  lycanthropy: (strike) => blowThat(strike, "lycanthropy", takesHold(strike, 4)),
  stick: (strike) => blowThat(strike, "held", getsPast(strike)),
  disease: (strike) => (strike.you.status.has("sickness") ? harmless(strike) : blowThat(strike, "sick", true)),
  pestilence: (strike) => blowThat(strike, "sick", !strike.you.status.has("sickness")),
  blind: ({ plight }) => hurt(afflicted(plight, "blinded")),
  "drain energy": harmless,
  "drain intelligence": eatBrain,
  "wound legs": woundLegs,
  "steal item": stealItem,
  "charm and steal": stealItem,
  "steal gold": stealGold,
};

export const blow: Effect = (strike) => {
  const { effect } = strike.attack;
  return (strike.rules.blows[effect] ?? EFFECTS[effect] ?? plainBlow)(strike);
};
