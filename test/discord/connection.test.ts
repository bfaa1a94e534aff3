// The built bot, when the gateway misbehaves.
import { pino } from "pino";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Pacer } from "../../src/discord/reconnect.ts";
import { range } from "../../src/lists.ts";
import { FakeDiscord, logged, menu, slash, until } from "../support/discord.ts";

let discord: FakeDiscord;
beforeEach(async () => {
  discord = await new FakeDiscord().open();
});
afterEach(() => {
  vi.useRealTimers();
  return discord.close();
});

const DOWN = "the gateway is not connected";

test("no event ends the process", async () => {
  const bot = await discord.start();
  const poll = { question: { text: "is it safe to eat a killer bee" }, answers: [], expiry: null, layout_type: 1 };
  expect((await discord.send(menu({ poll }))).data.embeds[0].description).toMatch(/poison/i);
  for (const event of ["INTERACTION_CREATE", "GUILD_CREATE", "MESSAGE_CREATE", "USER_UPDATE"]) {
    for (const payload of [null, 7, {}, { id: "1", token: "t", type: 2 }]) discord.dispatch(event, payload);
  }
  await discord.send(slash("help"));
  expect(logged(bot, "a background task failed")).toEqual([]);
  discord.dispatch("READY", null);
  discord.socket.send('{"op":9}');
  await until(() => logged(bot, "a background task failed").length === 2);
  expect((await discord.send(slash("help"))).type).toBe(4);
});

test("a gateway that is down at the start is logged with growing pauses, and SIGTERM is still heard", async () => {
  discord.gatewayUrl = "ws://127.0.0.1:1";
  const bot = discord.launch();
  await until(() => logged(bot, DOWN).length >= 3);
  const [first, second, third] = logged(bot, DOWN);
  expect(first.cause).toBe("the connection failed or was cut");
  expect([first.retrySeconds, second.retrySeconds, third.retrySeconds >= 2]).toEqual([0, 1, true]);
  bot.child.kill("SIGTERM");
  expect(await bot.exited).toBe(0);
});

test("it outlasts an API that is down at the start, and then a lost connection", async () => {
  discord.fault = (call) => call.includes("/gateway/bot") && [503, {}];
  const bot = discord.launch();
  await until(() => logged(bot, DOWN).length);
  discord.fault = undefined;
  await until(() => logged(bot, "ready").length);
  discord.socket.close(4000);
  await until(() => logged(bot, "connected again").length);
  expect(logged(bot, DOWN).at(-1).cause).toBe("closed with code 4000");
  expect((await discord.send(slash("help"))).type).toBe(4);
  expect(discord.identifies).toBe(1);
});

test("it stops logging in before Discord would reset the token", async () => {
  discord.onIdentify = (socket) => {
    discord.loginsLeft = 3;
    socket.send('{"op":9,"d":false}');
  };
  const bot = discord.launch();
  const [warning] = await until(() => bot.output.includes("nearly spent") && logged(bot, "nearly spent"));
  expect(warning).toMatchObject({ remaining: 3, retrySeconds: 3600 });
  expect(discord.identifies).toBe(2);
});

test("a close code that allows no return ends it with the code's name", async () => {
  discord.onIdentify = (socket) => socket.close(4011);
  const bot = discord.launch();
  expect(await bot.exited).toBe(78);
  expect(bot.output).toBe("Discord closed the connection for good, with code 4011 (ShardingRequired).\n");
});

test.each([0, 5, 119, 120])("connections that last %i seconds make under 1,000 logins a day", (seconds) => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const [pacer, end] = [new Pacer(pino({ level: "silent" })), Date.now() + 86_400_000];
  let logins = 0;
  for (; Date.now() < end && logins < 1000; logins++) {
    vi.advanceTimersByTime(pacer.nextPause());
    pacer.connected();
    vi.advanceTimersByTime(seconds * 1000);
  }
  expect(logins).toBeLessThan(1000);
});

test("after a connection that lasted, it reconnects at once", () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const pacer = new Pacer(pino({ level: "silent" }));
  expect(range(1, 12).map(() => pacer.nextPause())[11]).toBeGreaterThanOrEqual(120_000);
  pacer.connected();
  vi.advanceTimersByTime(600_000);
  expect(pacer.nextPause()).toBe(0);
});
