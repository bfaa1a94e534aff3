import { at, lazy, oncePer, present } from "../lists.ts";
import type { Bestiary, Heading } from "../tables/bestiary.ts";
import type { Artifact, Item, Monster, MonsterKey } from "../tables/rows.ts";
import { hasTrait } from "../tables/rows.ts";
import { readData, type Tables } from "../tables/tables.ts";
import { withArticle } from "../words.ts";
import { lookOf, looksIn } from "./appearances.ts";
import { Lexicon, type Name } from "./lexicon.ts";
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
  const letters = name.includes(" of ") ? initials(wordsOf(name)) : "";
  return letters.length >= 3 && !claimed().has(letters) ? letters : undefined;
}

/** Where two rows share a name, the plain name means the one that is not the beast. */
export const monsterName = ({ name, form }: MonsterKey): string =>
  form && form !== "human" ? `${name} (${form})` : name;

function monsterAliases({ name, form, aliases = [] }: Heading): string[] {
  if (form && form !== "human") return [`${form} ${name}`, `${name.replace(/^were/, "")} ${name}`];
  return aliases.concat(slangFor("monsters", name), form ? [`human ${name}`, `${name} (human)`] : []);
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

/** Its row is read only when its value is wanted. */
class MonsterEntry implements Name<Monster> {
  constructor(
    readonly name: string,
    private readonly bestiary: Bestiary,
    private readonly index: number,
  ) {}

  get value(): Monster {
    return this.bestiary.at(this.index);
  }

  aliases(): string[] {
    return monsterAliases(at(this.bestiary.headings, this.index));
  }
}

export const monsterNames = oncePer((tables: Tables): Lexicon<Monster> => {
  const bestiary = tables.bestiary();
  return new Lexicon(bestiary.headings.map((heading, i) => new MonsterEntry(monsterName(heading), bestiary, i)));
});

export const itemNames = oncePer((tables: Tables): Lexicon<Item> => {
  const aliases = (name: string): string[] => itemAliases(tables.item(name), tables);
  return new Lexicon(tables.items().map((value) => ({ name: value.name, value, aliases })));
});

export const artifactNames = oncePer((tables: Tables): Lexicon<Artifact> => {
  const aliases = (name: string): string[] => present([...slangFor("artifacts", name), acronym(name)]);
  return new Lexicon(tables.artifacts().map((value) => ({ name: value.name, value, aliases })));
});

/** "a troll", "Medusa" or "the Oracle". */
export function theOrA(monster: Monster): string {
  if (hasTrait(monster, "proper name") || /^the /i.test(monster.name)) return monster.name;
  return hasTrait(monster, "unique") ? `the ${monster.name}` : withArticle(monster.name);
}
