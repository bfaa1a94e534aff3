import type { Reply } from "./card.ts";
import { replyText } from "./layout.ts";
import { lineOf } from "./line.ts";

/** An answer as programs get it, from `pythia --json` or from `answer()`. */
export interface Answer {
  readonly ok: boolean;
  /** Why it was refused, in one sentence. */
  readonly error?: string;
  /** The whole reply as plain text. */
  readonly text: string;
  /** The answer in one line of at most 350 bytes. */
  readonly line: string;
  /** The command as understood, with every option that was given or that mattered. */
  readonly command?: string;
  readonly game?: string;
  /** Each quantity's possible values and their chances, as reduced fractions such as "1/6". */
  readonly odds?: Record<string, Record<string, string>>;
  /** Each line that the game can print, and the chance that it does. */
  readonly messages?: readonly { readonly text: string; readonly chance: string }[];
  /** For a look-up, the table row. */
  readonly facts?: Readonly<Record<string, unknown>>;
  readonly roll?: {
    readonly seed: string;
    readonly values: Record<string, string | number>;
    readonly messages: readonly string[];
    /** Every total, when /roll rolled several times. `values` holds the first. */
    readonly totals?: readonly number[];
  };
}

export function toAnswer(reply: Reply): Answer {
  const { error, command, game, facts, roll } = reply;
  const fields = {
    ok: !error,
    error,
    text: replyText(reply),
    line: lineOf(reply),
    command,
    game,
    ...reply.figures?.(),
    facts,
    roll,
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as unknown as Answer;
}
