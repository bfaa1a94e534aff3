// SLASH'EM's own steps in mhitu.c hitmu and gazemu, and weapon.c hitval.

import type { Rank } from "../../../hero/skills.ts";
import { d } from "../../../odds/amount.ts";
import { canMove, frozenFor, physical } from "../blows.ts";
import { blowDice, dose, softened } from "../damage.ts";
import { GAZES, usually } from "../gaze.ts";
import { afflicted, hurt, killed, parted, suffers } from "../plight.ts";
import type { Effect, ThreatRules } from "../scene.ts";

const SKILL_AIM: Readonly<Record<Rank, number>> = {
  unskilled: -4,
  basic: 0,
  skilled: 1,
  expert: 2,
  master: 3,
  "grand master": 4,
};

const NOT_FOR_MELEE = ["polearm", "lance", "dart", "shuriken", "boomerang"];

/** It tries `tries` times in `outOf`, and then mostly looks the wrong way. */
const searching =
  (tries: number, outOf: number, effect: Effect): Effect =>
  (strike) => {
    const { you, plight, dice } = strike;
    const finds = !plight.gazeSpent && dice.chance(tries, outOf * 4 * (you.status.has("invisible") ? 3 : 1));
    return finds ? effect(strike) : hurt(plight);
  };

const strangling: Effect = (strike) => {
  const { attack, foe, you, plight } = strike;
  const isChoked = attack.how === "hug" && foe.monster.name === "rope golem" && suffers(plight, "held");
  return isChoked && you.status.has("breathless")
    ? hurt(plight, softened(strike, blowDice(strike).halvedUp()))
    : physical(strike);
};

export const slashem: Partial<ThreatRules> = {
  armorCut: (ac) => (ac < -10 ? d(1, Math.floor((-ac - 10) / 5) + 1).atMost(10) : undefined),
  skillAim: (skill) => SKILL_AIM[skill],
  bash: ({ item: { kind = "", skill = "" } }) =>
    ["launcher", "ammunition"].includes(kind) || NOT_FOR_MELEE.includes(skill) ? d(1, 2) : undefined,
  blows: { physical: strangling },
  gazes: {
    ...GAZES,
    poison: usually((strike) => (strike.you.status.has("poison") ? hurt(strike.plight) : dose(strike, 0))),
    paralysis: usually((strike) => {
      const { you, plight, dice } = strike;
      const freezes = canMove(strike) && !you.status.has("free-action");
      return hurt(freezes ? frozenFor(plight, dice.pick(d(1, 4).odds()), "awake") : plight);
    }),
    teleport: usually(({ plight }) => hurt(parted(afflicted(plight, "teleported")))),
    // This sleep is dated turn 1, so a blow can end it at once.
    sleep: searching(2, 3, ({ you, plight, dice }) =>
      you.status.has("sleep") || you.status.has("helpless")
        ? hurt(plight)
        : hurt(frozenFor(plight, dice.pick(d(1, 10).odds()), "sound")),
    ),
    physical: searching(2, 3, ({ plight }) => hurt(plight, d(3, 8))),
    death: searching(3, 4, ({ you, plight }) => (you.status.has("magic-resistance") ? hurt(plight) : killed(plight))),
  },
};
