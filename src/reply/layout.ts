import { present } from "../lists.ts";
import { type Card, type Footer, type Line, type Reply, type Row, wikiSearchLink } from "./card.ts";
import { percent } from "./numbers.ts";

/** How a front end marks up each kind of text. Every piece of a card passes through exactly one of these. */
export interface Style {
  readonly text: (text: string) => string;
  readonly strong: (text: string) => string;
  readonly code: (text: string) => string;
  /** A command, by its name. */
  readonly command: (name: string) => string;
  readonly quote: (text: string) => string;
  readonly faint: (text: string) => string;
  readonly warning: (text: string) => string;
}

const same = (text: string): string => text;

export const PLAIN: Style = {
  text: same,
  strong: same,
  code: same,
  command: (name) => `/${name}`,
  quote: (text) => `> ${text}`,
  faint: same,
  warning: (text) => `⚠ ${text}`,
};

export function lineText(line: Line, style: Style): string {
  if (typeof line === "string") return style.text(line);
  const { label, code, commands = [], text } = line;
  return present([
    label && style.strong(`${label}:`),
    code && style.code(code),
    ...commands.map(style.command),
    text && style.text(text),
  ]).join(" ");
}

/** The dot keeps an effect that begins with a number apart from its percentage. */
export function rowLines({ chance, effect, detail, quote }: Row, style: Style): string[] {
  const text = style.text(detail ? `${effect}. ${detail}` : effect);
  return present([`${style.code(percent(chance).padStart(5))} · ${text}`, quote && style.quote(quote)]);
}

/** What no reply goes without: the danger, the answer, and all that could reverse it. */
const headLines = (
  { preface = [], warnings = [], lead, pointer, assuming, caveats = [] }: Reply,
  style: Style,
): string[] =>
  present([
    ...preface.map(style.text),
    ...warnings.map(style.warning),
    style.strong(lead),
    pointer && style.text(pointer),
    assuming && style.text(assuming),
    ...caveats.map(style.text),
  ]);

type Body = Pick<Card, "transcript" | "rows" | "lines">;

export const bodyLines = ({ transcript = [], rows = [], lines = [] }: Body, style: Style): string[] => [
  ...transcript.map(style.quote),
  ...rows.flatMap((row) => rowLines(row, style)),
  ...lines.map((line) => lineText(line, style)),
];

/** The head and the body, with a gap between them. */
export function mainLines(reply: Reply, style: Style, { transcript, rows, lines }: Body = reply): string[] {
  const { understood, pointer } = reply;
  const others = pointer ? lines?.filter((line) => !lineText(line, PLAIN).endsWith(pointer)) : lines;
  const below = present(bodyLines({ transcript, rows, lines: others }, style));
  if (understood) below.push(lineText({ label: "Understood as", code: understood }, style));
  const head = headLines(reply, style);
  return below.length ? head.concat("", below) : head;
}

export const noteLines = ({ notes = [] }: Pick<Card, "notes">, style: Style): string[] =>
  notes.map((note) => style.text(`• ${note}`));

/** The footer, but for what was assumed. */
export const sourceLines = ({ game, source, hero, seed }: Footer): string[] =>
  present([present([game, source]).join(", "), hero && `From your hero: ${hero}`, seed]);

export const footerLines = (footer: Footer): string[] =>
  present([
    ...sourceLines({ game: footer.game, source: footer.source, hero: footer.hero }),
    footer.assumed && `Assumed: ${footer.assumed}`,
    footer.seed,
  ]);

/** The whole reply, for a terminal or a program. */
export function replyText(reply: Reply, style: Style = PLAIN): string {
  const blocks = [
    [style.strong(reply.title), ...mainLines(reply, style)],
    ...(reply.sections ?? []).map(({ title, lines }) => [
      style.strong(title),
      ...lines.map((line) => `  ${lineText(line, style)}`),
    ]),
    noteLines(reply, style),
    present([...footerLines(reply.footer), reply.search && wikiSearchLink(reply.search)]).map(style.faint),
  ];
  return blocks
    .filter((block) => block.length)
    .map((block) => block.join("\n"))
    .join("\n\n");
}
