import { present } from "../lists.ts";
import { type Card, type Line, type Reply, type Row, wikiSearchLink } from "./card.ts";
import { gauge } from "./numbers.ts";

/** How a front end marks up each kind of text. Every piece of a card passes through exactly one of these. */
export interface Style {
  readonly text: (text: string) => string;
  readonly strong: (text: string) => string;
  readonly code: (text: string) => string;
  readonly quote: (text: string) => string;
  readonly faint: (text: string) => string;
  readonly warning: (text: string) => string;
}

const same = (text: string): string => text;

export const PLAIN: Style = {
  text: same,
  strong: same,
  code: same,
  quote: (text) => `> ${text}`,
  faint: same,
  warning: (text) => `⚠ ${text}`,
};

export function lineText(line: Line, style: Style): string {
  if (typeof line === "string") return style.text(line);
  const { label, code, text } = line;
  return present([label && style.strong(`${label}:`), code && style.code(code), text && style.text(text)]).join(" ");
}

function rowLines({ chance, effect, quote }: Row, style: Style): string[] {
  return present([`${style.code(gauge(chance))} ${style.text(effect)}`, quote && style.quote(quote)]);
}

/** Everything between the title and the sections. */
export function bodyLines(card: Reply, style: Style): string[] {
  const rows = (card.rows ?? []).flatMap((row) => rowLines(row, style));
  return [
    ...(card.warnings ?? []).map(style.warning),
    style.strong(card.lead),
    ...(card.caveats ?? []).map(style.text),
    ...(card.transcript ?? []).map(style.quote),
    ...(card.lines ?? []).map((line) => lineText(line, style)),
    ...(rows.length ? ["", ...rows] : []),
    ...(card.understood ? ["", lineText({ label: "Understood as", code: card.understood }, style)] : []),
  ];
}

export const noteLines = (card: Card, style: Style): string[] =>
  (card.notes ?? []).map((note) => style.text(`• ${note}`));

/** The whole reply, for a terminal or a program. */
export function replyText(reply: Reply, style: Style = PLAIN): string {
  const blocks = [
    [style.strong(reply.title), ...bodyLines(reply, style)],
    ...[...(reply.sections ?? []), ...(reply.folded ?? [])].map(({ title, lines }) => [
      style.strong(title),
      ...lines.map((line) => `  ${lineText(line, style)}`),
    ]),
    noteLines(reply, style),
    present([...reply.footer, reply.search && wikiSearchLink(reply.search)]).map(style.faint),
  ];
  return blocks
    .filter((block) => block.length)
    .map((block) => block.join("\n"))
    .join("\n\n");
}
