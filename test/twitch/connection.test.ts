import { expect, onTestFinished, test, vi } from "vitest";
import { Reader } from "../../src/twitch/reader.ts";
import { Session } from "../../src/twitch/session.ts";
import { logged, until } from "../support/discord.ts";
import { freePort } from "../support/endpoint.ts";
import { AS_MODERATOR, stage } from "./stage.ts";

const SUBSCRIBE = "/eventsub/subscriptions";
const causes = (bot, words) => logged(bot, words).map(({ cause }) => cause);

test("it follows a move, and subscribes again after a failed move or a drop", async () => {
  const { twitch, logIn, serve, ask } = await stage({ badges: AS_MODERATOR });
  logIn();
  const bot = await serve();
  const old = twitch.session;
  twitch.move();
  await until(() => twitch.finishMove);
  expect(await ask("viewer", "!nh excalibur")).toContain("Excalibur");
  twitch.finishMove();
  await until(() => old.socket.readyState === old.socket.CLOSED);
  expect(await ask("viewer", "!nh excalibur")).toContain("Excalibur");
  expect(twitch.count(SUBSCRIBE)).toBe(1);

  const mishaps = [
    () => twitch.move("/dead"),
    () => twitch.session.socket.close(4000),
    () => twitch.session.socket.terminate(),
  ];
  for (const mishap of mishaps) {
    const before = twitch.session;
    mishap();
    await until(() => twitch.session !== before && twitch.session.channels.size);
    expect(await ask("viewer", "!nh excalibur")).toContain("Excalibur");
  }
  expect(twitch.count("/dead")).toBe(1);
  expect(causes(bot, "is not connected")).toContain("the connection closed with code 4000");
  bot.child.kill("SIGTERM");
  expect(await bot.exited).toBe(0);
});

test("an outage at the start or later is logged once, and outlasted", async () => {
  const { twitch, logIn, run, ask } = await stage({ isDown: true });
  logIn(0);
  const bot = run();
  await until(() => twitch.count("/auth/token") >= 2);
  twitch.isDown = false;
  await until(() => logged(bot, "ready").length);
  expect(causes(bot, "is not connected")).toEqual(["status 503"]);
  await ask("viewer", "!nh excalibur");

  twitch.isDown = true;
  twitch.session.socket.close(4000);
  await until(() => twitch.count("/ws") >= 3);
  twitch.isDown = false;
  await until(() => logged(bot, "connected again").length === 2);
  expect(causes(bot, "is not connected").slice(2)).toEqual(["the connection failed"]);
});

test("causes that take turns in one outage are each logged once", async () => {
  const statuses = [502, 503, 502];
  const { logIn, serve } = await stage({ faults: { "/auth/validate": statuses.map((status) => [status, {}]) } });
  logIn();
  expect(causes(await serve(), "is not connected")).toEqual(["status 502", "status 503"]);
});

test("a ban costs one channel until it is lifted, and a revoked login stops Twitch alone", async () => {
  const { twitch, logIn, serve, ask } = await stage({ badges: AS_MODERATOR });
  logIn();
  const port = await freePort();
  const bot = await serve({ TWITCH_CHANNELS: "streamer,friend", LINE_ROUTE: "on", PORT: String(port) });
  twitch.bannedIn.add("friend");
  twitch.revoke("friend", "chat_user_banned");
  await until(() => logged(bot, "cannot be read").length === 2);
  expect(logged(bot, "cannot be read")[0]).toMatchObject({ channel: "friend", cause: "chat_user_banned" });
  twitch.bannedIn.clear();
  expect(await ask("viewer", "!nh excalibur")).toContain("Excalibur");
  await until(() => logged(bot, "is read again").length);
  expect(await ask("viewer", "!nh excalibur", { channel: "friend" })).toContain("Excalibur");

  twitch.access.clear();
  twitch.refreshTokens.clear();
  twitch.revoke("streamer", "authorization_revoked");
  await until(() => logged(bot, "has stopped").length);
  expect(causes(bot, "has stopped")).toEqual([expect.stringContaining('Run "pythia twitch-login"')]);
  await until(() => !twitch.sockets.clients.size);
  expect(await (await fetch(`http://127.0.0.1:${port}/line?q=excalibur`)).text()).toContain("Excalibur");
});

test("keepalives hold a session open, and silence ends it", async () => {
  const { twitch } = await stage();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const session = new Session(`ws://127.0.0.1:${twitch.port}/ws`, { event() {}, revoked() {}, changed() {} });
  await until(() => session.id);
  vi.advanceTimersByTime(10_000);
  twitch.frame("session_keepalive", {});
  await until(() => session.hasWorked);
  vi.advanceTimersByTime(10_000);
  expect(session.ended).toBeUndefined();
  vi.advanceTimersByTime(10_000);
  expect(session.ended).toBe("no keepalive came");
});

test("channels are joined at 20 in 10 seconds", async () => {
  const { twitch } = await stage();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
  onTestFinished(() => vi.useRealTimers());
  const names = Array.from({ length: 25 }, (_, n) => `channel${n}`);
  const helix = { accounts: async () => names.map((name) => ({ name, id: name })), subscribe: vi.fn(async () => {}) };
  const reader = new Reader(helix, names, () => {}, { warn() {}, info() {} });
  const running = reader.run(`ws://127.0.0.1:${twitch.port}/ws`, () => {});
  await until(() => helix.subscribe.mock.calls.length);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(helix.subscribe).toHaveBeenCalledTimes(20);
  await vi.advanceTimersByTimeAsync(1000);
  expect(helix.subscribe).toHaveBeenCalledTimes(25);
  reader.close();
  await expect(running).rejects.toThrow("stopped");
});
