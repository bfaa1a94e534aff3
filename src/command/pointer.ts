import { wordsIn } from "../ask/terms.ts";
import type { Reply } from "../reply/card.ts";
import { lineText, PLAIN } from "../reply/layout.ts";

/** One telling word is enough. */
const LEAST_GAIN = 3.2;

type Focus = ReadonlyMap<string, number>;
type Terms = readonly (readonly [term: string, weight: number])[];

const gainOf = (terms: Terms): number => terms.reduce((sum, [, weight]) => sum + weight, 0);

function unsaid({ title, lead, warnings = [] }: Reply, focus: Focus): Terms {
  const said = wordsIn([title, lead, ...warnings].join(" "));
  return [...focus].filter(([term]) => !said.includes(term));
}

/** Whether a question has a telling word that the reply's head lacks. */
export const asksForMore = (reply: Reply, focus: Focus): boolean => gainOf(unsaid(reply, focus)) >= LEAST_GAIN;

/** The line of a look-up or a topic that has the most of a question's words which its head lacks. */
export function pointerIn(reply: Reply, focus: Focus): string | undefined {
  const { lines = [], sections = [], error } = reply;
  if (error) return undefined;
  const wanted = unsaid(reply, focus);
  const most = gainOf(wanted);
  if (most < LEAST_GAIN) return undefined;
  let best: { text: string; gain: number } | undefined;
  for (const line of [...lines, ...sections.flatMap((section) => section.lines)]) {
    const text = lineText(line, PLAIN);
    const terms = wordsIn(text);
    const gain = gainOf(wanted.filter(([term]) => terms.includes(term)));
    if (gain >= LEAST_GAIN && gain > (best?.gain ?? 0)) best = { text, gain };
    if (gain === most) break;
  }
  return best?.text.replace(/^• /, "");
}
