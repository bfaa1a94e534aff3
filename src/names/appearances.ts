import { groupBy, oncePer } from "../lists.ts";
import type { Item } from "../tables/rows.ts";
import type { Tables } from "../tables/tables.ts";
import { Lexicon } from "./lexicon.ts";

/** What an unidentified item is called, and everything that it may be. */
export interface Look {
  readonly look: string;
  readonly items: readonly Item[];
}

/** An appearance with its class word, as the game prints it (objnam.c xname). */
export function lookOf(item: Item, appearance = item.appearance): string | undefined {
  if (!appearance) return undefined;
  if (item.class === "scroll")
    return appearance === appearance.toLowerCase() ? `${appearance} scroll` : `scroll labeled ${appearance}`;
  if (item.class === "gem") return `${appearance} ${item.material === "mineral" ? "stone" : "gem"}`;
  const needsClass = ["potion", "ring", "wand", "amulet", "spellbook"].includes(item.class);
  return needsClass && !appearance.toLowerCase().includes(item.class) ? `${appearance} ${item.class}` : appearance;
}

/** Every appearance in a game. A shuffled one may be any item of its group. */
export const looksIn = oncePer((tables: Tables): Map<string, Look> => {
  const pools = new Map(tables.appearances().map(({ group, appearances }) => [group, appearances]));
  const pairs = tables.items().flatMap((item) => {
    const appearances = (item.shuffled && pools.get(item.shuffleGroup ?? "")) || [item.appearance];
    return appearances.map((appearance) => ({ item, look: lookOf(item, appearance) ?? "" }));
  });
  const groups = [...groupBy(pairs, ({ look }) => look)].filter(([look]) => look);
  return new Map(groups.map(([look, members]) => [look, { look, items: members.map(({ item }) => item) }]));
});

const labelOf = (look: string): string[] =>
  look.startsWith("scroll labeled ") ? [look.slice(15), look.replace("labeled", "labelled")] : [];

/** The appearances, and the shuffled groups by their own names: "boots", "cloak". */
export const lookNames = oncePer((tables: Tables): Lexicon<Look> => {
  const looks = looksIn(tables);
  const shuffled = tables.items().filter((item) => item.shuffled && item.class !== "gem");
  const groups = [...groupBy(shuffled, ({ shuffleGroup = "" }) => shuffleGroup)]
    .filter(([group]) => !looks.has(group))
    .map(([look, items]) => ({
      name: look,
      value: { look, items },
      aliases: () => (look === "helmet" ? ["helm"] : []),
    }));
  const singles = [...looks.values()].map((value) => ({ name: value.look, value, aliases: () => labelOf(value.look) }));
  return new Lexicon<Look>([...groups, ...singles]);
});
