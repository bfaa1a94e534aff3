import { type APIEmbed, type APIEmbedField, embedLength } from "discord.js";
import type { Details } from "../reply/brief.ts";
import type { Reply, Tone } from "../reply/card.ts";
import { bodyLines, footerLines, lineText, mainLines, noteLines } from "../reply/layout.ts";
import { clipped } from "../words.ts";
import { escaped, MARKDOWN } from "./markdown.ts";
import { stowed } from "./stow.ts";

export const LIMITS = { title: 256, description: 4096, fields: 25, value: 1024, footer: 2048, total: 6000 } as const;

export const COLORS: Readonly<Record<Tone, number>> = {
  plain: 0x5865f2,
  good: 0x2e9e5b,
  risky: 0xe8a317,
  deadly: 0xd83c3e,
};
export const REFUSED = 0x80848e;
export const PICTURE_NAME = "chart.png";
export const UNTITLED = "\u200b";
const ROOM_FOR_APOLOGY = 60;

/** Whole lines, in as few pieces of at most `size` characters as will hold them. */
export function pieces(lines: readonly string[], size: number): string[] {
  const filled: string[] = [];
  for (const whole of lines) {
    const line = clipped(whole, size);
    const last = filled.at(-1);
    if (last !== undefined && last.length + 1 + line.length <= size) filled[filled.length - 1] = `${last}\n${line}`;
    else filled.push(line);
  }
  return filled;
}

function fieldsOf(title: string, lines: readonly string[]): APIEmbedField[] {
  const name = clipped(escaped(title), LIMITS.title);
  return pieces(lines, LIMITS.value).map((value, i) => ({ name: i ? UNTITLED : name, value }));
}

/** As many fields as fit, and a count of the lines that do not. */
export function fitted(fields: readonly APIEmbedField[], room: number): APIEmbedField[] {
  let left = room - ROOM_FOR_APOLOGY;
  const overflow = fields.findIndex(({ name, value }, i) => {
    left -= name.length + value.length;
    return left < 0 || i === LIMITS.fields - 1;
  });
  if (overflow < 0) return [...fields];
  const lost = fields.slice(overflow).reduce((count, { value }) => count + value.split("\n").length, 0);
  return [...fields.slice(0, overflow), { name: UNTITLED, value: `${lost} more lines do not fit here.` }];
}

function textOf(
  body: readonly string[],
  { sections = [], notes }: Pick<Reply, "sections" | "notes">,
  room: number,
): APIEmbed {
  const [description, ...overflow] = pieces(body, Math.min(room, LIMITS.description - 1000));
  if (!overflow.length && !sections.length && !notes?.length) return { description, fields: [] };
  const fields = [
    ...fieldsOf(
      UNTITLED,
      overflow.flatMap((text) => text.split("\n")),
    ),
    ...sections.flatMap(({ title, lines }) =>
      fieldsOf(
        title,
        lines.map((line) => lineText(line, MARKDOWN)),
      ),
    ),
    ...fieldsOf("Notes", noteLines({ notes }, MARKDOWN)),
  ];
  return { description, fields: fitted(fields, room - (description?.length ?? 0)) };
}

/** `kept` are lines that must arrive whole, because buttons read them back. */
export function embedOf(reply: Reply, kept: readonly string[], page = reply.wiki): APIEmbed {
  const title = clipped(escaped(reply.title), LIMITS.title);
  const { url, footnotes } = stowed(kept, page);
  const footerRoom = LIMITS.footer - footnotes.join("\n").length - 1;
  const footer = [clipped(footerLines(reply.footer).join("\n"), footerRoom), ...footnotes].join("\n").trim();
  const body = mainLines(reply, MARKDOWN);
  return {
    title,
    url,
    color: reply.error ? REFUSED : COLORS[reply.tone ?? "plain"],
    ...textOf(body, reply, LIMITS.total - title.length - footer.length),
    image: reply.picture && { url: `attachment://${PICTURE_NAME}` },
    footer: footer ? { text: footer } : undefined,
  };
}

/** A second embed, under the one that was pressed. The two share one limit. */
export const detailsEmbed = (details: Details, above: APIEmbed): APIEmbed => ({
  color: above.color,
  ...textOf(bodyLines(details, MARKDOWN), details, LIMITS.total - embedLength(above)),
});
