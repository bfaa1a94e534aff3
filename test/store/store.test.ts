import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { range } from "../../src/lists.ts";
import { freshSqlite } from "../support/databases.ts";
import { DATABASES, eventually, OWNERS, SERVER, storeAt, USER } from "./stores.ts";

test("a change in memory forgets first, then saves", async () => {
  const store = storeAt(":memory:");
  await store.save(USER, { level: 7, prayed: 9, int: 3 });
  await store.change(USER, { forget: ["prayed", "level"], save: { level: 8 } });
  await store.save(SERVER, { game: "brass" });
  await store.change(SERVER, { forget: "all", save: { replies: "private" } });
  expect(await store.recall(OWNERS)).toEqual([{ level: 8, int: 3 }, {}, { replies: "private" }]);
});

for (const { kind, fresh, isSkipped, ledger, refuseValue } of DATABASES) {
  describe.skipIf(isSkipped)(kind, () => {
    test("values keep their types and their owners, and outlive the store", async () => {
      const { url } = await fresh();
      const hero = { level: 7, artifacts: "3", role: `'); drop table saved; --"` };
      await storeAt(url).save(USER, hero);
      await storeAt(url).save(SERVER, { game: "3.6.7" });
      expect(await storeAt(url).recall(OWNERS)).toEqual([hero, {}, { game: "3.6.7" }]);
    });

    test("forgetting an owner leaves the others", async () => {
      const store = storeAt((await fresh()).url);
      await store.save(USER, { level: 7, prayed: 9 });
      await store.save(SERVER, { game: "brass" });
      await store.change(USER, { forget: ["prayed"] });
      expect((await store.recall(OWNERS))[0]).toEqual({ level: 7 });
      await store.change(USER, { forget: "all" });
      expect(await store.recall(OWNERS)).toEqual([{}, {}, { game: "brass" }]);
    });

    test("changes to one hero at once, from two replicas, lose nothing", async () => {
      const { url } = await fresh();
      const replicas = [storeAt(url), storeAt(url)];
      await Promise.all(replicas.map((replica) => replica.open()));
      await Promise.all(range(1, 20).map((n) => replicas[n % 2].save(USER, { [`value${n}`]: n, shared: 0 })));
      expect(Object.keys((await replicas[0].recall(OWNERS))[0])).toHaveLength(21);
    });

    test("a change that fails half way leaves nothing, and spoils no later one", async () => {
      const { url, run } = await fresh();
      const store = storeAt(url);
      await store.save(USER, { level: 7 });
      await run(refuseValue("13"));
      const failing = store.change(USER, { forget: "all", save: { int: 9, luck: 13 } });
      await expect(failing).rejects.toThrow(/was not saved/);
      await store.save(USER, { turn: 2 });
      expect((await storeAt(url).recall(OWNERS))[0]).toEqual({ level: 7, turn: 2 });
    });

    test("settings that cannot be saved are not reset either", async () => {
      const { url, run } = await fresh();
      const pythia = new Pythia({ store: storeAt(url) });
      await pythia.line("/settings replies:private");
      await run(refuseValue('"brass"'));
      expect((await pythia.line("/settings reset:true game:brass")).error).toMatch(/was not saved/);
      expect((await pythia.line("/settings")).facts.server).toEqual({ replies: "private" });
    });

    test("a database of the first format opens whole, takes changes, and keeps its ledger", async () => {
      const { url, path, run } = await fresh();
      if (path) copyFileSync("test/fixtures/databases/format-1.db", path);
      else await run(readFileSync("test/fixtures/databases/format-1.sql", "utf8"));
      const store = storeAt(url);
      await store.open();
      const pythia = new Pythia({ store });
      expect((await pythia.line("/hero show")).facts).toEqual({
        ...{ game: "3.6.7", role: "Wizard", race: "elf", alignment: "chaotic", level: 7, int: 15, charisma: 9 },
        ...{ luck: 2, luckstone: "blessed", turn: 5400, gifts: 1, artifacts: "Magicbane,Sting", prayed: 4600 },
      });
      expect((await pythia.line("/settings")).facts).toEqual({
        channel: { game: "evilhack" },
        server: { game: "3.4.3", replies: "private" },
      });
      expect((await pythia.line("/hero set level:8")).error).toBeUndefined();
      await run("insert into kysely_migration values ('9999-future', '')");
      await expect(storeAt(url).open()).rejects.toThrow(/newer release/);
    });

    test("the start check leaves no row, and refuses another program's table of the same name", async () => {
      const [own, other] = [await fresh(), await fresh()];
      await storeAt(own.url).open();
      expect(await own.rows()).toEqual([]);
      await other.run("create table saved (id integer)");
      await expect(storeAt(other.url).open()).rejects.toThrow(/^Cannot use the database.*saved\.owner/);
    });

    test("closing lets a save finish, and refuses the next", async () => {
      const { url, rows } = await fresh();
      const store = storeAt(url);
      await Promise.all([store.save(USER, { level: 7 }), store.close()]);
      await expect(store.save(USER, { level: 8 })).rejects.toThrow(/was not saved/);
      expect(await rows()).toEqual([{ owner: USER, name: "level", value: "7" }]);
    });

    test("a database from a newer release is refused untouched", async () => {
      const { url, path, run } = await fresh();
      await storeAt(url).save(USER, { level: 7 });
      await run(`insert into ${ledger} values ('9999-future', '2999-01-01T00:00:00.000Z')`);
      const before = path && readFileSync(path);
      await expect(storeAt(url).open()).rejects.toThrow(/newer release/);
      await expect(storeAt(url).save(USER, { level: 8 })).rejects.toThrow(/newer release/);
      expect(path && readFileSync(path)).toEqual(before);
      await run(`delete from ${ledger} where name = '9999-future'`);
      expect((await storeAt(url).recall(OWNERS))[0]).toEqual({ level: 7 });
    });

    test("while it fails, questions are answered with a note and saving is refused", async () => {
      const { url, run } = await fresh();
      const pythia = new Pythia({ store: storeAt(url) });
      await pythia.line("/hero set game:3.6.7");
      await run("alter table saved rename to away");
      expect(await pythia.line("/sacrifice difficulty:9")).toMatchObject({
        game: "5.0.0",
        caveats: expect.arrayContaining([expect.stringMatching(/were not used/)]),
      });
      expect((await pythia.line("/hero set level:3")).error).toMatch(/not answering/);
      await run("alter table away rename to saved");
      await eventually(async () => (await pythia.line("/sacrifice difficulty:9")).game).toBe("3.6.7");
    });
  });
}

test("reading never creates a file, and a one-off answer may not either", async () => {
  const { url, path } = await freshSqlite();
  expect(await storeAt(url).recall(OWNERS)).toEqual([{}, {}, {}]);
  await expect(storeAt(url, {}, false).save(USER, { level: 1 })).rejects.toThrow(/nothing was saved/);
  await storeAt(url).change(USER, { forget: "all" });
  expect(existsSync(path)).toBe(false);
});
