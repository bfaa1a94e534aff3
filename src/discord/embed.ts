import type { APIEmbed, APIEmbedField } from "discord.js";
import type { Reply, Tone } from "../reply/card.ts";
import { bodyLines, lineText, noteLines } from "../reply/layout.ts";
import { clipped } from "../words.ts";
import { escaped, MARKDOWN } from "./markdown.ts";

export const LIMITS = { title: 256, description: 4096, fields: 25, value: 1024, footer: 2048, total: 6000 } as const;

const COLORS: Readonly<Record<Tone, number>> = { plain: 0x5865f2, good: 0x2e9e5b, risky: 0xe8a317, deadly: 0xd83c3e };
const REFUSED = 0x80848e;
export const PICTURE_NAME = "chart.png";
const UNTITLED = "\u200b";
const ROOM_FOR_APOLOGY = 60;

/** Whole lines, in as few pieces of at most `size` characters as will hold them. */
function pieces(lines: readonly string[], size: number): string[] {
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
function fitted(fields: readonly APIEmbedField[], room: number): APIEmbedField[] {
  let left = room - ROOM_FOR_APOLOGY;
  const overflow = fields.findIndex(({ name, value }, i) => {
    left -= name.length + value.length;
    return left < 0 || i === LIMITS.fields - 1;
  });
  if (overflow < 0) return [...fields];
  const lost = fields.slice(overflow).reduce((count, { value }) => count + value.split("\n").length, 0);
  return [...fields.slice(0, overflow), { name: UNTITLED, value: `${lost} more lines do not fit here.` }];
}

/** `kept` are footer lines that must arrive whole, because buttons read them back. */
export function embedOf(reply: Reply, kept: readonly string[]): APIEmbed {
  const title = clipped(escaped(reply.title), LIMITS.title);
  const [description = "", ...overflow] = pieces(bodyLines(reply, MARKDOWN), LIMITS.description - 1000);
  const footerRoom = LIMITS.footer - kept.join("\n").length - 1;
  const footer = [clipped(reply.footer.join(" "), footerRoom), ...kept].join("\n").trim();
  const fields = [
    ...fieldsOf(
      UNTITLED,
      overflow.flatMap((text) => text.split("\n")),
    ),
    ...(reply.sections ?? []).flatMap(({ title, lines }) =>
      fieldsOf(
        title,
        lines.map((line) => lineText(line, MARKDOWN)),
      ),
    ),
    ...fieldsOf("Notes", noteLines(reply, MARKDOWN)),
  ];
  return {
    title,
    description,
    color: reply.error ? REFUSED : COLORS[reply.tone ?? "plain"],
    fields: fitted(fields, LIMITS.total - title.length - description.length - footer.length),
    image: reply.picture && { url: `attachment://${PICTURE_NAME}` },
    footer: footer ? { text: footer } : undefined,
  };
}
