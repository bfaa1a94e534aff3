import { wordsIn } from "../ask/terms.ts";
import type { Reply } from "../reply/card.ts";
import { lineText, PLAIN } from "../reply/layout.ts";

/** One telling word is enough. */
const LEAST_GAIN = 3.2;

/** The line of a look-up or a topic that has the most of a question's words which its head lacks. */
export function pointerIn(
  { title, lead, warnings = [], lines = [], error }: Reply,
  focus: ReadonlyMap<string, number>,
): string | undefined {
  if (error) return undefined;
  const said = wordsIn([title, lead, ...warnings].join(" "));
  const wanted = [...focus].filter(([term]) => !said.includes(term));
  const gainOf = (found: typeof wanted): number => found.reduce((sum, [, weight]) => sum + weight, 0);
  const most = gainOf(wanted);
  if (most < LEAST_GAIN) return undefined;
  let best: { text: string; gain: number } | undefined;
  for (const line of lines) {
    const text = lineText(line, PLAIN);
    const terms = wordsIn(text);
    const gain = gainOf(wanted.filter(([term]) => terms.includes(term)));
    if (gain >= LEAST_GAIN && gain > (best?.gain ?? 0)) best = { text, gain };
    if (gain === most) break;
  }
  return best?.text;
}
