// A game's spells, and each role's aptitude for them.
import { oncePer } from "../../lists.ts";
import { Odds } from "../../odds/odds.ts";
import type { Item, Role } from "../../tables/rows.ts";
import { ownTable, type Tables } from "../../tables/tables.ts";
import type { Aptitude, Magic } from "./schemas.ts";

export interface Spell {
  readonly name: string;
  readonly level: number;
  readonly school: string;
  /** objects.c `oc_delay`, from which the reading time follows. */
  readonly delay: number;
  /** How often its book is generated. */
  readonly frequency: number;
}

/** A book as the reader knows it: by its spell, or only by its level, which its price tells. */
export interface Book extends Pick<Spell, "level"> {
  readonly spell?: string;
  /** The `delay` of each book that it may be. */
  readonly delays: Odds<number>;
}

const magicOf = ownTable<Magic>("magic.json");

/** The spell that an item teaches, if it teaches one. */
export const spellNameOf = ({ name, spellLevel }: Item): string | undefined =>
  spellLevel ? /^spellbook of (.+)/.exec(name)?.[1] : undefined;

export const spellsIn = oncePer((tables: Tables): readonly Spell[] =>
  tables.items().flatMap((item) => {
    const { spellLevel: level, school, frequency = 0 } = item;
    const name = spellNameOf(item);
    const delay = name && magicOf(tables).delays[name];
    return name && level && school && delay ? { name, level, school, delay, frequency } : [];
  }),
);

export const bookOf = ({ name, level, delay }: Spell): Book => ({ spell: name, level, delays: Odds.certain(delay) });

export const bookOfLevel = (level: number, tables: Tables): Book => ({
  level,
  delays: Odds.weighted(
    spellsIn(tables).flatMap((spell) => (spell.level === level ? [[spell.delay, spell.frequency]] : [])),
  ),
});

export function aptitudeOf({ name }: Role, tables: Tables): Aptitude {
  const aptitude = magicOf(tables).roles[name];
  if (!aptitude) throw new RangeError(`magic.json has no ${name}`);
  return aptitude;
}

/** As the table of roles and a hero's skills name it. */
export const skillNameOf = ({ school }: Spell): string => `${school} spells`;
