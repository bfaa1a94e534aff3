// Charging a crystal ball (read.c recharge), and a new one (mkobj.c mksobj).

import type { Beatitude } from "../../hero/gear.ts";
import { type Amount, between, d, type Quantity } from "../../odds/amount.ts";
import type { Dice } from "../../odds/dice.ts";
import type { Outcome } from "../../odds/outcome.ts";
import { CHARGING_MESSAGES as SAYS } from "../shared/charging.ts";
import { say } from "../shared/message.ts";
import { asTheGameHasIt, type Ball, type BallRules, type Recharged } from "./rules.ts";

export type BallOutcome = Outcome<{ readonly charges: Quantity; readonly buc: Beatitude }>;

const topUp = (charges: number, gain: Amount, cap: number): Amount => gain.plus(charges).atMost(cap);

/** read.c stripspe */
const drain = ({ buc, charges }: Ball): Recharged =>
  buc === "blessed" || charges <= 0 ? { buc, charges, shows: SAYS.nothing } : { buc, charges: 0, shows: SAYS.vibrates };

export function chargeToSix(ball: Ball, source: Beatitude): Recharged {
  const { buc, charges } = ball;
  if (source === "cursed") return drain(ball);
  if (source === "blessed") return { buc, charges: 6, shows: SAYS.blue };
  return charges < 5 ? { buc, charges: charges + 1, shows: SAYS.briefly } : { buc, charges, shows: SAYS.nothing };
}

/** The source passes its own blessing or curse on to the ball. */
export function chargeToSeven(ball: Ball, source: Beatitude): Recharged {
  const { buc } = ball;
  const charges = Math.max(0, ball.charges);
  if (source === "cursed") return { buc: source, charges: 0, shows: buc === source ? SAYS.vibrates : SAYS.black };
  if (source === "blessed") return { buc: source, charges: 7, shows: buc === source ? SAYS.blue : SAYS.lightBlue };
  if (buc === "cursed") return { buc: source, charges: topUp(charges, d(1, 2), 7), shows: SAYS.amber };
  return charges < 7
    ? { buc, charges: topUp(charges, d(1, 2), 7), shows: SAYS.briefly }
    : { buc, charges, shows: SAYS.nothing };
}

export function chargeToFifty(ball: Ball, source: Beatitude): Recharged {
  const { buc, charges } = ball;
  if (source === "cursed") return drain(ball);
  if (source === "uncursed") return { buc, charges: topUp(charges, between(5, 9), 50), shows: SAYS.briefly };
  return { buc, charges: topUp(charges, between(6, charges <= 10 ? 15 : 10), 50), shows: SAYS.blue };
}

export function charge(ball: Ball, source: Beatitude, rules: BallRules): BallOutcome {
  const { charges, buc, shows } = rules.recharge(asTheGameHasIt(ball, rules), source);
  return { says: [say(shows, { item: "crystal ball" })], values: { charges, buc } };
}

export function newBall(rules: BallRules, dice: Dice): BallOutcome {
  const buc = dice.among<Beatitude>(["uncursed", "uncursed", "blessed", "cursed"]);
  return { says: [], values: { charges: rules.newCharges, buc } };
}
