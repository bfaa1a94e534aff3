// A whole answer in one line, for chat and streams.
import { present } from "../lists.ts";
import { oneLine } from "../words.ts";
import type { Reply } from "./card.ts";

export const MOST_BYTES = 350;
const SPARE = 8;
const ELLIPSIS = "…";

const bytes = (text: string): number => Buffer.byteLength(text);
const ended = (text: string): string => (/[.!?…]["”)]?$/.test(text) ? text : `${text.replace(/:$/, "")}.`);

function cut(text: string, most: number): string {
  if (bytes(text) <= most) return text;
  const start = Buffer.from(text).toString("utf8", 0, Math.max(0, most - bytes(ELLIPSIS)));
  return `${start.replace(/[ ,;:]+\S*$|\ufffd$/, "")}${ELLIPSIS}`;
}

/** Shortens the longest parts first, so that none is lost whole. */
function shared(parts: readonly string[], room: number): string[] {
  let limit = room;
  const size = (): number => parts.reduce((sum, part) => sum + Math.min(bytes(part), limit) + 1, 0);
  while (limit > 10 && size() > room) limit -= 5;
  return parts.map((part) => cut(part, limit));
}

/** The danger, the answer, what could reverse it, and then the subject and the game. */
export function lineOf(reply: Reply, most = MOST_BYTES): string {
  const { preface = [], warnings = [], lead, summary, pointer, assuming, caveats = [], error, title, footer } = reply;
  const sentence = (part: string): string => ended(oneLine(part));
  const said = present([...preface, ...warnings, summary ?? lead, pointer, assuming, ...caveats]).map(sentence);
  const where = (subject: boolean): string => {
    const parts = present([subject && !error && cut(oneLine(title), 80), footer.game]);
    return parts.length ? `(${parts.join("; ")})` : "";
  };
  const tail = where(bytes(said.join(" ")) + bytes(where(true)) + SPARE < most);
  const room = most - bytes(tail) - SPARE;
  for (const extra of (reply.further ?? []).filter((each) => each !== pointer).map(sentence))
    if (bytes([...said, extra].join(" ")) < room) said.push(extra);
  const line = cut(present([...shared(said, room), tail]).join(" "), most - 4);
  // Chat services obey a leading command sign, and some render asterisks.
  return line.replace(/(?<!18\/)\*\*+/g, "*").replace(/^[/.!]/, "› $&");
}
