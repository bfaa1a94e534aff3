// Words that many mechanics share.

export const ALIGNMENTS = ["lawful", "neutral", "chaotic"] as const;
export type Alignment = (typeof ALIGNMENTS)[number];

export const BEATITUDES = ["blessed", "uncursed", "cursed"] as const;
export type Beatitude = (typeof BEATITUDES)[number];

export const LUCKSTONES = ["none", ...BEATITUDES] as const;
export type Luckstone = (typeof LUCKSTONES)[number];

/** attrib.c set_moreluck */
export const stoneLuck = (stone: Luckstone): number => (stone === "none" ? 0 : stone === "cursed" ? -3 : 3);

/** A monster's alignment number as a word. */
export const alignmentOf = (n: number): Alignment => (n > 0 ? "lawful" : n < 0 ? "chaotic" : "neutral");

/** The monster trait that marks a race's own kind (role.c `selfmask`). */
export function kinOf(race: string): string {
  return { doppelganger: "human", drow: "elf", lycanthrope: "werecreature" }[race] ?? race;
}
