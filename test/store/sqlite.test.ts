import { spawnSync } from "node:child_process";
import { chmodSync, copyFileSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { freshSqlite, scratchFolder } from "../support/databases.ts";
import { CAN_FILL_DISK, replicas } from "./replica.ts";
import { eventually, OWNERS, storeAt, USER } from "./stores.ts";

const start = replicas();

/** Root may write anywhere, unless it gives that right up. */
const AS_MORTAL = process.getuid?.() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];
const OBEYS_MODES =
  process.platform !== "win32" && (!AS_MORTAL.length || spawnSync("setpriv", [AS_MORTAL[1], "true"]).status === 0);

async function saved() {
  const database = await freshSqlite();
  const store = storeAt(database.url);
  await store.save(USER, { level: 7 });
  await store.close();
  return database;
}

test("a missing folder, a folder in the file's place and a file of another kind each fail the start", async () => {
  const folder = scratchFolder();
  await expect(storeAt(`file:${folder}/gone/pythia.db`).open()).rejects.toThrow(
    `Cannot use the database in DATABASE_URL (the folder ${join(folder, "gone")} does not exist).`,
  );
  await expect(storeAt(`file:${folder}`).open()).rejects.toThrow(`${folder} cannot be opened or created as a file`);
  const [notes, text] = [join(folder, "notes"), "Elbereth\n".repeat(200)];
  writeFileSync(notes, text);
  await expect(storeAt(`file:${notes}`).open()).rejects.toThrow(/not a database/);
  expect(readFileSync(notes, "utf8")).toBe(text);
});

test.skipIf(process.platform === "win32")("a folder written as a host is refused", async () => {
  await expect(storeAt("file://data/pythia.db").open()).rejects.toThrow(/^DATABASE_URL is not a valid file/);
});

test.skipIf(!OBEYS_MODES).each([
  ["folder", dirname, /folder is read-only/],
  ["file", String, /readonly database/],
])("a read-only %s fails the start, and can still be read", async (_, targetOf, cause) => {
  const { url, path } = await saved();
  chmodSync(targetOf(path), 0o555);
  onTestFinished(() => chmodSync(targetOf(path), 0o755));
  const replica = start(url, { wrapper: AS_MORTAL });
  expect((await replica.call("open")).error).toMatch(cause);
  expect((await replica.call("recall", OWNERS)).result[0]).toEqual({ level: 7 });
});

test.skipIf(!CAN_FILL_DISK)("on a full disk saves are refused and reads work, until there is room", async () => {
  const { url, path } = await saved();
  const { size } = statSync(path);
  const replica = start(url);
  await replica.call("forget", "user:2");
  // The journal fits, so the failure comes in the middle of the commit.
  replica.limitFiles(size);
  const big = { forget: "all", save: { notes: "x".repeat(50_000) } };
  for (const _ of [1, 2]) expect((await replica.call("change", USER, big)).error).toMatch(/was not saved/);
  expect((await replica.call("recall", OWNERS)).result[0]).toEqual({ level: 7 });
  replica.limitFiles("unlimited");
  await eventually(async () => (await replica.call("reports")).result).toEqual([
    expect.stringMatching(/may be full/),
    "recovered",
  ]);
  expect(await replica.call("save", USER, { int: 9 })).toEqual({});
  await replica.kill();
  expect((await storeAt(url).recall(OWNERS))[0]).toEqual({ level: 7, int: 9 });
});

test("a damaged file is a failed read, not an empty one", async () => {
  const { url, path } = await saved();
  const store = storeAt(url);
  await store.open();
  const whole = readFileSync(path);
  // The header's count of changes moves too, so that no cached page is trusted.
  writeFileSync(path, Buffer.from(whole).fill(0xff, 4096).fill(0x7f, 24, 28), { flag: "r+" });
  expect(await store.recall(OWNERS)).toBeUndefined();
  await expect(store.save(USER, { level: 8 })).rejects.toThrow(/was not saved/);
  writeFileSync(path, whole, { flag: "r+" });
  await eventually(() => store.reports).toEqual([expect.stringMatching(/malformed/), undefined]);
  await store.save(USER, { int: 9 });
  expect((await storeAt(url).recall(OWNERS))[0]).toEqual({ level: 7, int: 9 });
});

test.skipIf(process.platform === "win32")("nothing is confirmed into a file that was replaced", async () => {
  const { url, path } = await saved();
  const store = storeAt(url);
  await store.open();
  copyFileSync(path, `${path}.backup`);
  renameSync(`${path}.backup`, path);
  await expect(store.save(USER, { level: 8 })).rejects.toThrow(/was not saved/);
  expect(store.trouble).toMatch(/replaced.*restart/);
});

test("a first read that meets a lock waits for it off the event loop", async () => {
  const { url, lock } = await saved();
  const release = await lock("everything");
  const [found] = await Promise.all([storeAt(url).recall(OWNERS), sleep(300).then(release)]);
  expect(found[0]).toEqual({ level: 7 });
});

test("a one-off answer starts a thread only to save, and exits by itself", async () => {
  const { url } = await freshSqlite();
  const spy = `import{writeSync}from"node:fs";process.on("worker",()=>writeSync(1,"[thread]"))`;
  const args = ["--import", `data:text/javascript,${encodeURIComponent(spy)}`, "dist/main.js"];
  const ask = (line) =>
    spawnSync(process.execPath, [...args, line], { env: { DATABASE_URL: url }, encoding: "utf8", timeout: 30_000 });
  expect(ask("/hero show")).toMatchObject({ status: 0, stdout: expect.not.stringContaining("[thread]") });
  expect(ask("/hero set level:7")).toMatchObject({ signal: null, stdout: expect.stringContaining("[thread]") });
  expect(ask("/hero show")).toMatchObject({ status: 0, stdout: expect.not.stringContaining("[thread]") });
});
