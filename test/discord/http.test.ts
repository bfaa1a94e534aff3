// The built bot's HTTP endpoint, on loopback.
import { once } from "node:events";
import { connect } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, test } from "vitest";
import { LARGEST_BODY } from "../../src/discord/http.ts";
import { freshSqlite, scratchFolder } from "../support/databases.ts";
import { FakeDiscord, logged, press, slash, until } from "../support/discord.ts";
import { endpointOn, freePort, post } from "../support/endpoint.ts";

const discord = new FakeDiscord();
let port = 0;
let served = { output: "" };
beforeAll(async () => {
  await discord.open();
  port = await freePort();
  served = await discord.start(endpointOn(port));
});
afterAll(() => discord.close());

const PING = { type: 1 };

test("it answers pings, commands and health checks", async () => {
  expect(await (await post(port, PING)).json()).toEqual({ type: 1 });
  expect((await (await post(port, slash("monster", { name: "newt" }))).json()).data.embeds[0].title).toBe("Newt");
  expect((await fetch(`http://127.0.0.1:${port}/healthz`)).status).toBe(200);
  expect((await fetch(`http://127.0.0.1:${port}/interactions`)).status).toBe(405);
  expect((await fetch(`http://127.0.0.1:${port}/`)).status).toBe(404);
});

test.each([
  ["a changed body", PING, { sent: '{"type": 1}' }, 401],
  ["a stale timestamp", PING, { age: 600 }, 401],
  ["a timestamp from the future", PING, { age: -600 }, 401],
  ["signed text that is no interaction", "null", {}, 400],
  ["a body over the cap", " ".repeat(LARGEST_BODY + 1), {}, 413],
])("%s is refused", async (_, payload, how, status) => {
  expect((await post(port, payload, how)).status).toBe(status);
});

test("each cause of a 401 is logged, but not for every request", async () => {
  for (const how of [{ age: 600 }, { age: 600 }, { sent: "{}" }, { sent: "{}" }]) await post(port, PING, how);
  await fetch(`http://127.0.0.1:${port}/interactions`, { method: "POST" });
  await until(() => served.output.includes("no signature"));
  const causes = logged(served, "a request was refused").map(({ cause }) => /clock|PUBLIC_KEY|proxy/.exec(cause)[0]);
  expect(causes.sort()).toEqual(["PUBLIC_KEY", "clock", "proxy"]);
});

test("a failing database is logged once with its cause, shows in /healthz, and recovers", async () => {
  const [own, { url, run }] = [await freePort(), await freshSqlite()];
  const bot = await discord.start({ ...endpointOn(own), DATABASE_URL: url });
  const health = async () => (await fetch(`http://127.0.0.1:${own}/healthz`)).json();
  const flagsOfAnswer = async () => (await (await post(own, slash("roll", { dice: "d6" }))).json()).data.flags;
  expect(await health()).toEqual({ ok: true, database: "ok" });
  await run("alter table saved rename to away");
  await until(async () => !(await health()).ok, "the health check to notice");
  expect(await health()).toEqual({ ok: false, database: "failing" });
  expect([await flagsOfAnswer(), await flagsOfAnswer()]).toEqual([64, 64]);
  await run("alter table away rename to saved");
  await until(async () => (await health()).ok && bot.output.includes("works again"), "the recovery");
  expect(logged(bot, "the database")).toMatchObject([
    { msg: "the database is failing", cause: expect.stringContaining("no such table") },
    { msg: "the database works again" },
  ]);
});

test("a chart goes by the callback route", async () => {
  const { data } = await (await post(port, slash("roll", { dice: "3d6" }))).json();
  const pressed = press(data, "Chart");
  const { status } = await post(port, pressed);
  // On a busy machine the first chart is late, and is deferred instead.
  const upload = await until(() => discord.calls.find(({ url }) => url.includes(pressed.token)));
  expect([status, upload.method]).toEqual(status === 202 ? [202, "POST"] : [200, "PATCH"]);
  expect(upload.raw.toString("latin1")).toContain("\x89PNG");
});

test("a client that stalls is cut off", async () => {
  const socket = connect(port, "127.0.0.1");
  socket.write("POST /interactions HTTP/1.1\r\nHost: x\r\nContent-Length: 100\r\n\r\n{");
  expect(await text(socket)).toMatch(/^HTTP\/1.1 408/);
});

test("SIGTERM lets a request in flight finish", async () => {
  const own = await freePort();
  const bot = await discord.start(endpointOn(own));
  const socket = connect(own, "127.0.0.1");
  socket.write("POST /interactions HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n");
  await once(socket, "data");
  socket.pause();
  bot.child.kill("SIGTERM");
  await until(() => bot.output.includes("stopping"));
  socket.write("{}");
  expect(await text(socket)).toMatch(/^HTTP\/1.1 401/);
  expect(await bot.exited).toBe(0);
});

test.each([
  ["a busy port", () => endpointOn(port), /^Cannot listen on port \d+ of 127.0.0.1: it is in use.*\n$/],
  [
    "an unwritable database",
    () => ({ DATABASE_URL: `file:${join(scratchFolder(), "missing", "pythia.db")}` }),
    /^Cannot use the database.*\n$/,
  ],
  ["a bad rate limit", () => ({ RATE_LIMIT: "0" }), /^RATE_LIMIT must be .*\n$/],
])("%s stops the start with one line", async (_, env, line) => {
  const bot = discord.launch(env());
  expect(await bot.exited).toBe(1);
  expect(bot.output).toMatch(line);
});
