// Buttons and menus keep their whole question in the message, so they outlive a restart.
// An id is `1|verb|option|line`. A line too long for an id is stowed in the embed, and the id holds its number.

import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APIMessageTopLevelComponent,
  ButtonStyle,
  ComponentType,
} from "discord.js";
import { present } from "../lists.ts";
import type { Cut } from "../reply/brief.ts";
import { type Menu, type Reply, VERBS, type Verb, wikiSearchLink } from "../reply/card.ts";
import { clipped } from "../words.ts";
import { ROOM_FOR_LINES, stowedIn } from "./stow.ts";
import { isBehind, isHere, type Trail, trailLines } from "./trail.ts";

const FORMAT = "1";
const LONGEST_ID = 100;
const PER_ROW = 5;
/** With a menu, and with Back, Details, Share and a link, these fill Discord's five rows. */
const MOST_ACTIONS = 16;
const MOST_CHOICES = 25;

export const SHARE_ID = `${FORMAT}|share`;
export const BACK_ID = `${FORMAT}|back`;
export const OPEN_ID = `${FORMAT}|open`;
const DELETE = `${FORMAT}|delete|`;

/** Whose reply a Delete button is on. */
export const ownerIn = (id: string): string | undefined =>
  id.startsWith(DELETE) ? id.slice(DELETE.length) : undefined;

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface Controls {
  readonly rows: Row[];
  /** Lines for the embed to stow. */
  readonly kept: string[];
  /** The trail, to be stowed after them and never in sight. */
  readonly steps: string[];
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

function menuOf({ prompt, line, option, choices }: Menu, kept: string[]): Control | undefined {
  const id = idFor({ verb: "ask", option, line }, kept);
  const options = [...new Set(choices)]
    .filter(({ length }) => length <= LONGEST_ID)
    .slice(0, MOST_CHOICES)
    .map((value) => ({ label: value, value }));
  if (!id || !options.length) return undefined;
  const placeholder = choices.length > MOST_CHOICES ? `${prompt} (first ${MOST_CHOICES} of ${choices.length})` : prompt;
  return { type: ComponentType.StringSelect, custom_id: id, placeholder, options };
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

type Control = APIComponentInMessageActionRow;

const idOf = (control: Control): string => ("custom_id" in control ? control.custom_id : "");

const controlsIn = (rows: readonly APIMessageTopLevelComponent[]): Control[] =>
  rows.flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : []));

/** A menu takes a row to itself, and the buttons follow in as few as will hold them. */
function inRows(controls: readonly Control[]): Row[] {
  const buttons = controls.filter(({ type }) => type === ComponentType.Button);
  const groups = controls.filter(({ type }) => type !== ComponentType.Button).map((menu) => [menu]);
  for (let i = 0; i < buttons.length; i += PER_ROW) groups.push(buttons.slice(i, i + PER_ROW));
  return groups.map((components) => ({ type: ComponentType.ActionRow, components }));
}

const deleteButton = (owner: string): Control => button("Delete", DELETE + owner);

/** A private reply's controls, for its public copy. */
export const sharedControls = (rows: readonly APIMessageTopLevelComponent[], owner: string): Row[] =>
  inRows([...controlsIn(rows).filter((control) => ![SHARE_ID, BACK_ID].includes(idOf(control))), deleteButton(owner)]);

/** The controls that lead to other questions are named after the answer, so one button stands for them all. */
export function withoutLeads(rows: readonly APIMessageTopLevelComponent[], mayOpen: boolean): Row[] {
  const all = controlsIn(rows);
  const plain = all.filter((control) => !idOf(control).startsWith(`${FORMAT}|ask|`));
  const last = plain.filter((control) => ownerIn(idOf(control)));
  const more = mayOpen && plain.length < all.length ? [button("More", OPEN_ID)] : [];
  return inRows([...plain.filter((control) => !last.includes(control)), ...more, ...last]);
}

export interface Extras {
  /** With it, the reply has more to show. */
  readonly cut?: Cut;
  readonly trail?: Trail;
  readonly mayShare?: boolean;
  /** Who may delete it, if it is public. */
  readonly owner?: string;
}

export function controlsOf(reply: Reply, { cut, trail, mayShare = true, owner }: Extras): Controls {
  const kept: string[] = [];
  const option = [...(cut ?? []), ...(reply.againAs ? [reply.againAs] : [])].join("-");
  const details = cut && reply.again && idFor({ verb: "details", option, line: reply.again }, kept);
  const actions = reply.actions.slice(0, MOST_ACTIONS).flatMap(({ label, verb, line }) => {
    const id = idFor({ verb, option: "", line }, kept);
    return id ? [button(label, id)] : [];
  });
  const menu = reply.menu && menuOf(reply.menu, kept);
  const needsTrail = trail && (menu || actions.length || reply.picture || trail.behind.length);
  const steps = needsTrail ? trailLines(trail, kept) : [];
  const isShareable = mayShare && reply.private && !reply.error && (!reply.picture || steps.some(isHere));
  const url = reply.search && wikiSearchLink(reply.search);
  const controls = present<Control>([
    menu,
    steps.some(isBehind) && button("Back", BACK_ID),
    details && button(TOGGLES.details, details),
    ...actions,
    isShareable && button("Share", SHARE_ID),
    url && { type: ComponentType.Button, style: ButtonStyle.Link, label: "Search the wiki", url },
    owner && !reply.private && deleteButton(owner),
  ]);
  return { rows: inRows(controls), kept, steps };
}
