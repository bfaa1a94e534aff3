import { once } from "node:events";
import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { describe, expect, onTestFinished, test } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { range } from "../../src/lists.ts";
import { Store } from "../../src/store/store.ts";
import { freshPostgres, freshSqlite, POSTGRES } from "../support/databases.ts";

const OWNERS = ["user:400000000000000001", "channel:2", "server:3"];
const [USER, , SERVER] = OWNERS;

function storeAt(url, mayCreate) {
  const store = new Store(url, mayCreate);
  onTestFinished(() => store.close());
  return store;
}

for (const [kind, fresh] of Object.entries({ SQLite: freshSqlite, PostgreSQL: freshPostgres })) {
  describe.skipIf(kind === "PostgreSQL" && !POSTGRES)(kind, () => {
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
      await store.forget(USER, "prayed");
      expect((await store.recall(OWNERS))[0]).toEqual({ level: 7 });
      await store.forget(USER);
      expect(await store.recall(OWNERS)).toEqual([{}, {}, { game: "brass" }]);
    });

    test("changes to one hero at once, from two replicas, lose nothing", async () => {
      const { url } = await fresh();
      const replicas = [storeAt(url), storeAt(url)];
      for (const replica of replicas) await replica.open();
      await Promise.all(range(1, 20).map((n) => replicas[n % 2].save(USER, { [`value${n}`]: n, shared: 0 })));
      expect(Object.keys((await replicas[0].recall(OWNERS))[0])).toHaveLength(21);
    });

    test("a database from a newer release is refused untouched", async () => {
      const { url, path, run } = await fresh();
      await storeAt(url).save(USER, { level: 7 });
      await run("insert into kysely_migration values ('9999-future', '2999-01-01T00:00:00.000Z')");
      const before = path && readFileSync(path);
      await expect(storeAt(url).open()).rejects.toThrow(/newer release/);
      await expect(storeAt(url).save(USER, { level: 8 })).rejects.toThrow(/newer release/);
      expect(path && readFileSync(path)).toEqual(before);
      await run("delete from kysely_migration where name = '9999-future'");
      expect((await storeAt(url).recall(OWNERS))[0]).toEqual({ level: 7 });
    });

    test("while it fails, questions are answered with a note and saving is refused", async () => {
      const { url, run } = await fresh();
      const pythia = new Pythia({ store: storeAt(url) });
      await pythia.line("/hero set game:3.6.7");
      await run("alter table saved rename to away");
      expect(await pythia.line("/sacrifice difficulty:9")).toMatchObject({
        game: "5.0.0",
        notes: expect.arrayContaining([expect.stringMatching(/were not used/)]),
      });
      expect((await pythia.line("/hero set level:3")).error).toMatch(/not answering/);
      await run("alter table away rename to saved");
      expect((await pythia.line("/sacrifice difficulty:9")).game).toBe("3.6.7");
    });
  });
}

test.skipIf(!POSTGRES)("replicas may start at once, and outlive a lost connection", async () => {
  const url = new URL((await freshPostgres()).url);
  const { port } = url;
  const sockets = [];
  let up = true;
  const relay = createServer((client) => {
    if (!up) return client.destroy();
    const server = connect(Number(port), "127.0.0.1");
    for (const socket of [client, server]) sockets.push(socket.on("error", () => {}));
    client.pipe(server).pipe(client);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void relay.close());
  await once(relay, "listening");
  url.port = relay.address().port;
  const [store, other] = [storeAt(url.href), storeAt(url.href)];
  await Promise.all([store.open(), other.open()]);
  await store.save(USER, { level: 7 });

  up = false;
  for (const socket of sockets) socket.destroy();
  expect(await store.recall(OWNERS)).toBeUndefined();
  await expect(store.save(USER, { level: 8 })).rejects.toThrow(/not saved/);
  up = true;
  expect((await store.recall(OWNERS))[0]).toEqual({ level: 7 });
});

test("a database of the first format opens whole", async () => {
  const { url, path } = await freshSqlite();
  copyFileSync("test/fixtures/databases/format-1.db", path);
  const pythia = new Pythia({ store: storeAt(url) });
  expect((await pythia.line("/hero show")).facts).toEqual({
    ...{ game: "3.6.7", role: "Wizard", race: "elf", alignment: "chaotic", level: 7, int: 15, charisma: 9, luck: 2 },
    ...{ luckstone: "blessed", turn: 5400, gifts: 1, artifacts: "Magicbane,Sting", prayed: 4600 },
  });
  expect((await pythia.line("/settings")).facts).toEqual({
    channel: { game: "evilhack" },
    server: { game: "3.4.3", replies: "private" },
  });
});

test("reading never creates a file, and a one-off answer may not either", async () => {
  const { url, path } = await freshSqlite();
  expect(await storeAt(url).recall(OWNERS)).toEqual([{}, {}, {}]);
  await expect(storeAt(url, false).save(USER, { level: 1 })).rejects.toThrow(/nothing was saved/);
  expect(existsSync(path)).toBe(false);
});
