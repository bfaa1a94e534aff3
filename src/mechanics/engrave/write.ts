// Writing Elbereth: engrave.c doengrave, and in 5.0.0 engrave.

import { present } from "../../lists.ts";
import { persist } from "../../odds/chain.ts";
import { Chance } from "../../odds/chance.ts";
import type { Rule } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import type { Outcome } from "../../odds/outcome.ts";

export const TOOLS = ["finger", "blade", "athame", "gem", "digging", "marker", "fire", "lightning"] as const;
export type Tool = (typeof TOOLS)[number];
export type Writing = "dust" | "hard" | "burned";

export const WRITE_STATUS = ["blind", "confused", "stunned", "hallucinating"] as const;

export interface Writer {
  readonly tool: Tool;
  readonly enchantment: number;
  readonly status: ReadonlySet<(typeof WRITE_STATUS)[number]>;
  readonly tries: number;
}

export type Written = Outcome<{ readonly intact: "yes" | "no"; readonly tries: number }>;

export const LETTERS = "Elbereth".length;
const TOO_DULL = -3;
const SLIPS_ONE_IN = { dust: 25, blind: 11, confused: 7, stunned: 4, hallucinating: 2 } as const;
/** A slip gives one of 94 characters, and the right letter serves in either case. */
const SLIP_SPOILS = Chance.of(92, 94);

export const isEdged = (tool: Tool): boolean => tool === "blade" || tool === "athame";

export function writingOf({ tool, enchantment = 0 }: { readonly tool: Tool; readonly enchantment?: number }): Writing {
  if (tool === "finger" || (isEdged(tool) && enchantment <= TOO_DULL)) return "dust";
  return tool === "fire" || tool === "lightning" ? "burned" : "hard";
}

/** How much of the word is written before a blade goes dull. */
export function lettersWritten(writer: Writer): number {
  const dulls = writer.tool === "blade" && writingOf(writer) === "hard";
  return dulls ? Math.min(LETTERS, 2 * (writer.enchantment - TOO_DULL) + 1) : LETTERS;
}

/** The chance that one attempt reads Elbereth. */
export function legible(writer: Writer): Chance {
  if (lettersWritten(writer) < LETTERS) return Chance.NEVER;
  const causes = present([writingOf(writer) === "dust" && ("dust" as const), ...writer.status]);
  const steady = causes.reduce((so, cause) => so.times(Chance.of(1, SLIPS_ONE_IN[cause]).opposite), Chance.ALWAYS);
  return steady.opposite.times(SLIP_SPOILS).opposite.reduced().power(LETTERS);
}

export function write(writer: Writer): Rule<Written> {
  const once = Odds.yesOrNo(legible(writer));
  const ends = persist(once, "no", writer.tries);
  return (dice) => {
    const [intact, tries] = dice.pick(ends);
    return { says: [], values: { intact, tries } };
  };
}
