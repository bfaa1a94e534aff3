import * as z from "zod";

const names = z.array(z.string().min(1)).readonly();

const chargeLists = z.strictObject({
  directionalWands: names,
  chargeableRings: names,
  /** Where books hold charges: those whose spell takes no direction. */
  undirectedBooks: names.optional(),
});

export type ChargeLists = z.infer<typeof chargeLists>;

export const FILES = { "recharge.json": chargeLists };
