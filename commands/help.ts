import { type Command, defineCommand, STEERING } from "../src/command/define.ts";
import { text } from "../src/command/kinds.ts";
import { familiesOf, subcommandOf } from "../src/command/line.ts";
import { at, present } from "../src/lists.ts";
import { match } from "../src/names/match.ts";
import type { Card, Line, Section } from "../src/reply/card.ts";

const example = ({ name }: Command, options: string): Line => ({ code: `/${name} ${options}`.trim() });

function overview(commands: readonly Command[]): Card {
  return {
    title: "Pythia",
    lead: "Exact odds for NetHack and its variants.",
    sections: familiesOf(commands).entries.map(({ name, value: family }): Section => {
      const first = at(family, 0);
      const subcommands = present(family.map(subcommandOf)).join(", ");
      return {
        title: `/${name} ${subcommands}`.trim(),
        lines: [first.summary, example(first, first.examples[0] ?? "")],
      };
    }),
    notes: [
      "Add game: for another version or variant, private:true to keep a reply to yourself, or roll:true to play it out.",
      "/help command:sacrifice explains one command's options.",
    ],
  };
}

function details(command: Command): Section {
  const options = Object.entries(command.options)
    .filter(([name]) => name !== "game" && !STEERING.includes(name))
    .map(([label, { spec }]): Line => {
      return { label, text: `${spec.description}${spec.fallback === undefined ? "" : ` (default ${spec.fallback})`}` };
    });
  return {
    title: `/${command.name}`,
    lines: [command.summary, ...command.examples.map((typed) => example(command, typed)), ...options],
  };
}

export const help = defineCommand({
  name: "help",
  summary: "The commands, with examples",
  alwaysPrivate: true,
  bare: "command",
  options: { command: text("A command to explain in full", 40) },
  asked: { cues: [[3, /^help\W*$|what can you do|how do i use (you|this bot|pythia)|list of commands/]] },
  examples: ["", "command:roll"],
  run({ command }, { commands }) {
    if (!command) return overview(commands);
    const { name, value: family } = match(command, {
      option: "command",
      lexicon: familiesOf(commands),
      expected: "a command; /help lists them",
      rephrase: (typed) => [typed, ...typed.split(" ", 1)],
    });
    return { title: "Pythia", lead: `How to use /${name}`, sections: family.map(details) };
  },
});
