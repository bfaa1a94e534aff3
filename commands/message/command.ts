import { messagesOf } from "../../src/command/catalogue.ts";
import { defineCommand } from "../../src/command/define.ts";
import { text } from "../../src/command/kinds.ts";
import type { Mentions } from "../../src/language/mentions.ts";
import {
  isConvincing,
  isMostlyThere,
  messagesHolding,
  messagesLike,
  messagesQuoted,
  quotationsIn,
  shownText,
} from "../../src/language/messages.ts";
import { present, unique } from "../../src/lists.ts";
import { firstFew, quoted } from "../../src/words.ts";
import type { Found } from "./card.ts";
import { candidatesCard, cardOf } from "./card.ts";

const REPORTED =
  /\b(?:said|says|saying|message|msg|told me|tells me|what does|what's|whats|what is|why did)\b[:,]?(?: that| about| like)? (.+?)(?: mean\b.*|[,?] .*|\W*$)/i;

/** The part of a question that is a game's message: what it quotes, what it reports, or all of it. */
function messageIn({ original, messages }: Mentions): string | undefined {
  const inQuotes = /(?:^|\s)["“'‘](.{6,}?)["”'’](?=\W|$)/.exec(original)?.[1];
  const reported = /\bmeans?\b|\b(said|says|saying|message|msg|told me|tells me)\b/i.test(original)
    ? REPORTED.exec(original)?.[1]
    : undefined;
  const resembles = (part: string): boolean =>
    messagesQuoted(part, messages).length > 0 || messagesLike(part, messages).slice(0, 1).some(isConvincing);
  const part = present([inQuotes, reported]).find(resembles);
  if (part) return part;
  // "The chance that my ball explodes" holds a message's words, but asks about what may yet happen.
  if (/\b(chances?|odds|likely|probability|how often)\b|^(will|can|could) /i.test(original)) return undefined;
  const [best] = messagesLike(original, messages);
  const retold =
    best &&
    isMostlyThere(best) &&
    (best.precision >= 0.6 || /\b(mean|what'?s that|why|what happened|what (wand|ring|was|is it))\b/i.test(original));
  return retold || messagesQuoted(original, messages).length ? original : undefined;
}

export const message = defineCommand({
  name: "message",
  group: "Looking up",
  summary: "What a message from the game means, and what to do next",
  mechanic: "any",
  bare: "text",
  options: { text: text("The message, pasted or as you remember it", 500).required() },
  asked: { cues: [[9, messageIn]], hears: { text: messageIn } },
  examples: ['text:"You have a hopeful feeling."', 'text:"four-leaf clover"'],
  run({ text }, { origin, caveat, commands }) {
    const messages = messagesOf(commands);
    if (origin("game") !== "default")
      caveat("Not taken into account: the game, as messages are not told apart by game.");
    const quotations = quotationsIn(text, messages);
    const known = quotations.filter((each): each is Found => each.entry !== undefined);
    if (known.length) {
      const unknown = quotations.filter(({ entry }) => !entry).map((each) => quoted(each.text));
      if (unknown.length) caveat(`Not known to Pythia: ${firstFew(unknown, 3)}.`);
      // Danger first; else the last line, which is the one that settles things.
      const once = [...new Map(known.map((each) => [each.entry, each])).values()];
      return cardOf(once.reverse().sort((a, b) => Number(b.entry.urgent) - Number(a.entry.urgent)));
    }
    const holding = messagesHolding(text, messages);
    const [whole] = holding;
    if (whole && holding.every(({ meanings }) => meanings.join() === whole.meanings.join())) {
      caveat(`${quoted(text)} is part of this message.`);
      return cardOf([{ text: shownText(whole), entry: whole }]);
    }
    const alike = messagesLike(text, messages).filter(
      (each, i) => isConvincing(each) || (i === 0 && isMostlyThere(each)),
    );
    return candidatesCard(text, unique([...holding, ...alike.map(({ entry }) => entry)]));
  },
});
