// What an inventory shows to be wielded, worn and carried for Luck.
import { setImmediate as breathe } from "node:timers/promises";
import { present } from "../../lists.ts";
import type { Tables } from "../../tables/tables.ts";
import { quoted } from "../../words.ts";
import { type Gear, gearName, whyUnwearable } from "../gear.ts";
import type { Hero, Luckstone } from "../hero.ts";
import { type Property, propertyNamed } from "../properties.ts";
import { readPiece } from "./piece.ts";
import { type Scan, said } from "./scan.ts";

// objnam.c doname. A narrow screen cuts a long line, so the end of a mark may be missing.
const WORN = / \((?:being\b|on (?:left|right)|embedded in|merged to)/;
const WIELDED = / \((?:(?:tethered )?weapon\b|wielded|tethered to)(?: in)? ?(left|right|other|another)?/;
const STONE = /^(?:an?|\d+) (?:\[?(blessed|uncursed|cursed)\]? )?(?:greased )?luckstone/;

/** More than any hero has places for. */
const MOST_WORN = 16;
const MOST_CARRIED = 24;

export type Outfit = Partial<Pick<Hero, "weapon" | "wearing" | "luckstone">>;

/** Tells the player of something that was not taken. */
export type Skip = (what: string) => void;

interface Marked {
  readonly text: string;
  readonly side?: string;
}

const marked = ({ items }: Scan, mark: RegExp): Marked[] =>
  [...items.values()].flatMap((line) => {
    const found = mark.exec(line);
    return found ? { text: line.slice(0, found.index), side: found[1] } : [];
  });

const briefly = (text: string): string => quoted(text.replace(/^(?:an?|the) (?:(?:blessed|(?:un)?cursed) )?/, ""));

async function gearIn({ text }: Marked, tables: Tables, skip: Skip): Promise<Gear | undefined> {
  await breathe();
  const { gear, unidentified, dropped } = readPiece(text, tables);
  if (!gear) skip(`${briefly(text)} (${unidentified ? "unidentified" : "unknown item"})`);
  else if (dropped.length) skip(`${quoted(dropped.join(" "))} of your ${gearName(gear)}`);
  return gear;
}

async function weaponIn(scan: Scan, isWhole: boolean, tables: Tables, skip: Skip): Promise<Outfit["weapon"]> {
  const held = marked(scan, WIELDED);
  const offhand = said(scan, /^You (?:are|were) left-handed/).length ? "right" : "left";
  const main =
    held.find(({ side = "" }) => side !== offhand && !side.endsWith("other")) ??
    held.find(({ side }) => side === offhand);
  const second = held.find((each) => each !== main);
  if (second) skip(`${briefly(second.text)} (a second weapon)`);
  if (main) return gearIn(main, tables, skip);
  return isWhole || said(scan, /^You (?:are|were) (?:empty|bare)[ -]handed/).length ? "none" : undefined;
}

async function wornIn(pieces: readonly Marked[], tables: Tables, skip: Skip): Promise<Gear[]> {
  const worn: Gear[] = [];
  for (const piece of pieces.slice(0, MOST_WORN)) {
    const gear = await gearIn(piece, tables, skip);
    if (gear && whyUnwearable([...worn, gear])) skip(`${gearName(gear)} (Pythia has no place to wear it)`);
    else if (gear) worn.push(gear);
  }
  if (pieces.length > MOST_WORN) skip(`worn items after the first ${MOST_WORN}`);
  return worn;
}

function stoneIn({ items }: Scan, isPriest: boolean, skip: Skip): Luckstone | undefined {
  const [stone, ...others] = [...items.values()].map((line) => STONE.exec(line)).filter((found) => found !== null);
  if (!stone) return undefined;
  // A Priest is never told "uncursed".
  const beatitude = stone[1] ?? (isPriest ? "uncursed" : undefined);
  if (beatitude && others.every((other) => other[1] === stone[1])) return beatitude as Luckstone;
  skip("your luckstone (cursed or not?)");
  return undefined;
}

export async function outfitOf(scan: Scan, tables: Tables, isPriest: boolean, skip: Skip): Promise<Outfit> {
  const pieces = marked(scan, WORN);
  const isWhole = scan.menus.has("inventory") && !scan.cut.has("inventory");
  if (scan.cut.has("inventory")) skip("a missing page of the inventory");
  const weapon = await weaponIn(scan, isWhole, tables, skip);
  const worn = await wornIn(pieces, tables, skip);
  const isKnown = worn.length || (isWhole && !pieces.length);
  return { weapon, wearing: isKnown ? worn : undefined, luckstone: stoneIn(scan, isPriest, skip) };
}

/** What artifacts give from the pack (artifact.c set_artifact_intrinsic), by the name of each. */
export async function carriedPowers({ items }: Scan, tables: Tables): Promise<Map<string, Property[]>> {
  const spare = [...items.values()].filter(
    (line) => /^the | named /.test(line) && !WORN.test(line) && !WIELDED.test(line),
  );
  const powers = new Map<string, Property[]>();
  for (const line of spare.slice(0, MOST_CARRIED)) {
    await breathe();
    const artifact = readPiece(line.replace(/\*$/, ""), tables).gear?.artifact;
    const given = present((artifact?.carried ?? []).map(propertyNamed));
    if (artifact && given.length) powers.set(artifact.name, given);
  }
  return powers;
}
