import { defineCommand } from "../src/command/define.ts";
import { text } from "../src/command/kinds.ts";
import { understand } from "../src/command/understand.ts";

export const ask = defineCommand({
  name: "ask",
  summary: "Ask in plain words, and see which command answers",
  mechanic: "any",
  bare: "question",
  options: { question: text("Your question, or a message from the game", 500).required() },
  examples: [
    'question:"will my crystal ball blow up at int 14"',
    'question:"can I sac a gray unicorn on my altar if I\'m lawful"',
  ],
  run: ({ question }, { commands, game, given }) => ({
    redirect: understand(question, commands, game, given.has("game") ? game : undefined),
  }),
});
