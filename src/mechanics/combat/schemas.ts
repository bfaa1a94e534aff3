import * as z from "zod";

const names = z.array(z.string().min(1)).readonly();

const weaponLists = z.strictObject({
  poisonable: names,
  /** Made to be thrown. */
  thrown: names,
  slashes: names.optional(),
  pierces: names.optional(),
  whacks: names.optional(),
});

export type WeaponLists = z.infer<typeof weaponLists>;

export const FILES = { "combat.json": weaponLists };
