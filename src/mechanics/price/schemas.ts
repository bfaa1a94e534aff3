import { z } from "zod";

const shopRaces = z.record(z.string(), z.record(z.string(), z.string().regex(/^\d+(\/\d+)?$/)));
export type ShopRaces = z.infer<typeof shopRaces>;

export const FILES = { "shop-races.json": shopRaces };
