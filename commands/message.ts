import { defineCommand } from "../src/command/define.ts";
import { text } from "../src/command/kinds.ts";
import type { Entry } from "../src/language/catalogue.ts";
import type { Heard } from "../src/language/heard.ts";
import { isConvincing, isMostlyThere, messagesLike, messagesQuoted, shownText } from "../src/language/messages.ts";
import { at, present } from "../src/lists.ts";
import { Refusal } from "../src/refusal.ts";
import type { Card, Section } from "../src/reply/card.ts";

const MOST_SHOWN = 5;
const REPORTED =
  /\b(?:said|says|saying|message|msg|told me|tells me|what does|what's|whats|what is|why did)\b[:,]?(?: that| about| like)? (.+?)(?: mean\b.*|[,?] .*|\W*$)/i;

const sectionOf = (entry: Entry): Section => ({ title: shownText(entry), lines: entry.meanings });

function cardOf(entry: Entry, others: readonly Entry[], note?: string): Card {
  const [lead = "", ...lines] = entry.meanings;
  return {
    title: shownText(entry),
    lead,
    lines,
    sections: others.slice(0, MOST_SHOWN - 1).map(sectionOf),
    notes: present([note]),
    wiki: entry.wiki,
  };
}

/** The part of a question that is a game's message: what it quotes, what it reports, or all of it. */
function messageIn({ original }: Heard): string | undefined {
  const inQuotes = /(?:^|\s)["“'‘](.{6,}?)["”'’](?=\W|$)/.exec(original)?.[1];
  const reported = /\bmeans?\b|\b(said|says|saying|message|msg|told me|tells me)\b/i.test(original)
    ? REPORTED.exec(original)?.[1]
    : undefined;
  const resembles = (part: string): boolean =>
    messagesQuoted(part).length > 0 || messagesLike(part).slice(0, 1).some(isConvincing);
  const part = present([inQuotes, reported]).find(resembles);
  if (part) return part;
  // "The chance that my ball explodes" holds a message's words, but asks about what may yet happen.
  if (/\b(chances?|odds|likely|probability|how often)\b|^(will|can|could) /i.test(original)) return undefined;
  const [best] = messagesLike(original);
  const retold =
    best &&
    isMostlyThere(best) &&
    (best.precision >= 0.6 || /\b(mean|what'?s that|why|what happened|what (wand|ring|was|is it))\b/i.test(original));
  return retold || messagesQuoted(original).length ? original : undefined;
}

export const message = defineCommand({
  name: "message",
  summary: "What a message from the game means, and what to do next",
  bare: "text",
  options: { text: text("The message, pasted or as you remember it", 500).required() },
  asked: { cues: [[9, messageIn]], hears: { text: messageIn } },
  examples: ['text:"You have a hopeful feeling."', 'text:"bugs stop moving"'],
  run({ text }) {
    const quoted = messagesQuoted(text);
    // Of several pasted lines, the last is the one that settles things.
    if (quoted.length) return cardOf(at(quoted, quoted.length - 1), quoted.slice(0, -1).reverse());
    const alike = messagesLike(text);
    const [best, ...rest] = alike.filter(
      (likeness, i) => isConvincing(likeness) || (i === 0 && isMostlyThere(likeness)),
    );
    if (!best)
      throw new Refusal("text: Pythia does not know that message. Paste it exactly, or try the wiki.", {
        search: text,
      });
    const rivals = rest.filter(
      ({ precision, entry }) => precision >= best.precision && entry.meanings[0] !== best.entry.meanings[0],
    );
    return cardOf(
      best.entry,
      rivals.slice(0, 2).map(({ entry }) => entry),
      "This is the nearest to what you typed; check that it is the one.",
    );
  },
});
