// Reads an item as the games print it: "f - 2 blessed rusty +1 daggers named Bob (in quiver)".
import { present, unique } from "../lists.ts";
import { Refusal } from "../refusal.ts";
import type { Artifact } from "../tables/rows.ts";
import type { Tables } from "../tables/tables.ts";
import { listed, quoted } from "../words.ts";
import { lookNames } from "./appearances.ts";
import { ADJECTIVES, COOKED, WITH_MAKES } from "./item-adjectives.ts";
import { type Described, type Part, part, partOf, peeled, peelings, unframed } from "./parts.ts";
import { artifactNames, itemNames, monsterNames } from "./things.ts";

const REMARKS: readonly (readonly [RegExp, (text: string, found: RegExpExecArray) => Part | undefined])[] = [
  [/^\{\d+\}$|^\(\d+ aum\)$/, () => undefined],
  [/^\((?:\d+:)?(-?\d+)\)$/, (text, found) => part("charges", text, found[1])],
  [/for sale|unpaid|no charge|^\{(buy|sell)|^\(contents|^, price/i, (text) => part("price", text.replace(/^, /, ""))],
  [/worn|wield|hand|claw|quiver|ready|weapon|skin/i, (text) => part("worn", text)],
  [/./, (text) => part("state", text)],
];

const LAST_REMARK = / ?(\([^()]*\)|\{[^{}]*\}|, no charge|, price \d[^(){}]*)$/i;

/** Takes off what follows the name in brackets. */
export function withoutRemarks(text: string): Described {
  const [whole, remark] = LAST_REMARK.exec(text) ?? [];
  if (!whole || !remark || whole === text) return { name: text, parts: [] };
  const { name, parts } = withoutRemarks(text.slice(0, -whole.length));
  const said = REMARKS.flatMap(([pattern, partFor]) => {
    const found = pattern.exec(remark);
    return found ? [partFor(remark, found)] : [];
  });
  return { name, parts: present([...parts, said[0]]) };
}

/** Without the inventory letter and the class symbol, which say nothing that the name does not. */
export const unlisted = (text: string): string =>
  text.replace(/^[a-z$#] [-+] (?!\d+ )|^[a-z$#] - /i, "").replace(/^[^\w\s+-] (?=(?:an?|the|\d+) )/i, "");

function withoutNames(text: string): Described {
  const [, name = text, ...tails] = /^(.+?)( called .+?)?( named .+?)?( containing \d+ items?)?$/i.exec(text) ?? [];
  const [called, named, contents] = tails.map((tail) => tail?.trim());
  return {
    name,
    parts: present([
      called && part("state", called),
      named && part("name", named, named.slice("named ".length)),
      contents && part("state", contents),
    ]),
  };
}

const OF_A_MONSTER = [
  new RegExp(
    `^(?<item>tin|statue|figurine|corpse|egg)s? of (?:(?:soup made from|rotten|${COOKED}) )?(?:an? )?(?<monster>.+?)(?: meat)?$`,
    "i",
  ),
  /^(?<monster>.+?)(?:['’]s?)? (?<item>corpse|egg|statue|figurine|tin)s?$/i,
];

/** "tin of newt meat" is a tin, and a newt. */
export function remainsIn(text: string): { readonly item: string; readonly monster: string } | undefined {
  const { item, monster } = OF_A_MONSTER.map((pattern) => pattern.exec(text)?.groups).find(Boolean) ?? {};
  return item && monster ? { item: item.toLowerCase(), monster } : undefined;
}

const GLYPHS: Readonly<Record<string, string>> = {
  "?": "scroll",
  "!": "potion",
  "/": "wand",
  "=": "ring",
  '"': "amulet",
  "+": "spellbook",
};

const MAY_BE_TURNED = /^[?!/="+]|^(?:book|spell|scrolls) | (?:scroll|potion|wand|ring|amulet|spellbook)s?$/i;

/** The ways in which players shorten or turn an item's name, surest first. */
export function itemForms(name: string): string[] {
  if (!MAY_BE_TURNED.test(name)) return [name];
  const [, glyph = "", rest = ""] = (GLYPHS[name.charAt(0)] && /^(.) ?(\p{L}.*)$/u.exec(name)) || [];
  const kind = GLYPHS[glyph];
  return unique([
    ...(kind ? [`${kind} ${rest}`, `${kind} of ${rest}`] : []),
    name,
    name.replace(/^(.+) (scroll|potion|wand|ring|amulet|spellbook)s?$/i, "$2 of $1"),
    name.replace(/^(?:book|spell) of /i, "spellbook of "),
    name.replace(/^scrolls (?=labell?ed )/i, "scroll "),
  ]);
}

const lexicons = (tables: Tables) => [itemNames(tables), artifactNames(tables), lookNames(tables)] as const;

const isItem = (name: string, tables: Tables): boolean =>
  itemForms(name).some((form) => lexicons(tables).some((lexicon) => lexicon.known(form).length));

function readName(text: string, tables: Tables): Described {
  // Slang takes "holy water" for water, which would lose its blessing, so that is never the whole name.
  const plain = text.replace(/\b(potions? of )((?:un)?holy) water/i, "$2 $1water");
  const named = peeled(
    peelings(plain, tables.about().itemsVary ? WITH_MAKES : ADJECTIVES).filter(
      ({ name }) => !/^(an? |(un)?holy (potions? of )?water)/i.test(name),
    ),
    (name) => isItem(name, tables) || monsterNames(tables).known(remainsIn(name)?.monster ?? "").length > 0,
    (name) => lexicons(tables).some((lexicon) => lexicon.near(name).length),
  );
  const remains = isItem(named.name, tables) ? undefined : remainsIn(named.name);
  if (!remains) return named;
  const kind = remains.monster.toLowerCase() === "spinach" ? "state" : "monster";
  return { name: remains.item, parts: [...named.parts, part(kind, remains.monster)] };
}

/** The artifact that an item's given name makes it, unless the item is known to be of another kind. */
function artifactNamed(described: Described, tables: Tables): Artifact | undefined {
  const artifact = artifactNames(tables).known(partOf(described, "name")?.value ?? "")[0]?.value;
  const kinds = [
    ...itemNames(tables)
      .known(described.name)
      .map(({ value }) => value),
    ...lookNames(tables)
      .known(described.name)
      .flatMap(({ value }) => value.items),
  ];
  return !kinds.length || kinds.some(({ name }) => artifact?.base.endsWith(name)) ? artifact : undefined;
}

/** Two words that exclude each other, such as "blessed cursed", are refused. */
export function consistent(described: Described): Described {
  for (const kind of ["buc", "plus", "count", "charges"]) {
    const rivals = described.parts.filter((each) => each.kind === kind);
    if (unique(rivals.map(({ value }) => value)).length < 2) continue;
    throw new Refusal(`It cannot be both ${listed(rivals.slice(0, 2).map(({ text }) => quoted(text)))}.`);
  }
  return described;
}

function readPlain(text: string, tables: Tables): Described {
  // UnNetHack brackets what the hero does not know yet.
  const remarked = withoutRemarks(unlisted(text).replace(/\[([^[\]]+)\]/g, "$1"));
  const named = isItem(remarked.name, tables) ? { name: remarked.name, parts: [] } : withoutNames(remarked.name);
  const { name, parts } = readName(named.name, tables);
  return consistent({ name, parts: [...parts, ...named.parts, ...remarked.parts] });
}

const BRIEF = /^(?:(blessed|uncursed|cursed) )?(?:([+-]\d{1,3}) )?(.+)$/;

/** "blessed +3 long sword", as most players type gear and as a hero's is saved. It needs no index of spellings. */
function readBrief(text: string, tables: Tables): Described | undefined {
  const [, buc, plus, name = ""] = BRIEF.exec(text) ?? [];
  if (!tables.findItem(name) && !tables.findArtifact(name)) return undefined;
  // dNetHack has a monster called blessed, whose corpse this may be.
  if (buc && !plus && remainsIn(text)) return undefined;
  return { name, parts: present([buc && part("buc", buc), plus && part("plus", plus)]) };
}

/** With `artifacts`, "a long sword named Excalibur" is that artifact. */
export function readItem(typed: string, tables: Tables, artifacts = false): Described {
  const brief = readBrief(typed, tables);
  if (brief) return brief;
  if (itemNames(tables).exactly(typed).length) return { name: typed, parts: [] };
  const text = unframed(typed);
  // What ; says of an item: its class, then the item in brackets.
  const seen = /^[^\w\s] .+? \((.+)\)$/.exec(text)?.[1];
  const outer = readPlain(text, tables);
  const inner = seen === undefined || itemNames(tables).known(outer.name).length ? undefined : readPlain(seen, tables);
  const described = inner && isItem(inner.name, tables) ? inner : outer;
  const artifact = artifacts && partOf(described, "name") && artifactNamed(described, tables);
  return artifact ? { name: artifact.name, parts: described.parts.filter(({ kind }) => kind !== "name") } : described;
}
