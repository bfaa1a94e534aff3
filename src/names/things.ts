import { lazy, oncePer, present } from "../lists.ts";
import type { Artifact, Item, Monster } from "../tables/rows.ts";
import { hasTrait } from "../tables/rows.ts";
import { readData, type Tables } from "../tables/tables.ts";
import { withArticle } from "../words.ts";
import { lookOf, looksIn } from "./appearances.ts";
import { Lexicon } from "./lexicon.ts";
import { keyOf, wordsOf } from "./spelling.ts";

export type Kind = "monsters" | "items" | "artifacts";

/** The games' own alternative names and players' slang, under the name that each stands for. */
const slang = lazy(() => JSON.parse(readData("slang.json")) as Record<Kind, Record<string, string[]>>);

const slangFor = (kind: Kind, name: string): string[] => slang()[kind][name] ?? [];

const claimed = lazy(
  () => new Set([slang().items, slang().artifacts].flatMap((names) => Object.values(names).flat().map(keyOf))),
);

export const isSlang = (text: string): boolean => claimed().has(keyOf(text));

const initials = (words: readonly string[]): string => words.map((word) => word[0]).join("");

/** "AoLS" and its like, unless slang has already settled what those letters mean. */
function acronym(name: string): string | undefined {
  const letters = initials(wordsOf(name));
  return letters.length >= 3 && name.includes(" of ") && !claimed().has(letters) ? letters : undefined;
}

/** Where two rows share a name, the plain name means the one that is not the beast. */
export const monsterName = ({ name, form }: Monster): string => (form && form !== "human" ? `${name} (${form})` : name);

function monsterAliases({ name, form, aliases = [] }: Monster): string[] {
  if (form && form !== "human") return [`${form} ${name}`, `${name.replace(/^were/, "")} ${name}`];
  return [...aliases, ...slangFor("monsters", name), ...(form ? [`human ${name}`, `${name} (human)`] : [])];
}

function itemAliases(item: Item, tables: Tables): string[] {
  const [, kind, tail] = /^(scroll|potion|wand|ring|amulet|spellbook) of (.+)$/.exec(item.name) ?? [];
  const look = item.shuffled ? undefined : lookOf(item);
  const isTelltale = look && looksIn(tables).get(look)?.items.length === 1;
  return present([
    ...slangFor("items", item.name),
    acronym(item.name),
    tail && !claimed().has(keyOf(tail)) && tail,
    // What "?oEA" becomes once its glyph is spelled out.
    tail && `${kind} o${initials(wordsOf(tail))}`,
    isTelltale && look,
  ]);
}

export const monsterNames = oncePer(
  (tables: Tables): Lexicon<Monster> =>
    new Lexicon(
      tables.monsters().map((value) => ({ name: monsterName(value), value, aliases: () => monsterAliases(value) })),
    ),
);

export const itemNames = oncePer(
  (tables: Tables): Lexicon<Item> =>
    new Lexicon(
      tables.items().map((value) => ({ name: value.name, value, aliases: () => itemAliases(value, tables) })),
    ),
);

export const artifactNames = oncePer((tables: Tables): Lexicon<Artifact> => {
  const aliases = (name: string): string[] => present([...slangFor("artifacts", name), acronym(name)]);
  return new Lexicon(
    tables.artifacts().map((value) => ({ name: value.name, value, aliases: () => aliases(value.name) })),
  );
});

/** "a troll", "Medusa" or "the Oracle". */
export function theOrA(monster: Monster): string {
  if (hasTrait(monster, "proper name") || /^the /i.test(monster.name)) return monster.name;
  return hasTrait(monster, "unique") ? `the ${monster.name}` : withArticle(monster.name);
}
