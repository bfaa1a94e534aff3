import { familyOf } from "../command/line.ts";
import type { Style } from "../reply/layout.ts";

// Emphasis, code, spoilers, links, mentions, emoji and timestamps; then what starts a heading, a quote or a list.
const ACTIVE = /[\\*_~`|[\]<@]|:(?=\/\/)|^[#>-]|(?<=^\d+)\.(?= )/g;

// Most text has nothing to escape, and this finds that out several times faster.
const MAYBE_ACTIVE = /[\\*_~`|[\]<@#>]|:\/\/|^-|^\d+\. /;

export const escaped = (text: string): string => (MAYBE_ACTIVE.test(text) ? text.replace(ACTIVE, "\\$&") : text);

function code(text: string): string {
  return text.includes("`") ? `\`\` ${text.replace(/`(?=`)/g, "`\u200b")} \`\`` : `\`${text}\``;
}

/** The id that Discord gave each command, by its first word. Until they are known, a name is shown as code. */
export const COMMAND_IDS = new Map<string, string>();

function mention(name: string): string {
  const id = COMMAND_IDS.get(familyOf(name));
  return id ? `</${name}:${id}>` : code(`/${name}`);
}

export const MARKDOWN: Style = {
  command: mention,
  text: escaped,
  strong: (text) => `**${escaped(text)}**`,
  code,
  quote: (text) => `> ${escaped(text)}`,
  faint: escaped,
  warning: (text) => `⚠️ **${escaped(text)}**`,
};
