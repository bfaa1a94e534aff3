import type { Asked } from "../../src/ask/listen.ts";
import { allOf, either, examplesOf, firstOf, not, number, numberBy } from "../../src/ask/listen.ts";

const SPELLED_DIPS: readonly (readonly [RegExp, number])[] = [
  [/\btwice\b/, 2],
  [/\bthrice\b/, 3],
  [/\bhalf a dozen\b/, 6],
  [/\ba dozen\b/, 12],
];

const ASKS_THE_TERMS = /\b(what|which|min|minimum) (level|lvl|xl)\b|\brequire|\b(have|need) to be\b/;
/** The hero's level bears on no other dip of a long sword. */
const DIPS_AT_A_LEVEL = /^(?!.*\b(potion|water|oil|pool|moat))(?=.*\bdip).*\b(xl|level|lvl) ?\d/;

export const asked: Asked = {
  examples: examplesOf(`
    chance of Excalibur per dip
    odds of getting Excalibur from a fountain
    can I dip for Excalibur
    how likely is Excalibur in 10 dips
    how do I get Excalibur
    should I dip my long sword in the fountain at level 5
    can I dip a long sword at level 6
    is it safe to dip for Excalibur
    can a neutral <role> make Excalibur
    how many dips for Excalibur as a lawful <role>
    what can go wrong dipping a long sword in a fountain
    chance of a water demon or a wish while dipping for Excalibur
    chance that the Lady of the Lake gives me Excalibur
    dipping for Excalibur on dungeon level 4
  `),
  needs: [
    /\bexcal|\bxcal|long ?sword/,
    /\bdip|\bdunk|fountain|chance|odds|likely|\b(get|make|getting|need)\b|lady/,
    either(/\bexcal|\bxcal/, /fountain/, DIPS_AT_A_LEVEL),
    either(not(ASKS_THE_TERMS), /\d|chance|odds|likely/),
  ],
  hears: {
    dips: firstOf(
      number(/(\d+) (?:more )?(?:dips|dunks|times|tries|attempts|goes)\b/),
      ({ rest }) => SPELLED_DIPS.find(([pattern]) => pattern.test(rest))?.[1],
    ),
    depth: numberBy("dlvl|dl|depth|dungeon level"),
    status: allOf({ cursed: /\bcursed (\S+ )?(long|sword)/, rustproof: /rustproof/ }),
  },
  verdict: { ignores: "chaotic water demon wish rust moccasin nymph hit reached dunk dunking" },
};
