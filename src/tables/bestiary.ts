// One game's monsters. They are most of the data, and a question needs one or two, so a row is read when it is asked for.
import { openSync, readFileSync, readSync } from "node:fs";
import { dataFile } from "./files.ts";
import type { Attack, Monster } from "./rows.ts";
import { numbered, placesOf, shared, textOf } from "./strings.ts";

/** What a monster is called. A row has these fields first, before its symbol. */
export type Heading = Pick<Monster, "name" | "form" | "aliases">;

type Writable<T> = { -readonly [Field in keyof T]: T[Field] };

const ATTACKS = new Map<string, Attack>();
const LISTS = new Map<string, readonly string[]>();

function firstOf<T>(seen: Map<string, T>, key: string, value: T): T {
  const first = seen.get(key);
  if (!first) seen.set(key, value);
  return first ?? value;
}

/** Rules tell a monster's two claws apart by identity, so only attacks in the same place are shared. */
function sharedAttack(attack: Attack, place: number): Attack {
  return firstOf(ATTACKS, place + JSON.stringify(attack), attack);
}

/** The row with the parts that others have too swapped for theirs. It stays its game's own, so it can key a cache. */
function compact(row: Writable<Monster>): Monster {
  row.name = shared(row.name);
  row.traits = row.traits.map(shared);
  row.attacks = row.attacks.map(sharedAttack);
  for (const field of ["generates", "group", "resists", "conveys"] as const) {
    const list = row[field];
    if (list) row[field] = firstOf(LISTS, list.join(), list);
  }
  return row;
}

export class Bestiary {
  readonly headings: readonly Heading[];
  /** Kept open, so that an upgrade which replaces the file does not move the rows. */
  private readonly file: number;
  private readonly names: readonly number[];
  /** For each row, the byte at which it starts and the one at which it ends. */
  private readonly bounds: Uint32Array;
  private readonly rows: (Monster | undefined)[];
  private whole?: readonly Monster[];

  constructor(private readonly path: string) {
    this.file = openSync(dataFile(path), "r");
    // In Latin-1 a character is a byte.
    const text = readFileSync(this.file, "latin1");
    const openings: string[] = [];
    const bounds: number[] = [];
    for (let start = 0, end = 0; start < text.length; start = end + 1) {
      end = text.indexOf("\n", start);
      if (end < 0) end = text.length;
      const opening = text.slice(start, text.indexOf(',"symbol":', start));
      // The games keep a row for a long worm's tail, which is no monster.
      if (opening === '{"name":"long worm tail"') continue;
      openings.push(opening);
      bounds.push(start, end);
    }
    const headings = JSON.parse(Buffer.from(`[${openings.join("},")}}]`, "latin1").toString()) as Writable<Heading>[];
    this.names = headings.map((heading) => {
      const number = numbered(heading.name);
      heading.name = textOf(number);
      return number;
    });
    this.headings = headings;
    this.bounds = Uint32Array.from(bounds);
    this.rows = new Array(headings.length);
  }

  at(index: number): Monster {
    const known = this.rows[index];
    if (known) return known;
    const start = this.bounds[2 * index] as number;
    const bytes = Buffer.allocUnsafe((this.bounds[2 * index + 1] as number) - start);
    const length = readSync(this.file, bytes, 0, bytes.length, start);
    const row = JSON.parse(bytes.toString("utf8", 0, length)) as Monster;
    if (row.name !== this.headings[index]?.name) throw new Error(`${this.path} has changed since it was opened`);
    this.rows[index] = compact(row);
    return row;
  }

  /** A werecreature has a row for each form. */
  named(name: string): Monster[] {
    return placesOf(name, this.names).map((index) => this.at(index));
  }

  all(): readonly Monster[] {
    this.whole ??= this.headings.map((_, index) => this.at(index));
    return this.whole;
  }
}
