// Reads a monster as the games print it: "d  a dog or other canine (tame little dog called Rex) [seen: normal vision]".
import { lazy, present } from "../lists.ts";
import { readData, type Tables } from "../tables/tables.ts";
import { consistent, remainsIn, unlisted, withoutRemarks } from "./item-text.ts";
import { adjective, COMMON_ADJECTIVES, type Described, type Part, part, peeled, peelings, unframed } from "./parts.ts";
import { monsterNames } from "./things.ts";

const ADJECTIVES = [
  adjective("dead|fresh|tail of|interior of"),
  adjective("tame|pet", "tame"),
  adjective("peaceful|hostile|saddled|sleeping|renegade|guardian|historic|homemade", "state"),
  ...COMMON_ADJECTIVES,
];

/** The core games show a shopkeeper only by name (shknam.c). */
const shopkeepers = lazy(() => new Set(JSON.parse(readData("shopkeepers.json")) as string[]));

const isMonster = (name: string, tables: Tables): boolean => monsterNames(tables).known(name).length > 0;

/** The monsters that go by a title of their own (priest.c priestname, do_name.c x_monnam and coyotename). */
function titled(text: string, tables: Tables): Described | undefined {
  const priestOf = (rank: string): string =>
    isMonster(`${rank} cleric`, tables) ? `${rank} cleric` : `${rank} priest`;
  const [, high, god] = /^(high |grand )?(?:priest(?:ess)?|poohbah|cleric) (of .+)$/i.exec(text) ?? [];
  if (god) return { name: priestOf(high ? "high" : "aligned"), parts: [part("state", god)] };
  const [, owner, shade] = /^(.+['’]s?) (ghost|shade)$/i.exec(text) ?? [];
  if (owner && shade) return { name: shade, parts: [part("name", owner)] };
  if (/^coyote - /i.test(text)) return { name: "coyote", parts: [] };
  const keeper = text.replace(/^M[rs]\. | the (?:\w+ )?shopkeeper$/g, "");
  if (keeper !== text || shopkeepers().has(text)) return { name: "shopkeeper", parts: [part("name", keeper)] };
  const [, minion, master] = /^(.+?) (of \p{Lu}.*)$/u.exec(text) ?? [];
  const serves = monsterNames(tables)
    .known(minion ?? "")[0]
    ?.value.traits.includes("minion");
  return serves && minion && master ? { name: minion, parts: [part("state", master)] } : undefined;
}

/** One monster's name, if that is all that is left, with what its title says. */
function recognized(text: string, tables: Tables): Described | undefined {
  if (isMonster(text, tables)) return { name: text, parts: [] };
  const [, named, tail] = /^(.+?) ((?:called|named) .+)$/i.exec(text) ?? [];
  // Some names hold a comma, so the remarks are taken off from the right.
  const [, remarked, remark] = /^(.+), (?!.* (?:called|named) )([^,]+)$/.exec(text) ?? [];
  const splits: [string | undefined, Part | ""][] = [
    [remarked, remark ? part("state", remark) : ""],
    [named, tail ? part("name", tail) : ""],
  ];
  for (const [rest, said] of splits) {
    const found = rest && said && recognized(rest, tables);
    if (found) return { name: found.name, parts: [...found.parts, said] };
  }
  const remains = remainsIn(text);
  if (!remains) return titled(text, tables);
  // There is no corpse of a corpse, and looking for one would take time without end.
  if (remainsIn(remains.monster)) return undefined;
  const { name, parts } = readName(remains.monster, tables);
  return { name, parts: present([remains.item !== "corpse" && part("likeness", remains.item), ...parts]) };
}

function readName(text: string, tables: Tables): Described {
  const candidates = peelings(text, ADJECTIVES).filter(({ name }) => !/^an? /i.test(name));
  const isKnown = (name: string): boolean => {
    const found = recognized(name, tables);
    // Whatever stands before "corpse" or "'s ghost" would pass for part of the name.
    return found !== undefined && (name.startsWith(found.name) || peelings(name, ADJECTIVES).length === 1);
  };
  const { name, parts } = peeled(candidates, isKnown, (each) => monsterNames(tables).near(each).length > 0);
  const found = recognized(name, tables) ?? { name, parts: [] };
  return { name: found.name, parts: [...parts, ...found.parts] };
}

export function readMonster(typed: string, tables: Tables): Described {
  if (isMonster(typed, tables)) return { name: typed, parts: [] };
  const text = unframed(typed).replace(/ ?\[seen:[^\]]*\]$/i, "");
  // What ; says: the symbol, its class, and the monster in brackets. The class may be another monster's name.
  const [, kind = "", seen] = /^(.+?) \((.+)\)$/.exec(text) ?? [];
  const inner = seen === undefined ? undefined : readName(seen, tables);
  const isFarlook = /^\S (an?|the) /i.test(kind) && !remainsIn(kind);
  if (inner && isFarlook) return consistent(inner);
  // Brackets also tell a werecreature's forms apart.
  const whole = readName(unlisted(text), tables);
  const known = [whole, inner].find((each) => each && isMonster(each.name, tables));
  if (known) return consistent(known);
  const remarked = withoutRemarks(unlisted(text));
  const { name, parts } = readName(remarked.name, tables);
  return consistent({ name, parts: [...parts, ...remarked.parts] });
}
