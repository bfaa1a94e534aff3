import { defineCommand } from "../../src/command/define.ts";
import { text } from "../../src/command/kinds.ts";
import { familiesOf } from "../../src/command/line.ts";
import { Option } from "../../src/command/option.ts";
import { match } from "../../src/names/match.ts";
import { familyCard, overview } from "./card.ts";
import { asked } from "./questions.ts";

export const help = defineCommand({
  name: "help",
  group: "Anything",
  summary: "The commands, with examples",
  alwaysPrivate: true,
  bare: "command",
  options: {
    command: new Option({
      ...text("A command to explain in full", 40).spec,
      suggest: (typed, _, commands) => commands.suggest(typed.replace(/^\//, "")),
    }),
  },
  asked,
  examples: ["", "command:roll"],
  run({ command }, { commands }) {
    if (!command) return overview(commands);
    const { name, value: family } = match(command, {
      option: "command",
      lexicon: familiesOf(commands),
      expected: "a command; /help lists them",
      rephrase: (typed) => [typed, ...typed.split(" ", 1)],
    });
    return familyCard(name, family);
  },
});
