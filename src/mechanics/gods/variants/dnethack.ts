// In dNetHack each god has an anger of their own, and reaches into Gehennom: pray.c angrygods.
import { totalLuck } from "../../../hero/derive.ts";
import { clamp } from "../../../lists.ts";
import { godOf } from "../standing.ts";
import { dieOf, FACES, severity, type WrathRules } from "../wrath.ts";

const STRAYED = -3;

/** Another god's anger is 1: that of the offense in hand. */
export const ownGrudge: typeof severity = (offense, god) => {
  if (god === godOf(offense.alignment)) return severity(offense, god);
  const luck = totalLuck(offense);
  return 3 - (luck > 0 || offense.record <= STRAYED ? Math.trunc(luck / 3) : luck);
};

export const wrathInDnethack = (parent: WrathRules): WrathRules => ({
  ...parent,
  avenger: (offended) => offended,
  die: (offense, god) => dieOf(FACES, clamp(ownGrudge(offense, god), 1, FACES.length)),
  minionsAfterSmiting: { atHighAltar: 5, elsewhere: 0 },
});
