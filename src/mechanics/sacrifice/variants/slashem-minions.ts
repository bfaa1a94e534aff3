// The tame minion that a SLASH'EM god sends: minion.c lawful_minion, neutral_minion and chaotic_minion.

import type { Alignment } from "../../../hero/hero.ts";
import { at, clamp, range } from "../../../lists.ts";
import { Odds } from "../../../odds/odds.ts";

/** The species for each rank, weakest first. A `|` parts species that are equally likely. */
const ranks = (list: string): string[][] => list.split(", ").map((rank) => rank.split("|"));

const IMPS = "dretch|imp|lemure|quasit|rutterkin";

interface Host {
  /** How far the hero's level may be misjudged, either way. */
  readonly blur: number;
  readonly rankFor: (level: number) => number;
  readonly ranks: readonly string[][];
}

const HOSTS: Readonly<Record<Alignment, Host>> = {
  lawful: {
    blur: 2,
    rankFor: (level) => Math.min(9, Math.floor(level / 3)),
    ranks: ranks(
      "tengu, couatl, white unicorn, movanic deva, monadic deva, ki-rin, astral deva, Archon, Planetar, Solar",
    ),
  },
  neutral: {
    blur: 4,
    rankFor: (level) => (level < 6 ? 0 : level < 15 ? 1 : 2),
    ranks: ranks("gray unicorn, air elemental|fire elemental|earth elemental|water elemental, djinni"),
  },
  chaotic: {
    blur: 2,
    rankFor: (level) => Math.floor((level * 2) / 3),
    ranks: ranks(
      `gremlin, ${IMPS}, ${IMPS}, black unicorn, blood imp, spined devil, shadow wolf, hell hound, horned devil, ` +
        "bearded devil, bar-lgura, chasme, barbed devil, vrock, babau, nalfeshnee, marilith, nabassu, bone devil, " +
        "ice devil, pit fiend",
    ),
  },
};

export function servantFor(alignment: Alignment, level: number): Odds<string> {
  const host = HOSTS[alignment];
  return Odds.even(range(level - host.blur, level + host.blur))
    .map((judged) => host.rankFor(clamp(judged, 0, 30)))
    .flatMap((rank) => Odds.even(at(host.ranks, rank)));
}
