import { embedLength } from "discord.js";
import { present } from "../../src/lists.ts";

/** The ways in which a message breaks Discord's limits or shows debris. */
export function problemsWith({ embeds: [embed], components, allowed_mentions }) {
  const controls = components.flatMap((row) => row.components);
  const ids = present(controls.map((control) => control.custom_id));
  const menus = controls.filter((control) => control.options);
  return present([
    embedLength(embed) > 6000 && "over 6,000 characters",
    embed.title.length > 256 && "long title",
    (!embed.description || embed.description.length > 4096) && "bad description",
    (embed.footer?.text.length ?? 0) > 2048 && "long footer",
    embed.fields.length > 25 && "too many fields",
    embed.fields.some(({ name, value }) => !name || name.length > 256 || !value.trim() || value.length > 1024) &&
      "bad field",
    /\bundefined\b|\bNaN\b|\bnull\b|\[object |\{\w+\}/.test(JSON.stringify(embed)) && "debris",
    (components.length > 5 || components.some((row) => row.components.length > 5)) && "too many controls",
    (ids.some((id) => id.length > 100) || new Set(ids).size < ids.length) && "bad control id",
    menus.some(({ options }) => options.length > 25 || options.some(({ value }) => value.length > 100)) && "bad menu",
    allowed_mentions.parse.length > 0 && "can ping",
  ]);
}
