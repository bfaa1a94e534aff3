import { Kysely, Migrator, PostgresDialect } from "kysely";
import pg from "pg";
import { describe, expect, test } from "vitest";
import { freshPostgres, POSTGRES } from "../support/databases.ts";
import { relayTo } from "./relay.ts";
import { eventually, OWNERS, PATIENT, storeAt, USER } from "./stores.ts";

async function behindRelay() {
  const database = await freshPostgres();
  const relay = await relayTo(database.url);
  const store = storeAt(relay.url);
  await store.open();
  await store.save(USER, { level: 7 });
  return { ...database, relay, store };
}

/** Starts another program that uses Kysely, and gives the error of its migrations, if any. */
async function startNeighbour(url, schema) {
  const db = new Kysely({ dialect: new PostgresDialect({ pool: new pg.Pool({ connectionString: url }) }) });
  const up = (db) => db.schema.createTable(`${schema}.orders`).addColumn("id", "integer").execute();
  const provider = { getMigrations: async () => ({ "2024-orders": { up } }) };
  const { error } = await new Migrator({ db, provider, migrationTableSchema: schema }).migrateToLatest();
  await db.destroy();
  return error;
}

describe.skipIf(!POSTGRES)("PostgreSQL", () => {
  test("an outage is reported once, and so is its end", async () => {
    const { relay, store } = await behindRelay();
    relay.isDown = true;
    relay.cut();
    expect(await store.recall(OWNERS)).toBeUndefined();
    await expect(store.save(USER, { level: 8 })).rejects.toThrow(/was not saved/);
    relay.isDown = false;
    await eventually(() => store.reports).toEqual([expect.stringMatching(/terminated|ECONNRESET|EPIPE/), undefined]);
    expect((await store.recall(OWNERS))[0]).toEqual({ level: 7 });
  });

  test("a server that goes silent is given up on", async () => {
    const { relay, store, rows } = await behindRelay();
    relay.isMute = true;
    Object.assign(store.limits, { read: 50, write: 50 });
    expect(await store.recall(OWNERS)).toBeUndefined();
    await expect(store.save(USER, { level: 8 })).rejects.toThrow(/was not saved/);
    expect(store.reports).toEqual(["no answer within 0.05 seconds"]);
    relay.cut();
    relay.isMute = false;
    expect(await rows()).toEqual([{ owner: USER, name: "level", value: "7" }]);
  });

  test("a commit whose answer is lost is called unknown", async () => {
    const { relay, store, rows } = await behindRelay();
    relay.losesCommit = true;
    await expect(store.save(USER, { level: 8 })).rejects.toThrow(/unknown whether it was saved.*\/hero show/);
    expect(await rows()).toEqual([{ owner: USER, name: "level", value: "8" }]);
  });

  test("a commit that the server refuses is called not saved", async () => {
    const { store, run } = await behindRelay();
    await run("alter table saved add unique (value) deferrable initially deferred");
    await expect(store.save(USER, { int: 7 })).rejects.toThrow(/was not saved/);
    expect(store.reports[0]).toBe("PostgreSQL refused the data, with code 23505");
  });

  test("the server itself ends a save that waits for a locked row", async () => {
    const { store, url } = await behindRelay();
    const holder = new pg.Client(url);
    await holder.connect();
    await holder.query("begin; select from saved for update");
    store.limits.lock = 50;
    await expect(store.save(USER, { level: 8 })).rejects.toThrow(/was not saved/);
    store.limits.lock = PATIENT.lock;
    expect(store.trouble).toMatch(/canceling statement due to statement timeout/);
    await store.save("user:2", { level: 1 });
    await holder.end();
    expect((await store.recall(OWNERS))[0]).toEqual({ level: 7 });
  });

  test("a first connection slower than any question may be does not stop the start", async () => {
    const relay = await relayTo((await freshPostgres()).url);
    relay.acceptMs = 1200;
    await expect(storeAt(relay.url, { lock: 100, read: 100, write: 100 }).open()).resolves.toBeUndefined();
  });

  test.each([
    ["public", "before"],
    ["public", "after"],
    ["shop", "before"],
    ["shop", "after"],
  ])("another Kysely program in the schema %s, set up %s Pythia, does no harm and takes none", async (schema, when) => {
    const { url } = await freshPostgres();
    if (when === "before") expect(await startNeighbour(url, schema)).toBeUndefined();
    await storeAt(url).save(USER, { level: 7 });
    expect(await startNeighbour(url, schema)).toBeUndefined();
    expect((await storeAt(url).recall(OWNERS))[0]).toEqual({ level: 7 });
  });

  test("two bots in two schemas keep apart", async () => {
    const { url, run } = await freshPostgres();
    await run("create schema second");
    const [first, second] = [storeAt(url), storeAt(`${url}?options=-csearch_path%3Dsecond`)];
    await first.save(USER, { level: 1 });
    await second.save(USER, { int: 9 });
    expect([(await first.recall(OWNERS))[0], (await second.recall(OWNERS))[0]]).toEqual([{ level: 1 }, { int: 9 }]);
  });
});
