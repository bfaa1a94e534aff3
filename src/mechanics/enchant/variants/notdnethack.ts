// read.c seffects: a blessed scroll gives the top of its die, which for a +9 weapon is 0.
import { changeOf, type EnchantRules } from "../enchant.ts";
import { dnethack } from "./dnethack.ts";

const top = (sides: number): number => sides;
const armorChange = changeOf(9, top);

export const notdnethack = {
  ...dnethack,
  weaponChange: changeOf(10, top),
  armorChange: (enchanting, _special, dice) => armorChange(enchanting, dice),
  uncovered: (enchanting) =>
    enchanting.item.class === "belt" ? "belts follow a rule of their own" : dnethack.uncovered(enchanting),
} satisfies Partial<EnchantRules>;
