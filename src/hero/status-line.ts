// Reads a hero from the game's status lines, across the screen (botl.c) or down its side (the curses interface).
import { Refusal } from "../refusal.ts";
import type { Tables } from "../tables/tables.ts";

const NUMBERS = {
  // "HD" stands in its place while polymorphed, and is not the hero's level.
  level: /(?:\b(?:Xp|Exp|XL)|\bExperience|(?<!Dungeon )\bLevel) ?: ?(\d+)/i,
  turn: /\b(?:T|Time) ?: ?(\d+)/,
  int: /\b(?:In|Intelligence) ?: ?(\d+)/i,
  dexterity: /\b(?:Dx|Dexterity) ?: ?(\d+)/i,
  constitution: /\b(?:Co|Constitution) ?: ?(\d+)/i,
  wis: /\b(?:Wi|Wisdom) ?: ?(\d+)/i,
  hp: /\b(?:HP|Hit Points) ?: ?([1-9]\d*)/i,
  "max-hp": /\b(?:HP|Hit Points) ?: ?\d+ ?[(/] ?(\d+)/i,
  ac: /\b(?:AC|Armor Class) ?: ?(-?\d+)/i,
  charisma: /\b(?:Ch|Charisma) ?: ?(\d+)/i,
} as const;

const ATTRIBUTES = /\b(?:St|Strength) ?:/;

/** A name can hold "the" too, so the title is the longest one that ends the part before the attributes. */
function roleOf(line: string, tables: Tables): string | undefined {
  const heading = (line.split(ATTRIBUTES)[0] ?? "").replace(/[\s\]]+$/, "").toLowerCase();
  const fits = tables.roles().flatMap(({ name: role }) => {
    const titles = tables.ranks()[role] ?? [];
    return titles.filter((title) => heading.endsWith(` the ${title.toLowerCase()}`)).map((title) => ({ role, title }));
  });
  const [best, ...others] = fits.sort((a, b) => b.title.length - a.title.length);
  return others.some(({ role, title }) => title === best?.title && role !== best.role) ? undefined : best?.role;
}

export function parseStatusLine(pasted: string, tables: Tables): Record<string, string | number> {
  const line = pasted.replace(/`|\\n/g, " ");
  const found: Record<string, string | number> = {};
  for (const [name, pattern] of Object.entries(NUMBERS)) {
    const digits = pattern.exec(line)?.[1];
    if (digits) found[name] = Number(digits);
  }
  const strength = /\b(?:St|Strength) ?: ?(\d+(?:\/(?:\d+|\*\*))?)/i.exec(line)?.[1];
  // Discord takes the two stars of 18/** for the start of bold text, and may drop them.
  if (strength) found.strength = strength === "18" && /\bSt: ?18\/(?!\d)/.test(line) ? "18/**" : strength;
  if (!Object.keys(found).length) {
    const problem = "status-line: paste the game's two bottom lines, with fields such as In:9, Xp:4 or T:2750.";
    throw new Refusal(problem, { options: ["status-line"] });
  }
  const role = roleOf(line, tables);
  const alignment = /\b(Lawful|Neutral|Chaotic|Unaligned)\b/i.exec(
    line.slice(Math.max(0, line.search(ATTRIBUTES))),
  )?.[1];
  return { ...found, ...(role && { role }), ...(alignment && { alignment: alignment.toLowerCase() }) };
}

const FIELD = /\b(?:St|Dx|Co|In|Wi|Ch|Dlvl|HP|Pw|AC|Xp|Exp|T):\S+/g;
const HEADING = /(?:\[[^\]]+\]|\S+ the (?:[A-Z]\S* ?|of )+) *$/;
const CONDITIONS = /^(?: +(?:Lawful|Neutral|Chaotic|Unaligned|Satiated|Burdened|Stressed|S:\d+))*/;

/** Parts a status line from the words around it. Conditions such as Weak stay with the words, as facts that they state. */
export function splitStatusLine(text: string): { readonly line: string; readonly words: string } | undefined {
  const fields = [...text.matchAll(FIELD)];
  const [first, last] = [fields[0], fields.at(-1)];
  if (!first || !last || fields.length < 3) return undefined;
  const start = HEADING.exec(text.slice(0, first.index))?.index ?? first.index;
  const afterLast = last.index + last[0].length;
  const end = afterLast + (CONDITIONS.exec(text.slice(afterLast))?.[0].length ?? 0);
  return { line: text.slice(start, end), words: `${text.slice(0, start)} ${text.slice(end)}`.trim() };
}
