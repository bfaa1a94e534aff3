import { between, d } from "../../odds/amount.ts";
import { allMarked, byGame } from "../shared/by-game.ts";
import { RECHARGE_MESSAGES } from "./messages.ts";
import type { RechargeRules } from "./rules.ts";
import { slashem } from "./variants/slashem.ts";
import { blastByCharges, blastByHitPoints } from "./wand.ts";

const v343: RechargeRules = {
  wishLimit: 3,
  mostCharges: 127,
  fickleWands: [],
  blast: blastByHitPoints,
  explodes: RECHARGE_MESSAGES.explodesOld,
  refill: d(1, 5),
};

const v367: RechargeRules = {
  ...v343,
  fickleWands: ["wand of nothing"],
  blast: blastByCharges,
  explodes: RECHARGE_MESSAGES.explodes,
  softens: true,
};

export const recharging = byGame<RechargeRules>(
  { topic: "recharging", messages: { "Scroll of charging": Object.values(RECHARGE_MESSAGES) } },
  allMarked<RechargeRules>("checked", {
    "3.4.3": v343,
    "3.6.7": v367,
    "5.0.0": { ...v367, wishLimit: 1, mostCharges: 99, refill: between(2, 6) },
    slashem: { ...v343, ...slashem },
  }),
);
