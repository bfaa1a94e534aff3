// EvilHack's Angels: makemon.c m_initweap, mcastu.c castmu.

import { between } from "../../../odds/amount.ts";
import { Chance } from "../../../odds/chance.ts";
import type { Arms, MissileRules } from "../rules.ts";
import { shieldsOf } from "../spawn.ts";

const shared = { enchantment: between(0, 3), shields: shieldsOf("large shield", "shield of light") };

export const SWORD_OR_HEAVY_MACE: readonly Arms[] = [
  { ...shared, weapon: "long sword", artifacts: ["Sunsword"] },
  { ...shared, weapon: "heavy mace", artifacts: ["Demonbane"] },
];

export const fizzleHalfAsOften: MissileRules["fizzle"] = (level, confused) => Chance.of(confused ? 10 : 1, level);
