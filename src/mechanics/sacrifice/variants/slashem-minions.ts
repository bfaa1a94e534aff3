// The tame minion that a SLASH'EM god sends: minion.c lawful_minion, neutral_minion and chaotic_minion.

import type { Alignment } from "../../../hero/hero.ts";
import { at, clamp, range } from "../../../lists.ts";
import { Odds } from "../../../odds/odds.ts";

/** The species for each rank, weakest first. A `|` parts species that are equally likely. */
export const ranks = (list: string): string[][] => list.split(", ").map((rank) => rank.split("|"));

interface Host {
  /** The number that the game works out from the level. */
  readonly power: (level: number) => number;
  readonly rankFor?: (power: number) => number;
  readonly ranks: readonly string[][];
}

const IMPS = "dretch|imp|lemure|quasit|rutterkin";

const HOSTS: Readonly<Record<Alignment, Host>> = {
  lawful: {
    power: (level) => Math.floor(level / 3),
    rankFor: (power) => Math.min(9, power),
    ranks: ranks(
      "tengu, couatl, white unicorn, movanic deva, monadic deva, ki-rin, astral deva, Archon, Planetar, Solar",
    ),
  },
  neutral: {
    power: (level) => level,
    rankFor: (power) => (power < 6 ? 0 : power < 15 ? 1 : 2),
    ranks: ranks("gray unicorn, air elemental|fire elemental|earth elemental|water elemental, djinni"),
  },
  chaotic: {
    power: (level) => Math.floor((level * 2) / 3),
    ranks: ranks(
      `gremlin, ${IMPS}, ${IMPS}, black unicorn, blood imp, spined devil, shadow wolf, hell hound, horned devil, ` +
        "bearded devil, bar-lgura, chasme, barbed devil, vrock, babau, nalfeshnee, marilith, nabassu, bone devil, " +
        "ice devil, pit fiend",
    ),
  },
};

/** The god misjudges the hero's level a little, either way. */
export function judgedLevel(alignment: Alignment, level: number): Odds<number> {
  const blur = alignment === "neutral" ? 4 : 2;
  return Odds.even(range(level - blur, level + blur));
}

export type Servants = (alignment: Alignment, level: number) => Odds<string>;

/** The rule runs again for each species, so the odds are kept. There are 90 small ones at most. */
export function keeping(servants: Servants): Servants {
  const kept: Record<Alignment, Odds<string>[]> = { lawful: [], neutral: [], chaotic: [] };
  return (alignment, level) => {
    kept[alignment][level] ??= servants(alignment, level);
    return kept[alignment][level];
  };
}

/** `reroll` may change the power before the choice. */
export const servantsOf = (reroll: (power: number) => Odds<number>): Servants =>
  keeping((alignment, level) => {
    const { power, rankFor, ranks } = HOSTS[alignment];
    return judgedLevel(alignment, level)
      .flatMap((judged) => reroll(power(clamp(judged, 0, 30))))
      .map((rolled) => rankFor?.(rolled) ?? rolled)
      .flatMap((rank) => Odds.even(at(ranks, rank)));
  });

export const servantFor = servantsOf(Odds.certain);
