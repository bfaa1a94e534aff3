// The shape of magic.json. Only the tests load this.
import * as z from "zod";

const int = z.int();
const name = z.string().min(1);

/** role.c: what a role adds to the casting penalty, the attribute that it casts with, and its special spell. */
const aptitude = z.strictObject({
  ...{ base: int, healing: int, shield: int, armor: int },
  stat: z.enum(["int", "wis"]),
  special: name,
});

const magic = z.strictObject({ roles: z.record(name, aptitude), delays: z.record(name, int.positive()) });

export type Aptitude = z.infer<typeof aptitude>;
export type Magic = z.infer<typeof magic>;

export const FILES = { "magic.json": magic };
