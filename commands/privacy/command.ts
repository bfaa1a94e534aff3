import { ownOwner, REPLIES } from "../../src/command/asker.ts";
import { defineCommand, memoryOf } from "../../src/command/define.ts";
import { choice } from "../../src/command/kinds.ts";
import type { Card } from "../../src/reply/card.ts";
import { asked } from "./questions.ts";

const STORED = "Pythia stores only what you save: a hero, and whether your replies are private.";
const DELETING = "/hero show lists it, and /hero clear deletes it.";

const statement = (isPrivate: boolean): Card => ({
  title: "Privacy",
  lead: STORED,
  summary: `${STORED} ${DELETING} Questions are never stored or logged.`,
  lines: [
    `It is kept under your account's id, until you delete it. ${DELETING}`,
    "Questions, answers and files are never stored or logged.",
    "Whoever hosts this bot can read what is stored, and is the one to contact. The whole policy is docs/privacy.md in Pythia's source.",
    isPrivate
      ? { label: "Your replies are private. To undo", code: "/privacy replies:usual" }
      : { label: "To make your replies private", code: "/privacy replies:private" },
  ],
  inputs: {},
});

export const privacy = defineCommand({
  name: "privacy",
  group: "Dice and setup",
  summary: "What Pythia stores about you, and whether your replies are private",
  personal: true,
  alwaysPrivate: true,
  bare: "replies",
  options: {
    replies: choice("Private makes that your own default everywhere. Usual follows the channel again", [
      "private",
      "usual",
    ]),
  },
  asked,
  examples: ["", "replies:usual"],
  async run({ replies }, context) {
    if (!replies) return statement(context.memory?.prefersPrivate ?? false);
    const memory = memoryOf(context);
    const isPrivate = replies === "private";
    await memory.store.change(ownOwner(memory), isPrivate ? { save: { [REPLIES]: replies } } : { forget: [REPLIES] });
    return {
      title: "Privacy",
      lead: isPrivate ? "Saved. Only you see your replies now." : "Saved. Your replies follow the channel's setting.",
      assuming: isPrivate ? "Add private:false to ask in public. /privacy replies:usual undoes this." : undefined,
      facts: { replies },
      inputs: {},
    };
  },
});
