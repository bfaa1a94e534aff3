import { existsSync } from "node:fs";
import type { CompiledQuery, Kysely } from "kysely";
import { Refusal } from "../refusal.ts";
import { IN_MEMORY, sqlitePath } from "./location.ts";
import type { Database } from "./migrations.ts";

export type Owner = `${"user" | "channel" | "server"}:${string}`;
export type Saved = Readonly<Record<string, string | number | boolean>>;

/** One change to what an owner has saved. It is made whole or not at all. */
export interface Change {
  /** Deleted first: some values by name, or all of them. */
  readonly forget?: readonly string[] | "all";
  readonly save?: Saved;
}

/** A read that failed this slowly is not tried again for a while, so that an outage does not slow every answer. */
const SLOW_MS = 500;
const REST_MS = 3000;

/** Saved heroes and settings. It connects on first use, and a mere read never creates a database. */
export class Store {
  private connection?: Promise<Kysely<Database>>;
  private reading?: CompiledQuery<Database["saved"]>;
  private restingUntil = 0;

  constructor(
    private readonly url: string = IN_MEMORY,
    private readonly mayCreate = true,
  ) {}

  private get isAbsent(): boolean {
    const path = this.connection ? undefined : sqlitePath(this.url);
    return path !== undefined && (path === IN_MEMORY || !existsSync(path));
  }

  private database(): Promise<Kysely<Database>> {
    this.connection ??= import("./connect.ts")
      .then(({ connect }) => connect(this.url))
      .catch((error: unknown) => {
        this.connection = undefined;
        throw error;
      });
    return this.connection;
  }

  /** Connects now and proves that a write works, for a start that should fail early. */
  async open(): Promise<void> {
    try {
      const db = await this.database();
      await db.updateTable("saved").set({ value: "" }).where("owner", "=", "").execute();
    } catch (error) {
      if (error instanceof Refusal) throw error;
      const { message, code } = error as { message?: string; code?: string };
      throw new Refusal(`Cannot use the database in DATABASE_URL (${message?.split("\n")[0] || code}).`);
    }
  }

  /** What a user, a channel and a server have saved, in one query. Nothing if the database is down. */
  async recall(owners: readonly [Owner, Owner, Owner]): Promise<Saved[] | undefined> {
    if (this.isAbsent) return owners.map(() => ({}));
    const began = Date.now();
    if (began < this.restingUntil) return undefined;
    try {
      const db = await this.database();
      this.reading ??= db.selectFrom("saved").selectAll().where("owner", "in", owners).compile();
      const { rows } = await db.executeQuery({ ...this.reading, parameters: owners } as typeof this.reading);
      return owners.map((owner) =>
        Object.fromEntries(
          rows.filter((row) => row.owner === owner).map(({ name, value }) => [name, JSON.parse(value)]),
        ),
      );
    } catch {
      if (Date.now() - began > SLOW_MS) this.restingUntil = Date.now() + REST_MS;
      return undefined;
    }
  }

  private async write(change: (db: Kysely<Database>) => Promise<unknown>): Promise<void> {
    try {
      await change(await this.database());
      this.restingUntil = 0;
    } catch (error) {
      throw error instanceof Refusal
        ? error
        : new Refusal("Pythia's database is not answering, so the change was not saved. Please try again later.");
    }
  }

  /** Sets these values in one statement and leaves the owner's others as they are. */
  async save(owner: Owner, values: Saved): Promise<void> {
    if (this.isAbsent && !this.mayCreate) {
      throw new Refusal(
        "A one-off answer never creates the database, so nothing was saved. Use pythia console, or set DATABASE_URL.",
      );
    }
    // Rows are locked in the order of their names, so that two saves cannot deadlock.
    const rows = Object.keys(values)
      .sort()
      .map((name) => ({ owner, name, value: JSON.stringify(values[name]) }));
    await this.write((db) =>
      db
        .insertInto("saved")
        .values(rows)
        .onConflict((conflict) =>
          conflict.columns(["owner", "name"]).doUpdateSet((row) => ({ value: row.ref("excluded.value") })),
        )
        .execute(),
    );
  }

  /** Deletes one value, or with no name all that is stored about the owner. */
  async forget(owner: Owner, name?: string): Promise<void> {
    if (this.isAbsent) return;
    await this.write((db) => {
      const owned = db.deleteFrom("saved").where("owner", "=", owner);
      return (name ? owned.where("name", "=", name) : owned).execute();
    });
  }

  async change(owner: Owner, { forget = [], save = {} }: Change): Promise<void> {
    for (const name of forget === "all" ? [undefined] : forget) await this.forget(owner, name);
    if (Object.keys(save).length) await this.save(owner, save);
  }

  /** Why the database is failing, if it is. */
  trouble?: string;

  /** Told the cause when the database starts to fail, and nothing when it works again. */
  onTrouble?: (cause: string | undefined) => void;

  async close(): Promise<void> {
    await this.connection?.then(
      (db) => db.destroy(),
      () => {},
    );
  }
}
