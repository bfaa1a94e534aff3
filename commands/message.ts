import { defineCommand } from "../src/command/define.ts";
import { text } from "../src/command/kinds.ts";
import type { Entry } from "../src/language/catalogue.ts";
import type { Heard } from "../src/language/heard.ts";
import {
  isConvincing,
  isMostlyThere,
  messagesHolding,
  messagesLike,
  messagesQuoted,
  type Quotation,
  quotationsIn,
  shownText,
} from "../src/language/messages.ts";
import { present, unique } from "../src/lists.ts";
import { Refusal } from "../src/refusal.ts";
import type { Card } from "../src/reply/card.ts";
import { clipped, firstFew, quoted } from "../src/words.ts";

const REPORTED =
  /\b(?:said|says|saying|message|msg|told me|tells me|what does|what's|whats|what is|why did)\b[:,]?(?: that| about| like)? (.+?)(?: mean\b.*|[,?] .*|\W*$)/i;

const MOST_OFFERED = 3;

interface Found extends Quotation {
  readonly entry: Entry;
}

function cardOf(found: readonly Found[]): Card {
  const [first, ...others] = found;
  const [lead = "", ...lines] = first?.entry.meanings ?? [];
  return {
    title: clipped(first?.text ?? "", 150),
    tone: first?.entry.urgent ? "deadly" : "plain",
    lead,
    lines,
    sections: others.map(({ text, entry }) => ({ title: clipped(text, 150), lines: entry.meanings })),
    wiki: first?.entry.wiki,
  };
}

/** A near miss may be another message altogether, so its meaning is not given until the player picks it. */
function candidatesCard(text: string, entries: readonly Entry[]): Card {
  const choices = entries.slice(0, MOST_OFFERED).map(shownText);
  if (!choices.length)
    throw new Refusal("text: Pythia does not know that message. Paste it exactly, or try the wiki.", { search: text });
  return {
    title: "Which message?",
    lead: `Pythia does not know those very words. If you saw ${choices.length > 1 ? "one of these" : "this"}, choose it:`,
    transcript: choices,
    offer: { prompt: "I saw exactly this", option: "text", choices },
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
  mechanic: "any",
  bare: "text",
  options: { text: text("The message, pasted or as you remember it", 500).required() },
  asked: { cues: [[9, messageIn]], hears: { text: messageIn } },
  examples: ['text:"You have a hopeful feeling."', 'text:"four-leaf clover"'],
  run({ text }, { given, caveat }) {
    if (given.has("game")) caveat("Not taken into account: the game, as messages are not told apart by game.");
    const quotations = quotationsIn(text);
    const known = quotations.filter((each): each is Found => each.entry !== undefined);
    if (known.length) {
      const unknown = quotations.filter(({ entry }) => !entry).map((each) => quoted(each.text));
      if (unknown.length) caveat(`Not known to Pythia: ${firstFew(unknown, 3)}.`);
      // Danger first; else the last line, which is the one that settles things.
      const once = [...new Map(known.map((each) => [each.entry, each])).values()];
      return cardOf(once.reverse().sort((a, b) => Number(b.entry.urgent) - Number(a.entry.urgent)));
    }
    const holding = messagesHolding(text);
    const [whole] = holding;
    if (whole && holding.every(({ meanings }) => meanings.join() === whole.meanings.join())) {
      caveat(`${quoted(text)} is part of this message.`);
      return cardOf([{ text: shownText(whole), entry: whole }]);
    }
    const alike = messagesLike(text).filter((each, i) => isConvincing(each) || (i === 0 && isMostlyThere(each)));
    return candidatesCard(text, unique([...holding, ...alike.map(({ entry }) => entry)]));
  },
});
