// What comes in from a chat, and what may go out to one.

import { COMMANDS } from "../../commands/index.ts";
import { familyOf } from "../command/line.ts";
import type { Reply } from "../reply/card.ts";
import { lineOf, MOST_BYTES } from "../reply/line.ts";
import { listed, oneLine } from "../words.ts";

const MOST_CHOICES = 5;

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are IRC's formatting codes
const FORMATTING = /\x03(\d\d?(,\d\d?)?)?|\x04([\da-f]{6}(,[\da-f]{6})?)?|[\x02\x0f\x11\x16\x1d-\x1f]/gi;
/** Twitch clients add one of these to get a repeated line through. */
const PADDING = /\u{e0000}|\u034f/gu;

export const plainText = (text: string): string => oneLine(text.replace(FORMATTING, "").replace(PADDING, ""));

const isCommand = (text: string): boolean =>
  COMMANDS.some(({ name }) => familyOf(name) === familyOf(text).toLowerCase());

/** What follows "Pythia:", "@Pythia" or the prefix. Nothing if the line is not for the bot. */
export function addressed(line: string, name: string, prefix?: string): string | undefined {
  const text = plainText(line);
  const after = (start: string): string | undefined =>
    text.toLowerCase().startsWith(start.toLowerCase()) ? text.slice(start.length) : undefined;
  const called = /^[:,](.*)/.exec(after(name) ?? "") ?? /^(?:[:, ]|$)(.*)/.exec(after(`@${name}`) ?? "-");
  if (called) return called[1]?.trim();
  const rest = prefix === undefined ? undefined : after(prefix);
  if (rest === undefined) return undefined;
  // A bare sign is shared with other bots, so only Pythia's own commands follow it.
  if (/\W$/.test(prefix ?? "")) return isCommand(rest) ? rest : undefined;
  return /^( |$)/.test(rest) ? rest.trim() : undefined;
}

/** A reply can repeat what was typed, and other programs read the chat too. */
const harmless = (line: string): string =>
  plainText(line)
    // A chat client would take this for its own.
    .replace(/(?<=^| )\/help(?= lists)/g, '"help"')
    // Pinobot answers this form anywhere in a line.
    .replace(/(?<=@\S{0,3})\?/gu, " ?")
    .replace(/@(?=\w)/g, "@ ")
    // Nightbot's and StreamElements' variables.
    .replace(/\$(?=[({])/g, "$ ")
    // A bot that moderates would carry a viewer's link past the filter.
    .replace(/:\/\//g, ": //")
    .replace(/(?<=[\p{L}\d])\.(?=\p{L}{2})/gu, ". ")
    .replace(/^[^\p{L}\d"›]/u, "› $&");

function withChoices(reply: Reply): Reply {
  const { error, menu, summary = "" } = reply;
  const choices = menu?.choices.slice(0, MOST_CHOICES) ?? [];
  if (!error || choices.every((choice) => summary.includes(choice))) return reply;
  return { ...reply, summary: `${summary} Did you mean ${listed(choices, "or")}?` };
}

/** A reply as one line that is safe to send, in at most this many bytes. */
export function chatLine(reply: Reply, most = MOST_BYTES): string {
  const whole = withChoices(reply);
  for (let room = most; ; room -= 10) {
    const line = harmless(lineOf(whole, room));
    if (Buffer.byteLength(line) <= most) return line;
  }
}
