import { type RandomRules, rne, rnz, roundedBend, truncatedBend } from "./random.ts";

const v343: RandomRules = { luckBend: truncatedBend, rne, rnz };
const v367: RandomRules = { ...v343, luckBend: roundedBend };

export const RANDOM = { "3.4.3": v343, "3.6.7": v367, "5.0.0": v367, slashem: v343 } as const;
