// The numbers of a sheet, by option name: from the status lines, and from what ^X says.
import { Refusal } from "../../refusal.ts";
import type { Tables } from "../../tables/tables.ts";
import { parseStatusLine } from "../status-line.ts";
import { type Scan, said } from "./scan.ts";

export type Figures = Record<string, string | number>;

const attribute = (name: string): RegExp => new RegExp(String.raw`^Your ${name} (?:is|was) (\d+(?:/(?:\d+|\*\*))?)`);

/** insight.c. An attribute's first figure includes gear, as the status line's does. */
const SENTENCES: Readonly<Record<string, RegExp>> = {
  level: /^You (?:are|were) [^,]+, (?:a )?level (\d+) /,
  strength: attribute("strength"),
  dexterity: attribute("dexterity"),
  constitution: attribute("constitution"),
  int: attribute("intelligence"),
  wis: attribute("wisdom"),
  charisma: attribute("charisma"),
  hp: /^You ha(?:ve|d) (?:all )?([1-9]\d*) (?:out of \d+ )?hit point/,
  "max-hp": /^You ha(?:ve|d) (?:all|\d+ out of) (\d+) hit point/,
  ac: /^Your armor class (?:is|was) (-?\d+)/,
  turn: /^You entered the dungeon (\d+) turns? ago/,
};

function inStatus(line: string, tables: Tables): Figures {
  try {
    return parseStatusLine(line, tables);
  } catch (error) {
    if (error instanceof Refusal) return {};
    throw error;
  }
}

/** Where screens disagree, the last whole status line holds. */
export function figuresOf(scan: Scan, tables: Tables): Figures {
  const told = Object.entries(SENTENCES).flatMap(([name, pattern]) =>
    said(scan, pattern).map(([, value]) => [name, value]),
  );
  const read = (lines: readonly string[]): Figures[] => lines.map((line) => inStatus(line, tables));
  return Object.assign({}, ...read(scan.covered), Object.fromEntries(told), ...read(scan.status));
}

/** botl.c shows hit dice in place of the level. */
export const isPolymorphed = (scan: Scan): boolean =>
  scan.status.some((line) => /\bHD:\d/.test(line)) || said(scan, /^You (?:are|were) actually an? /).length > 0;
