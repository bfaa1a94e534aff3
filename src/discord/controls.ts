// Buttons and menus keep their whole question in the message, so they outlive a restart.
// An id is `1|verb|option|line`. A line too long for an id is stowed in the embed, and the id holds its number.

import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  ButtonStyle,
  ComponentType,
} from "discord.js";
import type { Cut } from "../reply/brief.ts";
import { type Menu, type Reply, VERBS, type Verb, wikiSearchLink } from "../reply/card.ts";
import { clipped } from "../words.ts";
import { ROOM_FOR_LINES, stowedIn } from "./stow.ts";

const FORMAT = "1";
const LONGEST_ID = 100;
const PER_ROW = 5;
const MOST_CHOICES = 25;

export const SHARE_ID = `${FORMAT}|share`;

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface Controls {
  readonly rows: Row[];
  /** Lines for the embed to stow. */
  readonly kept: string[];
}

/** These two change the pressed message, and hold in place of an option where its first part was cut, and any verb. */
const TOGGLES = { details: "Details", less: "Less" } as const;
export type Toggle = keyof typeof TOGGLES;

export const isToggle = (verb: string): verb is Toggle => Object.hasOwn(TOGGLES, verb);

export interface Press {
  readonly verb: Verb | Toggle;
  readonly line: string;
  /** The option that a menu's choice fills. */
  readonly option: string;
}

function idFor({ verb, option, line }: Press, kept: string[]): string | undefined {
  const start = `${FORMAT}|${verb}|${option}|`;
  if (start.length + line.length <= LONGEST_ID) return start + line;
  if (!kept.includes(line)) {
    if (Buffer.byteLength([...kept, line].join("\n")) > ROOM_FOR_LINES) return undefined;
    kept.push(line);
  }
  return start + kept.indexOf(line);
}

/** What a pressed control asks for, unless its id is forged or from a format that no longer exists. */
export function readPress(id: string, embed?: APIEmbed): Press | undefined {
  const [, format, word, option = "", rest = ""] = /^(\w+)\|(\w+)\|([\w-]*)\|(.+)$/.exec(id) ?? [];
  const verb = isToggle(word ?? "") ? (word as Toggle) : VERBS.find((known) => known === word);
  const line = /^\d+$/.test(rest) ? stowedIn(embed)[Number(rest)] : rest;
  return format === FORMAT && verb && line?.startsWith("/") ? { verb, option, line } : undefined;
}

function menuRows({ prompt, line, option, choices }: Menu, kept: string[]): Row[] {
  const id = idFor({ verb: "ask", option, line }, kept);
  const options = [...new Set(choices)]
    .filter(({ length }) => length <= LONGEST_ID)
    .slice(0, MOST_CHOICES)
    .map((value) => ({ label: value, value }));
  if (!id || !options.length) return [];
  const placeholder = choices.length > MOST_CHOICES ? `${prompt} (first ${MOST_CHOICES} of ${choices.length})` : prompt;
  const menu = { type: ComponentType.StringSelect, custom_id: id, placeholder, options } as const;
  return [{ type: ComponentType.ActionRow, components: [menu] }];
}

function button(label: string, id: string): APIButtonComponent {
  return { type: ComponentType.Button, style: ButtonStyle.Secondary, label: clipped(label, 80), custom_id: id };
}

/** The same controls, with Details turned into Less or back. */
export const toggled = (rows: readonly Row[], pressed: Toggle): Row[] =>
  rows.map((row) => ({
    ...row,
    components: row.components.map((control) => {
      const [start, other] = [`${FORMAT}|${pressed}|`, pressed === "less" ? "details" : "less"] as const;
      if (!("custom_id" in control) || !control.custom_id.startsWith(start)) return control;
      return button(TOGGLES[other], `${FORMAT}|${other}|${control.custom_id.slice(start.length)}`);
    }),
  }));

/** With `cut`, the reply has more to show. */
export function controlsOf(reply: Reply, mayShare: boolean, cut?: Cut): Controls {
  const kept: string[] = [];
  const option = [...(cut ?? []), ...(reply.againAs ? [reply.againAs] : [])].join("-");
  const details = cut && reply.again && idFor({ verb: "details", option, line: reply.again }, kept);
  const buttons = reply.actions.flatMap(({ label, verb, line }) => {
    const id = idFor({ verb, option: "", line }, kept);
    return id ? [button(label, id)] : [];
  });
  if (details) buttons.unshift(button(TOGGLES.details, details));
  if (mayShare && reply.private && !reply.error && !reply.picture) buttons.push(button("Share", SHARE_ID));
  if (reply.search) {
    const url = wikiSearchLink(reply.search);
    buttons.push({ type: ComponentType.Button, style: ButtonStyle.Link, label: "Search the wiki", url });
  }
  const rows = reply.menu ? menuRows(reply.menu, kept) : [];
  for (let i = 0; i < buttons.length; i += PER_ROW) {
    rows.push({ type: ComponentType.ActionRow, components: buttons.slice(i, i + PER_ROW) });
  }
  return { rows, kept };
}
