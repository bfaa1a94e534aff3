// What an item that does change becomes: zap.c poly_obj.
import { oncePer } from "../../lists.ts";
import { Odds } from "../../odds/odds.ts";
import type { Item } from "../../tables/rows.ts";
import type { Tables } from "../../tables/tables.ts";

const REDRAWN = ["wand of wishing", "wand of polymorph", "potion of polymorph", "spellbook of polymorph"];
/** The run of its class from which such an item is drawn again, if not the whole. */
const RUNS: Readonly<Record<string, readonly [string, string]>> = {
  potion: ["potion of gain ability", "potion of water"],
  spellbook: ["spellbook of dig", "spellbook of blank paper"],
};

const byFrequency = (items: readonly Item[]): Odds<Item> =>
  Odds.weighted(items.map((item) => [item, item.frequency ?? 0]));

function drawnFor(old: Item, tables: Tables): Odds<string> {
  const items = tables.items().filter((item) => item.class === old.class);
  const draw = byFrequency(items);
  const isAlike = (item: Item): boolean => Boolean(item.magical) === Boolean(old.magical);
  // Of three draws the first that is as magical as the old item is kept, or else the last.
  const { ways: unlike, outOf: all } = draw.chance((item) => !isAlike(item));
  const kept = Odds.weighted(
    draw
      .entries()
      .map(([item, { ways }]) => [item, ways * (unlike ** 2n + (isAlike(item) ? all * (all + unlike) : 0n))]),
  );
  const [first, last] = RUNS[old.class]?.map((name) => items.findIndex((item) => item.name === name)) ?? [];
  const run = items.slice(first, last === undefined ? undefined : last + 1);
  const again = byFrequency(run.filter(({ name }) => !REDRAWN.includes(name)));
  return kept
    .flatMap((item) => (REDRAWN.includes(item.name) ? again : Odds.certain(item)))
    .map(({ name }) => (name === "magic lamp" ? "oil lamp" : name));
}

const knownTypes = oncePer((_: Tables) => new Map<string, Odds<string>>());

/** Only the old item's class and whether it is magical count, so a game has few of these. */
export function newTypes(old: Item, tables: Tables): Odds<string> {
  const key = `${old.class} ${Boolean(old.magical)}`;
  const types = knownTypes(tables).get(key) ?? drawnFor(old, tables);
  knownTypes(tables).set(key, types);
  return types;
}
