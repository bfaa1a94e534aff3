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
  const said = new Set(wordsIn([title, lead, ...warnings].join(" ")));
  const gains = lines.map((line) => {
    const text = lineText(line, PLAIN);
    const fresh = [...new Set(wordsIn(text))].filter((term) => !said.has(term));
    return { text, gain: fresh.reduce((sum, term) => sum + (focus.get(term) ?? 0), 0) };
  });
  const [best] = gains.sort((a, b) => b.gain - a.gain);
  return best && best.gain >= LEAST_GAIN ? best.text : undefined;
}
