// Cuts a reply in two: what a phone shows at first, and what Details adds.

import { present } from "../lists.ts";
import type { Line, Reply, Row, Section } from "./card.ts";
import { lineText, mainLines, PLAIN, rowLines, sourceLines } from "./layout.ts";

const PHONE_COLUMNS = 40;
const USUAL_LINES = 12;
/** The likeliest outcomes are shown even past the usual length, but never past this. */
export const MOST_LINES = 22;
const LEAST_ROWS = 2;

/** How many of a reply's printed lines, rows and other lines come first. */
export type Cut = readonly [transcript: number, rows: number, lines: number];

function height(lines: readonly string[]): number {
  let sum = 0;
  for (const line of lines) sum += Math.max(1, Math.ceil(line.length / PHONE_COLUMNS));
  return sum;
}

/** `spare` lines are kept for the front end's own use. */
export function cutOf(reply: Reply, spare = 0): Cut {
  const { title, transcript = [], rows = [], lines = [], room = USUAL_LINES } = reply;
  if (room === "all") return [transcript.length, rows.length, lines.length];
  const fixed = mainLines(reply, PLAIN, {});
  // The gap above the body is a line too.
  let used = spare + Number(!fixed.includes("")) + height([title]) + height(fixed) + height(sourceLines(reply.footer));
  const taken = <T>(list: readonly T[], least: number, textOf: (entry: T) => string[]): number => {
    const count = list.findIndex((entry, i) => {
      const after = used + height(textOf(entry));
      if (
        after >
        (i < least ? MOST_LINES : Math.min(MOST_LINES, room + spare + Number(reply.understood !== undefined) * 2))
      )
        return true;
      used = after;
      return false;
    });
    return count < 0 ? list.length : count;
  };
  const shownRows = taken(rows, LEAST_ROWS, (row) => rowLines(row, PLAIN));
  // The last thing that the game prints is what settles an outcome.
  const printed = taken(transcript.toReversed(), 1, (line) => [PLAIN.quote(line)]);
  return [printed, shownRows, taken(lines, rows.length ? 0 : 1, (line) => [lineText(line, PLAIN)])];
}

export function firstPart(reply: Reply, [printed, rows, lines]: Cut): Reply {
  const { transcript = [], room } = reply;
  if (room === "all") return reply;
  return {
    ...reply,
    transcript: transcript.slice(transcript.length - printed),
    rows: reply.rows?.slice(0, rows).map(({ chance, effect, quote }) => ({ chance, effect, quote })),
    lines: reply.lines?.slice(0, lines),
    sections: [],
    notes: [],
    footer: { ...reply.footer, assumed: undefined },
  };
}

export interface Details {
  readonly transcript: readonly string[];
  readonly rows: readonly Row[];
  readonly lines: readonly Line[];
  readonly sections: readonly Section[];
  readonly notes: readonly string[];
}

/** All that the first part left out, if it left out anything. */
export function detailsOf(reply: Reply, [printed, shownRows, shownLines]: Cut): Details | undefined {
  const { transcript = [], rows = [], lines = [], sections = [], notes = [], footer, room } = reply;
  if (room === "all") return undefined;
  const details = {
    transcript: printed < transcript.length ? transcript : [],
    rows: rows.flatMap((row, i) => (i >= shownRows ? [row] : row.detail ? [{ ...row, quote: undefined }] : [])),
    lines: lines.slice(shownLines),
    sections,
    notes: present([...notes, footer.assumed && `Assumed: ${footer.assumed}.`]),
  };
  return Object.values(details).some(({ length }) => length) ? details : undefined;
}
