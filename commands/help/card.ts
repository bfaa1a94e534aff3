import type { Command } from "../../src/command/define.ts";
import { STEERING } from "../../src/command/define.ts";
import { familiesOf, summaryOf } from "../../src/command/line.ts";
import { at, groupBy } from "../../src/lists.ts";
import type { Card, Line, Section } from "../../src/reply/card.ts";

/** One line has no room for them all. */
const MOST_USED = ["monster", "item", "guide", "message", "price", "pray", "wish", "fight", "spell", "roll", "hero"];

const example = ({ name }: Command, options: string): Line => ({ code: `/${name} ${options}`.trim() });

export function overview(commands: readonly Command[]): Card {
  const families = familiesOf(commands).entries;
  const groups = [...groupBy(families, ({ value }) => at(value, 0).group)];
  return {
    title: "Pythia",
    lead: "Exact odds for NetHack and variants.",
    summary:
      'Ask in plain words, as in "can I eat a kobold", or type a command, as in "sacrifice difficulty:12". "help NAME" explains one.',
    further: [`Some others: ${MOST_USED.join(", ")}`],
    lines: groups.map(([label, members]) => ({ label, commands: members.map(({ value }) => at(value, 0).name) })),
    room: 22,
    sections: groups.map(([title = "", members]) => ({
      title,
      lines: members.map(({ value: family }) => ({
        commands: family.map(({ name }) => name),
        text: `- ${summaryOf(family)}`,
      })),
    })),
    notes: [
      "Add game: for another version or variant, private:true to keep a reply to yourself, or roll:true to play it out.",
    ],
    followUps: [{ label: "Privacy", line: "/privacy" }],
    offer: { prompt: "Explain a command", option: "command", choices: families.map(({ name }) => name) },
  };
}

function optionsOf(command: Command): Section {
  const { name, options, examples } = command;
  const rows = Object.entries(options)
    .filter(([option]) => option !== "game" && !STEERING.includes(option))
    .map(
      ([label, { spec }]): Line => ({
        label,
        text: `${spec.description}${spec.fallback === undefined ? "" : ` (default ${spec.fallback})`}`,
      }),
    );
  return { title: `/${name}`, lines: [...examples.slice(1).map((typed) => example(command, typed)), ...rows] };
}

export function familyCard(name: string, family: readonly Command[]): Card {
  return {
    title: `Help: /${name}`,
    lead: `${summaryOf(family)}.`,
    lines: family.flatMap((command) => [
      { commands: [command.name], text: family.length > 1 ? `- ${command.summary}` : undefined },
      ...(command.examples[0] ? [example(command, command.examples[0])] : []),
    ]),
    room: 22,
    sections: family.map(optionsOf).filter(({ lines }) => lines.length),
  };
}
