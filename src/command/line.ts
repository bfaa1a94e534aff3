// Reads and writes typed commands: `/name [subcommand] option:value ...`.
import { at, groupBy, oncePer } from "../lists.ts";
import { Lexicon } from "../names/lexicon.ts";
import { Refusal } from "../refusal.ts";
import type { Scalar } from "../reply/card.ts";
import { grouped, listed, oneLine, quoted } from "../words.ts";
import type { Command } from "./define.ts";

export interface Question {
  readonly command: Command;
  readonly given: Readonly<Record<string, Scalar>>;
}

const LONGEST_LINE = 4000;

/** The first word of a command's name: "pray" of "pray safe". */
export const familyOf = (name: string): string => at(name.split(" "), 0);
export const subcommandOf = ({ name }: Command): string | undefined => name.split(" ")[1];

export const familiesOf = oncePer((commands: readonly Command[]): Lexicon<Command[]> => {
  return new Lexicon([...groupBy(commands, ({ name }) => familyOf(name))].map(([name, value]) => ({ name, value })));
});

const optionNames = oncePer(
  ({ options }: Command): Lexicon<string> => new Lexicon(Object.keys(options).map((name) => ({ name, value: name }))),
);

function nearest<T>(lexicon: Lexicon<T>, word: string): string | undefined {
  return [...lexicon.near(word), ...lexicon.partial(word)][0]?.name;
}

function splitWord(text: string): [word: string, rest: string] {
  const [, word = "", rest = ""] = /^(\S*) ?(.*)$/.exec(text) ?? [];
  return [word, rest];
}

function findCommand(text: string, commands: readonly Command[]): [Command, rest: string] {
  const families = familiesOf(commands);
  const [first, afterFirst] = splitWord(text);
  const [second, afterSecond] = splitWord(afterFirst);
  const single = families.known(first)[0];
  const family = single ?? families.known(`${first} ${second}`)[0];
  if (!family) {
    const guess = nearest(families, first);
    throw new Refusal(
      `There is no command ${quoted(first)}; ${guess ? `did you mean /${guess}?` : "/help lists them."}`,
    );
  }
  const rest = single ? afterFirst : afterSecond;
  if (!subcommandOf(at(family.value, 0))) return [at(family.value, 0), rest];
  const [word, afterWord] = splitWord(rest);
  const command = family.value.find((member) => subcommandOf(member) === word.toLowerCase());
  if (command) return [command, afterWord];
  const names = family.value.map((member) => subcommandOf(member) ?? "");
  throw new Refusal(`/${family.name} needs a subcommand first: ${listed(names, "or")}.`);
}

const LABEL = /(?<=^|[ ,;])([a-z][a-z_-]*) ?[:=：] ?/gi;
const QUOTED = /^(?:["“”„]((?:[^"“”\\]|\\.)*)["“”]|['‘]([^"]*?)['’](?= |$))[,;]?(?: |$)/;

/** A pasted status line has two labels that are also options. */
const ON_STATUS_LINE = /^(HP|AC):|^hp:\d+[(/]/;

interface Label {
  readonly option: string;
  readonly start: number;
  readonly end: number;
}

/** The next `option:`. Inside free text only a true option counts; elsewhere a stray one is refused. */
function nextLabel(text: string, command: Command, inProse: boolean): Label | undefined {
  for (const found of text.matchAll(LABEL)) {
    const word = at(found, 1);
    const option = word.toLowerCase().replaceAll("_", "-");
    if (inProse && ON_STATUS_LINE.test(text.slice(found.index)) && /\bPw ?:/i.test(text)) continue;
    if (Object.hasOwn(command.options, option))
      return { option, start: found.index, end: found.index + found[0].length };
    if (inProse) continue;
    const guess = nearest(optionNames(command), word);
    const hint = guess ? `did you mean ${guess}?` : `it has ${listed(Object.keys(command.options))}.`;
    throw new Refusal(`/${command.name} has no option ${quoted(word)}; ${hint}`);
  }
  return undefined;
}

/** A value is quoted, or runs to the next option. */
function readValue(text: string, command: Command, option: string | undefined): [value: string, rest: string] {
  const inQuotes = QUOTED.exec(text);
  const after = text.slice(inQuotes?.[0].length);
  if (inQuotes && (after === "" || after.search(LABEL) === 0)) {
    return [(inQuotes[1] ?? inQuotes[2] ?? "").replace(/\\(["“”\\])/g, "$1"), after];
  }
  const inProse = option !== undefined && Boolean(command.options[option]?.spec.prose);
  const end = nextLabel(text, command, inProse)?.start ?? text.length;
  const value = text.slice(0, end).trim();
  return [inProse && end === text.length ? value : value.replace(/(?<=\S)[,;]$/, ""), text.slice(end)];
}

function readOptions(text: string, command: Command): Record<string, string> {
  const given: Record<string, string> = {};
  let [value, rest] = readValue(text, command, command.bare);
  if (value && !command.bare) {
    const example = `/${command.name} ${command.examples[0] ?? ""}`.trim();
    throw new Refusal(`${quoted(value)} needs the name of an option before it, as in ${example}.`);
  }
  if (value && command.bare) given[command.bare] = value;
  for (let label = nextLabel(rest, command, false); label; label = nextLabel(rest, command, false)) {
    const { option } = label;
    [value, rest] = readValue(rest.slice(label.end), command, option);
    if (option in given && given[option] !== value) throw new Refusal(`${option} is given twice.`);
    given[option] = value;
  }
  return given;
}

/** Without the slash, and without the backticks that a line copied from chat may have. */
const unwrapped = (line: string): string =>
  oneLine(line)
    .replace(/^(`+)(?:(?<=```)[a-z]+ (?=\/))?(.+?) ?\1$/, "$2")
    .replace(/^ ?[/／] ?/, "");

export function parseLine(line: string, commands: readonly Command[]): Question {
  if (line.length > LONGEST_LINE) throw new Refusal(`A command can have at most ${grouped(LONGEST_LINE)} characters.`);
  const text = unwrapped(line);
  if (!text) throw new Refusal("Type a command; /help lists them.");
  const [command, rest] = findCommand(text, commands);
  return { command, given: readOptions(rest, command) };
}

function formatValue(value: Scalar): string {
  if (typeof value !== "string") return String(value);
  return /^[^\s"“”„'‘:=\\;`]*[^\s"“”„'‘:=\\,;`]$/.test(value) ? value : `"${value.replace(/["“”\\]/g, "\\$&")}"`;
}

type Given = Readonly<Record<string, Scalar | undefined>>;

export const formatLine = (name: string, given: Given): string => `/${name}${formatOptions(given)}`;

export const formatOption = (name: string, value: Scalar): string => ` ${name}:${formatValue(value)}`;

/** Each with a space before it. */
export function formatOptions(given: Given): string {
  let line = "";
  for (const option in given) {
    const value = given[option];
    if (value !== undefined) line += formatOption(option, value);
  }
  return line;
}

/** What a command is about, with all its subcommands. */
export const summaryOf = (family: readonly Command[]): string => at(family, 0).familySummary ?? at(family, 0).summary;
