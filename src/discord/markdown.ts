import type { Style } from "../reply/layout.ts";

// Emphasis, code, spoilers, links, mentions, emoji and timestamps; then what starts a heading, a quote or a list.
const ACTIVE = /[\\*_~`|[\]<@]|:(?=\/\/)|^[#>-]|(?<=^\d+)\.(?= )/g;

// Most text has nothing to escape, and this finds that out several times faster.
const MAYBE_ACTIVE = /[\\*_~`|[\]<@#>]|:\/\/|^-|^\d+\. /;

export const escaped = (text: string): string => (MAYBE_ACTIVE.test(text) ? text.replace(ACTIVE, "\\$&") : text);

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
