import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { callerOf } from "../../src/line/caller.ts";
import { launch } from "../support/bot.ts";
import { FakeDiscord, logged, slash, until } from "../support/discord.ts";
import { endpointOn, freePort, post } from "../support/endpoint.ts";

const lineOn = (port) => ({ LINE_ROUTE: "on", HOST: "127.0.0.1", PORT: String(port) });
const fetchText = (port, path, options) => fetch(`http://127.0.0.1:${port}${path}`, options).then((r) => r.text());

let [port, bot] = [];
const get = (q, more = "") => fetchText(port, `/line?q=${encodeURIComponent(q)}${more}`);

beforeAll(async () => {
  port = await freePort();
  bot = launch(lineOn(port));
  await until(() => logged(bot, "ready").length);
});
afterAll(() => bot.child.kill("SIGKILL"));

test("a command and a plain question each get one line of plain text", async () => {
  const response = await fetch(`http://127.0.0.1:${port}/line?q=sacrifice+difficulty:12`);
  expect(response.headers.get("content-type")).toBe("text/plain; charset=utf-8");
  expect(await response.text()).toMatch(/^[^\n]*1 in 6[^\n]*5\.0\.0\)$/);
  expect(await get("is it safe to eat a killer bee")).toMatch(/poison/i);
  expect(await fetchText(port, "/line?q=wish%20item:+3%20dagger")).toBe(await get("wish item:+3 dagger"));
});

test("game sets the usual game, and a question's own beats it", async () => {
  expect(await get("excalibur", "&game=3.6")).toContain("3.6.7");
  expect(await get("excalibur game:3.4.3", "&game=3.6")).toContain("3.4.3");
  expect(await get("excalibur", "&game=chess")).toContain("chess");
});

test.each(["hero set game:3.4.3", "hero clear", "hero show", "hero prayed 400", "settings game:3.4.3", "settings"])(
  "%s is refused",
  async (command) => {
    expect(await get(command)).toMatch(/^No hero or setting is kept here/);
    expect(await get("excalibur")).toContain("5.0.0");
  },
);

test("no path is read, an empty question gets a hint, and a long one is refused", async () => {
  expect(await get("hero import file:package.json")).toMatch(/^No file can be read/);
  expect(await fetchText(port, "/line")).toMatch(/^Ask a NetHack question/);
  expect(await get("a".repeat(501))).toBe("That is over 500 characters long.");
  expect((await fetch(`http://127.0.0.1:${port}/line`, { method: "POST" })).status).toBe(405);
});

test("each caller has an allowance", async () => {
  const from = (address) => fetchText(port, "/line?q=roll+d6", { headers: { "x-forwarded-for": address } });
  for (let i = 0; i < 120; i++) await from(`192.0.2.${i}, 192.0.2.200`);
  expect(await from("192.0.2.200")).toMatch(/^You are asking very fast/);
  expect(await from("192.0.2.201")).toMatch(/^\d/);
});

test.each([
  ["198.51.100.7", "192.0.2.1", "198.51.100.7"],
  ["::ffff:10.0.0.2", "192.0.2.1", "192.0.2.1"],
  ["127.0.0.1", "junk", "127.0.0.1"],
  ["::1", "2001:db8::1:2", "8193:3512:0:0"],
])("a request from %s for %s counts against %s", (remoteAddress, forwarded, caller) => {
  expect(callerOf({ socket: { remoteAddress }, headers: { "x-forwarded-for": forwarded } })).toBe(caller);
});

async function withDiscord() {
  const discord = await new FakeDiscord().open();
  onTestFinished(() => discord.close());
  return discord;
}

test("it shares a port with Discord's endpoint", async () => {
  const [discord, own] = [await withDiscord(), await freePort()];
  const both = discord.launch({ ...lineOn(own), ...endpointOn(own) });
  await until(() => logged(both, "ready").length === 2);
  expect((await post(own, slash("excalibur"))).status).toBe(200);
  expect(await fetchText(own, "/line?q=excalibur")).toContain("Excalibur");
});

test("it goes on when Discord refuses the token, and the health says so", async () => {
  const [discord, own] = [await withDiscord(), await freePort()];
  discord.refusesToken = true;
  const both = discord.launch(lineOn(own));
  await until(() => logged(both, "has stopped").length && logged(both, "ready").length);
  expect(logged(both, "has stopped")).toMatchObject([{ frontEnd: "discord", cause: expect.stringContaining("TOKEN") }]);
  expect(await fetchText(own, "/line?q=excalibur")).toContain("Excalibur");
  expect(JSON.parse(await fetchText(own, "/healthz"))).toMatchObject({ ok: false, stopped: ["discord"] });
});

test("Discord goes on when the port is taken", async () => {
  const discord = await withDiscord();
  const both = await discord.start(lineOn(port));
  expect(logged(both, "has stopped")).toMatchObject([{ frontEnd: "line", cause: expect.stringContaining("in use") }]);
  expect((await discord.send(slash("excalibur"))).type).toBe(4);
});
