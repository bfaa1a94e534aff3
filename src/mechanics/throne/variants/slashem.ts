import { Chance } from "../../../odds/chance.ts";
import type { ThroneRules } from "../sit.ts";

/** sit.c dosit, and the cap of attrib.c change_luck */
export const slashem: Partial<ThroneRules> = {
  grants: (luck) => Chance.when(luck >= 7),
  consoled: (luck) => Math.min(10, luck + 5),
};
