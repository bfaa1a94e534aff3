// A game's spells, and each role's aptitude for them.
import { oncePer } from "../../lists.ts";
import type { Item, Role } from "../../tables/rows.ts";
import { ownTable, type Tables } from "../../tables/tables.ts";
import type { Aptitude, Magic } from "./schemas.ts";

export interface Spell {
  readonly name: string;
  readonly level: number;
  readonly school: string;
  /** objects.c `oc_delay`, from which the reading time follows. */
  readonly delay: number;
}

const magicOf = ownTable<Magic>("magic.json");

/** The spell that an item teaches, if it teaches one. */
export const spellNameOf = ({ name, spellLevel }: Item): string | undefined =>
  spellLevel ? /^spellbook of (.+)/.exec(name)?.[1] : undefined;

export const spellsIn = oncePer((tables: Tables): readonly Spell[] =>
  tables.items().flatMap((item) => {
    const { spellLevel: level, school } = item;
    const name = spellNameOf(item);
    const delay = name && magicOf(tables).delays[name];
    return name && level && school && delay ? { name, level, school, delay } : [];
  }),
);

export function aptitudeOf({ name }: Role, tables: Tables): Aptitude {
  const aptitude = magicOf(tables).roles[name];
  if (!aptitude) throw new RangeError(`magic.json has no ${name}`);
  return aptitude;
}

/** As the table of roles and a hero's skills name it. */
export const skillNameOf = ({ school }: Spell): string => `${school} spells`;
