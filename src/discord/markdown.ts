import type { Style } from "../reply/layout.ts";

// Emphasis, code, spoilers, links, mentions, emoji and timestamps; then what starts a heading, a quote or a list.
const ACTIVE = /[\\*_~`|[\]<@]|:(?=\/\/)|^[#>-]|(?<=^\d+)\.(?= )/g;

export const escaped = (text: string): string => text.replace(ACTIVE, "\\$&");

function code(text: string): string {
  return text.includes("`") ? `\`\` ${text.replace(/`(?=`)/g, "`\u200b")} \`\`` : `\`${text}\``;
}

export const MARKDOWN: Style = {
  text: escaped,
  strong: (text) => `**${escaped(text)}**`,
  code,
  quote: (text) => `> ${escaped(text)}`,
  faint: escaped,
  warning: (text) => `⚠️ **${escaped(text)}**`,
};
