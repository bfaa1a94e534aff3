import type { Asked } from "../../src/ask/listen.ts";
import { isConvincing, type MessageIndex } from "../../src/ask/messages.ts";
import { shownText } from "../../src/ask/templates.ts";
import { wordsIn } from "../../src/ask/terms.ts";
import { present } from "../../src/lists.ts";
import { isShopLine } from "../price/shop-line.ts";

const REPORTED =
  /\b(?:said|says|saying|message|msg|told me|tells me|what does|what's|whats|what is|why did)\b[:,]?(?: that| about| like)? (.+?)(?: mean\b.*|[,?] .*|\W*$)/i;
/** "The chance that my ball explodes" holds a message's words, but asks about what may yet happen. */
const FORECAST =
  /\b(chances?|odds|likely|probability|how (often|do|can|to)|way to)\b|^(will|can|could|should|does|do|is|where|what (happens|gives|stops)) /i;

/** "I feel feverish" is the game's "You feel feverish". */
const asPrinted = (told: string): string =>
  told
    .replace(/\bi('?m| am)\b/gi, "you are")
    .replace(/\b(i|me)\b/gi, "you")
    .replace(/\bmy\b/gi, "your");

/** The part of a question that is a game's message: what it quotes, what it reports, or all of it. */
const pasted: Asked["form"] = ({ original }, messages) => {
  if (isShopLine(original)) return undefined;
  const inQuotes = /(?:^|\s)["“'‘](.{6,}?)["”'’](?=\W|$)/.exec(original)?.[1];
  const isReported = /\bmeans?\b|\b(said|says|saying|message|msg|told me|tells me)\b/i.test(original);
  const reported = isReported ? REPORTED.exec(original)?.[1] : undefined;
  const parts = present([inQuotes, reported]).flatMap((part) => [part, asPrinted(part)]);
  const whole = parts.find((text) => messages.quoted(text).length);
  if (whole) return { text: whole };
  const run = parts.find((text) => messages.holding(text).length);
  if (run) return { text: run };
  if (inQuotes?.includes(" ") && messages.like(inQuotes).slice(0, 1).some(isConvincing))
    return { text: retoldIn(inQuotes, messages) ?? inQuotes };
  return !FORECAST.test(original) && messages.quoted(original).length ? { text: original } : undefined;
};

/** The one message that has nearly all its words in the text, and accounts for the most of it. */
function retoldIn(text: string, messages: MessageIndex): string | undefined {
  const isDenial = (words: string): boolean => wordsIn(words).includes("not");
  const fitting = messages
    .like(text)
    .filter(
      (each) =>
        each.inOrder &&
        each.coverage >= (each.words > 2 ? 0.6 : 1) &&
        each.precision >= (each.words > 2 ? 0.4 : 0.6) &&
        isDenial(each.entry.text) === isDenial(text),
    )
    .sort((a, b) => b.words - a.words || b.coverage - a.coverage);
  const [best] = fitting;
  const rivals = fitting.filter(
    ({ words, coverage, entry }) =>
      words === best?.words && coverage === best.coverage && entry.meanings.join() !== best.entry.meanings.join(),
  );
  return best && !rivals.length ? shownText(best.entry) : undefined;
}

const retold: Asked["form"] = ({ original }, messages) => {
  if (FORECAST.test(original)) return undefined;
  const clauses = asPrinted(original).split(/[,.!?]+ ?| (?:and|but|then|so|after|said|says) | (?=wh(?:at|y)\b)/i);
  const text = clauses.find((clause) => messages.quoted(clause).length) ?? retoldIn(original, messages);
  if (text) return { text };
  // Another version may word it so, which /message will say.
  const sensed = clauses.find(
    (clause) => /^you (hear|smell) /i.test(clause) && messages.like(clause).some(({ words }) => words >= 2),
  );
  if (sensed) return { text: sensed };
  const [best] = messages.like(original);
  return best && isConvincing(best) && /\b(means?|meaning|said|says|message)\b/i.test(original)
    ? { text: original }
    : undefined;
};

export const asked: Asked = { examples: [], form: pasted, lastResort: retold };
