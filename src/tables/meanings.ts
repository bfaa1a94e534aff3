// What a game's own game.json says about how to read its tables.
import { grouped } from "../words.ts";
import type { Artifact, Item, Monster } from "./rows.ts";
import type { Tables } from "./tables.ts";

export function weightText(weight: number, tables: Tables): string {
  const { weightUnit } = tables.about();
  return weightUnit ? `${grouped(weight)} ${weightUnit}` : grouped(weight);
}

/** The words by which a caveat can name a row. */
export const wordsFor = (row: Monster | Item | Artifact): (string | undefined)[] =>
  "class" in row ? [row.name, row.class, row.shuffleGroup] : [row.name, ...(row.traits ?? [])];

/** Where a row's figures are not the whole truth. */
export function caveatsOn(
  kind: "monsters" | "items" | "artifacts",
  row: Monster | Item | Artifact,
  tables: Tables,
): string[] {
  const caveats = tables.about().caveats?.[kind];
  if (!caveats) return [];
  const words = wordsFor(row);
  return caveats.filter(({ of }) => words.some((word) => word && of.includes(word))).map(({ text }) => text);
}
