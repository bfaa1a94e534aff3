import type { Asked } from "../../src/ask/listen.ts";

export const asked: Asked = {
  examples: ["help", "how do I use this bot", "list of commands", "what commands are there", "what can Pythia answer"],
  needs: [/^help\W*$|\b(bot|pythia|commands)\b/],
  form: ({ text }) => (/^(what can you do|how do i use you)\W*$/.test(text) ? {} : undefined),
};
