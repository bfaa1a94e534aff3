// Options that describe an item.

import { looseBeatitude } from "../../ask/listen.ts";
import type { Beatitude } from "../../hero/gear.ts";
import { BEATITUDES } from "../../hero/gear.ts";
import { choice } from "../kinds.ts";
import type { Option } from "../option.ts";

const ALIASES = { blessed: ["b", "holy"], uncursed: ["u", "uc", "unc"], cursed: ["c", "unholy"] } as const;

export const beatitude = (of: string): Option<Beatitude, true> =>
  choice(`Whether the ${of} is blessed, uncursed or cursed`, BEATITUDES, ALIASES)
    .phrase((buc) => `${buc} ${of}`)
    .default("uncursed")
    .hears(looseBeatitude((name) => name.toLowerCase().includes(of)));
