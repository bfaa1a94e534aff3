import { isConvincing, isMostlyThere, messagesOf } from "../../src/ask/messages.ts";
import { shownText } from "../../src/ask/templates.ts";
import { defineCommand } from "../../src/command/define.ts";
import { text } from "../../src/command/kinds.ts";
import { isReadWhole } from "../../src/knowledge/knowledge.ts";
import { unique } from "../../src/lists.ts";
import { readGames } from "../../src/mechanics/shared/knowledge.ts";
import { Refusal } from "../../src/refusal.ts";
import { firstFew, listed, quoted } from "../../src/words.ts";
import type { Found } from "./card.ts";
import { candidatesCard, cardOf } from "./card.ts";
import { asked } from "./questions.ts";

export const message = defineCommand({
  name: "message",
  group: "Looking up",
  summary: "What a message from the game means, and what to do next",
  mechanic: "any",
  bare: "text",
  options: { text: text("The message, pasted or as you remember it", 500).required() },
  asked,
  examples: ['text:"You have a hopeful feeling."', 'text:"four-leaf clover"'],
  run({ text }, { game, caveat, origin }) {
    const messages = messagesOf(game);
    const quotations = messages.quotations(text);
    const known = quotations.filter((each): each is Found => each.entry !== undefined);
    if (known.length) {
      const unknown = quotations.filter(({ entry }) => !entry).map((each) => quoted(each.text));
      if (unknown.length) caveat(`Not known to Pythia: ${firstFew(unknown, 3)}.`);
      // Danger first; else the last line, which is the one that settles things.
      const once = [...new Map(known.map((each) => [each.entry, each])).values()];
      return cardOf(
        game,
        once.reverse().sort((a, b) => Number(b.entry.urgent) - Number(a.entry.urgent)),
      );
    }
    const others = isReadWhole(game)
      ? readGames.games.filter((other) => other !== game && messagesOf(other).quoted(text).length)
      : [];
    const [newest] = others;
    if (newest && origin("game") === "default") {
      const card = cardOf(
        newest,
        messagesOf(newest)
          .quoted(text)
          .map((entry) => ({ text, entry })),
      );
      return { ...card, preface: [`That line is from ${newest.title}, not ${game.title}.`] };
    }
    if (newest) {
      const problem = `Pythia knows that message in ${listed(others.map(({ title }) => title))}, but not in ${game.title}.`;
      throw new Refusal(problem, { options: ["game"], choices: others.map(({ id }) => id) });
    }
    const holding = messages.holding(text);
    const [whole] = holding;
    if (whole && holding.every(({ meanings }) => meanings.join() === whole.meanings.join())) {
      caveat(`${quoted(text)} is part of this message.`);
      return cardOf(game, [{ text: shownText(whole), entry: whole }]);
    }
    const alike = messages.like(text).filter((each, i) => isConvincing(each) || (i === 0 && isMostlyThere(each)));
    return candidatesCard(text, unique([...holding, ...alike.map(({ entry }) => entry)]));
  },
});
