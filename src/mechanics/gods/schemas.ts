import { z } from "zod";
import { ALIGNMENTS } from "../../hero/hero.ts";

const holiness = z.enum(["holy", "neutral", "unholy"]);
const round = z.int().positive();

const ratedGift = z.strictObject({
  name: z.string(),
  alignment: z.enum([...ALIGNMENTS, "unaligned"]),
  tier: z.int(),
  skill: z.string().optional(),
  /** Preferred as a first gift. */
  favored: z.boolean().optional(),
  monkSafe: z.boolean().optional(),
  /** In nobody's pool, unless a character's `changes` lift this. */
  reserved: z.boolean().optional(),
  /** `all`, `female` or a race, to the round of the draw from which the bar is lifted. */
  barred: z.record(z.string(), round).optional(),
  /** In place of the worth that follows from tier and skill. */
  worth: z.int().optional(),
  /** What arrives where the game fails to make the artifact. */
  comesAs: z.string().optional(),
});

const worshipper = z.strictObject({
  role: z.string(),
  race: z.string(),
  alignment: z.enum(ALIGNMENTS),
  status: z.string().optional(),
  female: z.boolean().optional(),
  sins: z.int().optional(),
  gods: z.record(z.enum(ALIGNMENTS), holiness),
  /** The three gods do not fight over altars. */
  friendlyGods: z.boolean().optional(),
  /** The chaotic god is Lolth. */
  lolth: z.boolean().optional(),
  minionRolls: z.int(),
  own: z.array(z.string()).optional(),
  changes: z.record(z.string(), ratedGift.partial()).optional(),
});

const godsTable = z.strictObject({
  /** The round of the draw from which each test no longer applies. */
  lapses: z.strictObject({ weaponless: round, monk: round, alignment: round }),
  /** By race, the monster trait of its own kind. */
  kin: z.record(z.string(), z.string()),
  artifacts: z.array(ratedGift),
  characters: z.array(worshipper),
});

export type Holiness = z.infer<typeof holiness>;
export type RatedGift = z.infer<typeof ratedGift>;
export type Worshipper = z.infer<typeof worshipper>;
export type GodsTable = z.infer<typeof godsTable>;

export const FILES = { "gods.json": godsTable };
