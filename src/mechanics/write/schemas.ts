import * as z from "zod";

const inkTable = z.strictObject({
  /** For each scroll that can be written. */
  ink: z.record(z.string().min(1), z.int().positive().multipleOf(2)),
});

export type InkTable = z.infer<typeof inkTable>;

export const FILES = { "write.json": inkTable };
