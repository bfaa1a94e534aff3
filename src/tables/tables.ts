import { existsSync, readFileSync } from "node:fs";
import { groupBy, lazy, oncePer } from "../lists.ts";
import { Chance } from "../odds/chance.ts";
import { ROOT } from "../root.ts";
import type {
  About,
  AppearancePool,
  Artifact,
  Fearless,
  Gift,
  Item,
  Monster,
  Properties,
  Race,
  Ranks,
  Role,
  WishLists,
} from "./rows.ts";

const dataFile = (path: string): URL => new URL(`data/${path}`, ROOT);

export const readData = (path: string): string => readFileSync(dataFile(path), "utf8");

/** The rows of a file with one JSON record a line. The tests validate every file, so loading need not. */
export function readRows<Row>(path: string): readonly Row[] {
  return JSON.parse(`[${readData(path).trim().replaceAll("\n", ",")}]`) as Row[];
}

function finder<Row extends { name: string }>(rows: () => readonly Row[]): (name: string) => Row {
  const byName = lazy(() => groupBy(rows(), (row) => row.name));
  return (name) => {
    const row = byName().get(name)?.[0];
    if (!row) throw new RangeError(`no row named ${name}`);
    return row;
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

  private document<T>(file: string, ifAbsent?: T): () => T {
    return lazy(() => {
      const path = `games/${this.folder}/${file}.json`;
      return ifAbsent && !existsSync(dataFile(path)) ? ifAbsent : (JSON.parse(readData(path)) as T);
    });
  }

  private readonly allMonsters = this.table<Monster>("monsters");
  private readonly characters = this.table<Role | Race>("roles");

  /** Without the row that the games keep for a long worm's tail. */
  readonly monsters = lazy(() => this.allMonsters().filter(({ name }) => name !== "long worm tail"));
  readonly items = this.table<Item>("items");
  readonly appearances = this.table<AppearancePool>("appearances");
  readonly artifacts = this.table<Artifact>("artifacts");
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

  // By exact name, for rows that the caller knows to exist. Players' input goes through src/names.
  readonly monster = finder(this.monsters);
  readonly item = finder(this.items);
  readonly artifact = finder(this.artifacts);

  /** An item's share of the random items of its class. */
  shareOf(name: string): Chance {
    const { class: kind, frequency } = this.item(name);
    return Chance.of(
      frequency,
      this.items().reduce((sum, item) => sum + (item.class === kind ? item.frequency : 0), 0),
    );
  }

  /** What there is to eat of a monster: a corpse, or since 3.6 a pudding's glob. */
  mealOf(monster: Monster): Monster | undefined {
    if (monster.corpse) return this.corpseOf(monster);
    const glob = this.items().find(({ name }) => name === `glob of ${monster.name}`);
    return glob && { ...monster, weight: glob.weight, nutrition: glob.nutrition ?? 0 };
  }

  /** The monster whose corpse this one leaves, if it leaves any. */
  corpseOf(monster: Monster): Monster | undefined {
    if (!monster.corpse) return undefined;
    if (!monster.corpseAs) return monster;
    return this.monsters().find(({ name, form }) => name === monster.corpseAs && form === monster.corpseForm);
  }
}
