// In notdNetHack a god's holiness, not alignment, decides what own-race blood does: pray.c dosacrifice.
import { holinessOf } from "../../gods/worshippers.ts";
import type { SacrificeRules } from "../rules.ts";
import { drawInRounds, worshipperOf } from "./dnethack-gifts.ts";

const isDark: SacrificeRules["isDark"] = (god, offering) => holinessOf(god, worshipperOf(offering)) === "unholy";

export const twentyLower: SacrificeRules["recordAfterOwnUnicorn"] = (record) => Math.min(-1, record - 20);

export const asInNotdnethack = (parent: SacrificeRules): SacrificeRules => ({
  ...parent,
  isDark,
  scoldsTheDark: (offering) => !isDark(offering.altar, offering),
  recordAfterOwnUnicorn: twentyLower,
  giftDraw: drawInRounds((round) => round === 1),
});
