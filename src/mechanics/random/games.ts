import { growingBy, ONE_IN_X, type RandomRules, rnz, roundedBend, truncatedBend } from "./random.ts";

const v343: RandomRules = { luckBend: truncatedBend, ...growingBy(ONE_IN_X) };
const v367: RandomRules = { ...v343, luckBend: roundedBend };
const slashthem: RandomRules = { ...v343, rnz: (x, level) => rnz(x, level).atLeast(1) };
const xnethack: RandomRules = { ...v367, ...growingBy({ ...ONE_IN_X, cap: () => 10 }) };
const unnethack: RandomRules = { ...v343, ...growingBy({ ...ONE_IN_X, chance: (x) => [2, x + 2] }) };

export const RANDOM = {
  "3.4.3": v343,
  "3.6.7": v367,
  "5.0.0": v367,
  slashem: v343,
  slashthem,
  xnethack,
  evilhack: v367,
  hackem: v367,
  splicehack: v367,
  unnethack,
  dnethack: v343,
  notdnethack: v343,
  notnotdnethack: v343,
  brass: v343,
} as const;
