import { RANDOM } from "../random/games.ts";
import { alignedFirst, alignedIfAny, byArtifacts, bySkill, oneIn } from "./gifts.ts";
import type { GodRules } from "./rules.ts";

const v343: GodRules = {
  random: RANDOM["3.4.3"],
  gifts: { oneIn: oneIn(10), usualTimeout: byArtifacts, draw: alignedFirst },
  wrath: {
    wisdomDrained: 1,
    keepsLongerTimeout: false,
    curseMayTakeIntrinsic: false,
    minionsAfterSmiting: { atHighAltar: 3, elsewhere: 0 },
  },
};

const v367: GodRules = { ...v343, random: RANDOM["3.6.7"], gifts: { ...v343.gifts, draw: alignedIfAny } };

const v500: GodRules = {
  random: RANDOM["5.0.0"],
  gifts: { ...v367.gifts, oneIn: oneIn(6), draw: bySkill },
  wrath: { ...v367.wrath, keepsLongerTimeout: true, curseMayTakeIntrinsic: true },
};

const slashem: GodRules = {
  ...v343,
  random: RANDOM.slashem,
  wrath: { ...v343.wrath, wisdomDrained: 3, minionsAfterSmiting: { atHighAltar: 8, elsewhere: 4 } },
};

export const GODS = { "3.4.3": v343, "3.6.7": v367, "5.0.0": v500, slashem } as const;
