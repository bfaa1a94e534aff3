import { z } from "zod";

/** Items and artifacts. An artifact is also in a list that holds its base item. */
const names = z.array(z.string().min(1)).readonly();

const enchantLists = z.strictObject({
  /** Safe to +5. */
  specialArmor: names,
  /** Weapons that always warn when past their limit. */
  alwaysVibrates: names,
  /** Artifacts that a player can make by naming, which a cursed scroll does affect. */
  unprotected: names,
  /** Weapons and armor that are safe to +9. */
  limit9: names.optional(),
});

export type EnchantLists = z.infer<typeof enchantLists>;

export const FILES = { "enchant.json": enchantLists };
