import { z } from "zod";

/** Item names, each with its share of the draw. */
const weights = z.record(z.string(), z.int().positive());

const ordinaryGifts = z.strictObject({ role: z.string(), race: z.string(), weapon: weights, armor: weights });
export type OrdinaryGifts = z.infer<typeof ordinaryGifts>;

export const FILES = { "ordinary-gifts.jsonl": ordinaryGifts };
