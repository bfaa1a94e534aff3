import type { Command } from "../src/command/define.ts";
import { subcommandOf } from "../src/command/line.ts";
import { at, present } from "../src/lists.ts";
import { capitalized, listed } from "../src/words.ts";

/** What a command with subcommands is about as a whole. */
export const FAMILIES: Readonly<Record<string, string>> = {
  angel: "Angels: their gear, their magic missiles, and your guardian on the Astral Plane",
  "crystal-ball": "Crystal balls: gazing, charging, finding one, and reading its hints",
  enchant: "What a scroll of enchant weapon or enchant armor does, and whether it is safe",
  hallucination: "The potion of hallucination: quaffing it and mixing it",
  hero: "Your saved character, which Pythia fills into every command",
  lightsaber: "Lightsabers: their damage, their charging, and which game has which",
  pray: "Prayer: whether it is safe yet, and what it may bring",
  price: "Shop prices: identify an item, work out a quote, or see the cheat sheet",
};

export function summaryOf(name: string, family: readonly Command[]): string {
  const subcommands = present(family.map(subcommandOf));
  if (!subcommands.length) return at(family, 0).summary;
  return FAMILIES[name] ?? capitalized(listed(subcommands, "or"));
}
