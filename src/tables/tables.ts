import { existsSync } from "node:fs";
import { lazy, oncePer } from "../lists.ts";
import { Chance } from "../odds/chance.ts";
import { Bestiary } from "./bestiary.ts";
import { dataFile, readData, readRows } from "./files.ts";
import type {
  About,
  AppearancePool,
  Artifact,
  Fearless,
  Gift,
  Item,
  Monster,
  MonsterKey,
  Properties,
  Race,
  Ranks,
  Role,
  WishLists,
} from "./rows.ts";
import { numbered, placesOf, shared } from "./strings.ts";

export { readData, readRows };

function sure<Row>(row: Row | undefined, name: string): Row {
  if (!row) throw new RangeError(`no row named ${name}`);
  return row;
}

function finder<Row extends { name: string }>(rows: () => readonly Row[]): (name: string) => Row | undefined {
  const names = lazy(() => rows().map(({ name }) => numbered(name)));
  return (name) => {
    const [place] = placesOf(name, names());
    return place === undefined ? undefined : rows()[place];
  };
}

/** A mechanic's own file in each game's folder, read on first use. Its `schemas.ts` gives the shape, in `FILES`. */
export const ownTable = <T>(file: string): ((tables: Tables) => T) =>
  oncePer(({ folder }: Tables) => {
    const path = `games/${folder}/${file}`;
    return (file.endsWith(".jsonl") ? readRows(path) : JSON.parse(readData(path))) as T;
  });

/** One game's tables. Each is read from disk on first use. */
export class Tables {
  constructor(readonly folder: string) {}

  private table<Row>(file: string): () => readonly Row[] {
    return lazy(() => readRows<Row>(`games/${this.folder}/${file}.jsonl`));
  }

  /** For a table whose names most games share. */
  private things<Row extends { name: string }>(file: string): () => readonly Row[] {
    return lazy(() => {
      const rows = readRows<Row>(`games/${this.folder}/${file}.jsonl`);
      for (const row of rows) row.name = shared(row.name);
      return rows;
    });
  }

  private document<T>(file: string, ifAbsent?: T): () => T {
    return lazy(() => {
      const path = `games/${this.folder}/${file}.json`;
      return ifAbsent && !existsSync(dataFile(path)) ? ifAbsent : (JSON.parse(readData(path)) as T);
    });
  }

  private readonly characters = this.table<Role | Race>("roles");

  readonly bestiary = lazy(() => new Bestiary(`games/${this.folder}/monsters.jsonl`));
  readonly items = this.things<Item>("items");
  readonly appearances = this.table<AppearancePool>("appearances");
  readonly artifacts = this.things<Artifact>("artifacts");
  readonly gifts = this.table<Gift>("gifts");
  readonly elbereth = this.document<Fearless>("elbereth");
  readonly about = this.document<About>("game");
  /** Each role's rank titles. Without them a pasted status line gives no role. */
  readonly ranks = this.document<Ranks>("ranks", {});
  readonly properties = this.document<Properties>("properties");
  readonly wishes = this.document<WishLists>("wishes");
  readonly roles = lazy(() =>
    this.characters()
      .filter((row) => row.kind === "role")
      .map((row) => ({ ...row, id: row.name.toLowerCase() })),
  );
  readonly races = lazy(() => this.characters().filter((row) => row.kind === "race"));

  /** Reads every row. To find one, ask the bestiary. */
  readonly monsters = (): readonly Monster[] => this.bestiary().all();

  // By exact name. Players' input goes through src/names.
  readonly findItem = finder(this.items);
  readonly findArtifact = finder(this.artifacts);

  findMonster({ name, form }: MonsterKey): Monster | undefined {
    return this.bestiary()
      .named(name)
      .find((row) => row.form === form);
  }

  // For rows that the caller knows to exist.
  readonly monster = (name: string): Monster => sure(this.bestiary().named(name)[0], name);
  readonly item = (name: string): Item => sure(this.findItem(name), name);
  readonly artifact = (name: string): Artifact => sure(this.findArtifact(name), name);

  private readonly classFrequencies = lazy(() => {
    const totals = new Map<string, number>();
    for (const item of this.items()) totals.set(item.class, (totals.get(item.class) ?? 0) + item.frequency);
    return totals;
  });

  /** An item's share of the random items of its class. */
  shareOf(name: string): Chance {
    const { class: kind, frequency } = this.item(name);
    return Chance.of(frequency, this.classFrequencies().get(kind) ?? 0);
  }

  /** What there is to eat of a monster: a corpse, or since 3.6 a pudding's glob. */
  mealOf(monster: Monster): Monster | undefined {
    if (monster.corpse) return this.corpseOf(monster);
    const glob = this.findItem(`glob of ${monster.name}`);
    return glob && { ...monster, weight: glob.weight, nutrition: glob.nutrition ?? 0 };
  }

  /** The monster whose corpse this one leaves, if it leaves any. */
  corpseOf(monster: Monster): Monster | undefined {
    if (!monster.corpse) return undefined;
    if (!monster.corpseAs) return monster;
    return this.findMonster({ name: monster.corpseAs, form: monster.corpseForm });
  }
}
