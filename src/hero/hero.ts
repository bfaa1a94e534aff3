import type { Race, Role } from "../tables/rows.ts";
import type { Gear } from "./gear.ts";
import type { Property } from "./properties.ts";
import type { Skills } from "./skills.ts";

export const ALIGNMENTS = ["lawful", "neutral", "chaotic"] as const;
export type Alignment = (typeof ALIGNMENTS)[number];

/** Only an Infidel is unaligned. */
export const HERO_ALIGNMENTS = [...ALIGNMENTS, "unaligned"] as const;
export type HeroAlignment = (typeof HERO_ALIGNMENTS)[number];

export const LUCKSTONES = ["none", "blessed", "uncursed", "cursed"] as const;
export type Luckstone = (typeof LUCKSTONES)[number];

/** The artifacts in a game so far: how many, and those of their names that are known. */
export interface Existing {
  readonly count: number;
  readonly names: readonly string[];
}

/** The one hero. A rule takes a `Pick` of it, and src/command/options/hero.ts has the option for each field. */
export interface Hero {
  readonly role: Role;
  readonly race: Race;
  readonly alignment: HeroAlignment;
  readonly level: number;
  /** In steps: see strength.ts. */
  readonly strength: number;
  readonly dexterity: number;
  readonly constitution: number;
  readonly int: number;
  readonly wis: number;
  readonly charisma: number;
  readonly hp: number;
  readonly "max-hp": number;
  readonly ac: number;
  readonly skills: Skills;
  readonly weapon: Gear | "none";
  readonly wearing: readonly Gear[];
  /** Those gained in play. derive.ts adds what role, race and gear give. */
  readonly intrinsics: readonly Property[];
  /** Base Luck, without the stone. */
  readonly luck: number;
  readonly luckstone: Luckstone;
  readonly anger: number;
  readonly record: number;
  readonly timeout: number;
  readonly gifts: number;
  readonly artifacts: Existing;
  readonly turn: number;
  /** The turn of the last prayer. */
  readonly prayed: number;
}

/** Where a value came from. Typed beats saved, and saved beats the default. */
export type Origin = "typed" | "saved" | "default";

/** A monster's alignment number as a word. */
export const alignmentOf = (n: number): Alignment => (n > 0 ? "lawful" : n < 0 ? "chaotic" : "neutral");
