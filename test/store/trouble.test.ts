import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { range } from "../../src/lists.ts";
import { causeOf } from "../../src/store/cause.ts";
import { DATABASES, eventually, OWNERS, PATIENT, SERVER, storeAt, USER } from "./stores.ts";

const LOCKED = expect.stringMatching(/database is locked|statement timeout/);

for (const { kind, fresh, isSkipped } of DATABASES) {
  describe.skipIf(isSkipped)(kind, () => {
    async function opened() {
      const database = await fresh();
      const store = storeAt(database.url);
      await store.save(USER, { level: 7 });
      return { ...database, store };
    }

    test("a save refused for a lock never lands, and the changes after it do", async () => {
      const { store, lock, url } = await opened();
      await store.save(SERVER, { game: "brass" });
      const release = await lock("writes");
      store.limits.lock = 30;
      await expect(store.save(USER, { level: 5 })).rejects.toThrow(/was not saved/);
      store.limits.lock = PATIENT.lock;
      await release();
      await store.save(USER, { role: "Wizard", int: 9 });
      await store.change(SERVER, { forget: "all" });
      expect(await storeAt(url).recall(OWNERS)).toEqual([{ level: 7, role: "Wizard", int: 9 }, {}, {}]);
    });

    test("a save that the caller gave up on never lands, though the database was still waiting", async () => {
      const { store, lock, rows } = await opened();
      const release = await lock("writes");
      store.limits.write = 100;
      await expect(store.save(USER, { level: 5 })).rejects.toThrow(/was not saved/);
      store.limits.write = PATIENT.write;
      await release();
      await store.save(USER, { level2: 1 });
      expect(await rows()).toContainEqual({ owner: USER, name: "level", value: "7" });
    });

    test("saves that wait for a lock hold up neither the event loop nor reads", async () => {
      const { store, lock } = await opened();
      const release = await lock("writes");
      const saves = Promise.all(range(1, 8).map((n) => store.save(USER, { [n]: n })));
      await sleep(50);
      expect((await store.recall(OWNERS))[0]).toEqual({ level: 7 });
      await release();
      await saves;
      expect(Object.keys((await store.recall(OWNERS))[0])).toHaveLength(9);
      expect(store.reports).toEqual([]);
    });

    test("many failures are one report, and recovery is another, though nobody asks", async () => {
      const { store, lock } = await opened();
      const release = await lock("everything");
      store.limits.lock = 30;
      const saves = range(1, 3).map((n) => store.save(`user:${n}`, { level: n }).catch(() => "refused"));
      expect(await Promise.all(saves)).toEqual(Array(3).fill("refused"));
      expect(await store.recall(OWNERS)).toBeUndefined();
      expect(await store.recall(OWNERS)).toBeUndefined();
      expect([store.trouble, store.reports]).toEqual([LOCKED, [LOCKED]]);
      store.limits.lock = PATIENT.lock;
      await release();
      await eventually(() => store.trouble).toBeUndefined();
      expect(store.reports).toEqual([LOCKED, undefined]);
      expect(await store.recall(OWNERS)).toEqual([{ level: 7 }, {}, {}]);
    });

    test("reads that work do not end the trouble of writes", async () => {
      const { store, lock } = await opened();
      const release = await lock("writes");
      store.limits.lock = 30;
      await expect(store.change(USER, { forget: "all" })).rejects.toThrow(/was not saved/);
      store.limits.lock = PATIENT.lock;
      expect((await store.recall(OWNERS))[0]).toEqual({ level: 7 });
      expect(store.reports).toEqual([LOCKED]);
      await release();
    });

    test("a damaged value is a failed read for its owner alone, reported once and not quoted", async () => {
      const { store, run } = await opened();
      await run("update saved set value = 'secret'");
      for (const _ of range(1, 3)) {
        expect(await store.recall(OWNERS)).toBeUndefined();
        await eventually(() => store.recall(["user:2", "channel:2", SERVER])).toEqual([{}, {}, {}]);
      }
      expect(store.reports).toEqual(["a value in the table saved is not JSON"]);
    });
  });
}

test.each([
  ["postgres://u:hunter%32@h/db", "no role hunter2 or hunter%32", "no role *** or ***"],
  ["postgres://u:abc@def@h/db", "getaddrinfo ENOTFOUND def\nmore", "getaddrinfo ENOTFOUND ***"],
  ["postgres://h/db?password=swordfish", "bad swordfish", "bad ***"],
])("a cause is one line, without the password of %s", (url, message, cause) => {
  expect(causeOf(new Error(message), url)).toBe(cause);
});
