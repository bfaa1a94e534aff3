// Options that describe an item.
import { choice } from "../command/kinds.ts";
import type { Option } from "../command/option.ts";
import { BEATITUDES, type Beatitude } from "../mechanics/hero.ts";

const ALIASES = { blessed: ["b", "holy"], uncursed: ["u", "uc", "unc"], cursed: ["c", "unholy"] } as const;

export const beatitude = (of: string): Option<Beatitude, true> =>
  choice(`Whether the ${of} is blessed, uncursed or cursed`, BEATITUDES, ALIASES)
    .phrase((buc) => `${buc} ${of}`)
    .default("uncursed")
    .hears(({ rest }) => /\b(blessed|uncursed|cursed)\b/.exec(rest)?.[1]);
