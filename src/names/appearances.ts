import { at, groupBy, oncePer, unique } from "../lists.ts";
import type { Item } from "../tables/rows.ts";
import { shared } from "../tables/strings.ts";
import type { Tables } from "../tables/tables.ts";
import { Lexicon } from "./lexicon.ts";

/** What an unidentified item is called, and everything that it may be. */
export interface Look {
  readonly look: string;
  readonly items: readonly Item[];
}

const NAMED_BY_CLASS = ["potion", "ring", "wand", "amulet", "spellbook"];

/** An appearance with its class word, as the game prints it (objnam.c xname). */
export function lookOf(item: Item, appearance = item.appearance): string | undefined {
  if (!appearance) return undefined;
  if (item.class === "scroll")
    return appearance === appearance.toLowerCase() ? `${appearance} scroll` : `scroll labeled ${appearance}`;
  if (item.class === "gem") return `${appearance} ${item.material === "mineral" ? "stone" : "gem"}`;
  const needsClass = NAMED_BY_CLASS.includes(item.class) && !appearance.toLowerCase().includes(item.class);
  return needsClass ? `${appearance} ${item.class}` : appearance;
}

const inOrder = (some: Item[], all: readonly Item[]): Item[] => some.sort((a, b) => all.indexOf(a) - all.indexOf(b));

/** Every appearance in a game. A shuffled one may be any item of its group. */
export const looksIn = oncePer((tables: Tables): Map<string, Look> => {
  const pools = new Map(tables.appearances().map(({ group, appearances }) => [group, appearances]));
  const poolOf = (item: Item) => (item.shuffled ? pools.get(item.shuffleGroup ?? "") : undefined);
  // Items with the same appearances, worded the same way, share one list.
  const alike = groupBy(
    tables.items().filter((item) => item.appearance || poolOf(item)),
    (item) => (poolOf(item) ? `${item.shuffleGroup} ${lookOf(item, "?")}` : item),
  );
  const looks = new Map<string, Look>();
  for (const items of alike.values()) {
    const first = at(items, 0);
    for (const appearance of poolOf(first) ?? [first.appearance]) {
      const look = shared(lookOf(first, appearance) ?? "");
      const earlier = looks.get(look)?.items;
      looks.set(look, { look, items: earlier ? inOrder(unique([...earlier, ...items]), tables.items()) : items });
    }
  }
  return looks;
});

const labelsOf = (name: string): string[] =>
  name.startsWith("scroll labeled ") ? [name.slice(15), name.replace("labeled", "labelled")] : [];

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
  const singles = [...looks.values()].map((value) => ({ name: value.look, value, aliases: labelsOf }));
  return new Lexicon<Look>([...groups, ...singles]);
});
