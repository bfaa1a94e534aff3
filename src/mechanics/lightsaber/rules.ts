import type { Beatitude } from "../../hero/gear.ts";
import type { Hero } from "../../hero/hero.ts";
import type { Amount } from "../../odds/amount.ts";
import type { Item, Monster } from "../../tables/rows.ts";
import type { Message } from "../shared/message.ts";

export const COLORS = ["green", "blue", "red", "double", "lightsaber", "beamsword"] as const;
export const MODES = ["unlit", "lit", "double"] as const;
export const SKILLS = ["restricted", "unskilled", "basic", "skilled", "expert"] as const;

export type Color = (typeof COLORS)[number];
export type Skill = (typeof SKILLS)[number];
export type Target = Monster | "small" | "large";

export interface Swing extends Pick<Hero, "role"> {
  readonly mode: (typeof MODES)[number];
  readonly enchantment: number;
  readonly buc: Beatitude;
  readonly skill: Skill;
  readonly target: Target;
}

export interface Blow extends Swing {
  readonly saber: Item;
}

/** The option that puts a blow beyond what is known, and why. */
export type LeftOut = readonly [option: keyof Swing, why: string];

export interface SaberRules {
  /** The item table's name for each. The first is meant when none is named. */
  readonly sabers: ReadonlyMap<Color, string>;
  readonly fullPower: number;
  readonly skillBonus: (swing: Swing) => number;
  readonly damage: (blow: Blow, skillBonus: number) => Amount;
  /** The line that a blow of no damage prints, if any. */
  readonly harmless: (swing: Swing) => Message | undefined;
  readonly leftOut: (swing: Swing) => LeftOut | undefined;
  /** What the figures take for granted, and no option can change. Finishes "Assuming ...". */
  readonly assumes?: (swing: Swing) => string | undefined;
}
