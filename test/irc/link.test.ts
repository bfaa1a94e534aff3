import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { freePort } from "../support/endpoint.ts";
import { from, ScriptedServer, startBot, until } from "./support.ts";

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance", "Date"] }));
// In this order: a spy on a fake timer puts the fake back when it is restored, for every later test.
afterEach(() => void vi.restoreAllMocks().useRealTimers());

const pass = (seconds) => vi.advanceTimersByTime(seconds * 1000);
const troubles = (bot) => bot.logged("IRC is not connected");
const PASSWORD = { IRC_PASSWORD: "sesame" };

test("a first connection that fails is tried without end, with growing pauses and one line of the log", async () => {
  const port = await freePort();
  const set = vi.spyOn(globalThis, "setTimeout");
  const bot = startBot(`irc://127.0.0.1:${port}`);
  // Every other timer is a connection's own 30 seconds.
  const pauses = () => set.mock.calls.map(([, ms]) => ms).filter((ms) => ms !== 30_000);
  for (let tries = 1; tries < 9; tries++) {
    await until(() => pauses().length === tries);
    vi.advanceTimersToNextTimer();
  }
  await until(() => pauses().length === 9);
  const seen = pauses();
  expect(seen[0]).toBeLessThan(1300);
  expect(seen[3]).toBeGreaterThanOrEqual(8000);
  expect(Math.max(...seen)).toBeLessThanOrEqual(25_000);
  const server = await ScriptedServer.start({ port });
  pass(25);
  await server.joined();
  expect(troubles(bot)).toMatchObject([{ cause: expect.stringContaining("ECONNREFUSED") }]);
  expect(bot.logged("connected again")).toHaveLength(1);
});

test("a server that falls silent, or never welcomes, is left and tried again", async () => {
  const server = await ScriptedServer.start();
  const bot = startBot(server.url);
  await server.joined();
  server.script = () => true;
  pass(30);
  await until(() => troubles(bot).length === 1);
  pass(2);
  await until(() => server.peers[1]?.lines.length);
  pass(30);
  await until(() => troubles(bot).length === 2);
  server.script = () => false;
  pass(3);
  await server.joined(3);
  expect(troubles(bot).map(({ cause }) => cause)).toEqual([
    "the server was silent for 30 seconds",
    "no welcome came within 30 seconds",
  ]);
});

const answering = (pattern, answer) => (line, peer) => pattern.test(line) && !peer.send(answer);

test.each([
  ["no sasl on offer", { caps: "account-tag" }],
  ["nothing on offer", { caps: "" }],
  ["a failure before the password", { script: answering(/^AUTHENTICATE/, ":irc.test 904 * :SASL failed") }],
  ["an aborted login", { script: answering(/^AUTHENTICATE/, ":irc.test 906 * :SASL aborted") }],
  ["a timeout", { script: answering(/^AUTHENTICATE (?!PLAIN)/, ":irc.test 904 * :SASL request timed out") }],
])("services that are down are waited for: %s", async (_, outage) => {
  const server = await ScriptedServer.start(outage);
  const bot = startBot(server.url, PASSWORD);
  await until(() => troubles(bot).length);
  Object.assign(server, { caps: "sasl", script: () => false });
  pass(2);
  await server.joined(2);
  expect(server.peers[0].all(/^JOIN/)).toEqual([]);
  expect(bot.gaveUp).toBeUndefined();
});

test.each([
  [/refused the login/, { login: "another" }],
  [/no SASL PLAIN/, { caps: "sasl=EXTERNAL" }],
  [/refuses IRC_NICK: Too long/, { script: answering(/^NICK/, ":irc.test 432 * Pythia :Too long") }],
  [/server password/, { script: answering(/^NICK/, ":irc.test 464 * :Bad password") }],
])("what only the host can mend ends the front end: %s", async (why, changes) => {
  const bot = startBot((await ScriptedServer.start(changes)).url, PASSWORD);
  expect(await until(() => bot.gaveUp)).toMatch(why);
  expect(vi.getTimerCount()).toBe(0);
});

test("a server password is not taken for a SASL login, and a wrong one ends the front end", async () => {
  const server = await ScriptedServer.start();
  const withPassword = (password) => server.url.replace("//", `//${password}@`);
  startBot(withPassword("me/net:open sesame"));
  expect((await server.joined()).all(/^(PASS|AUTHENTICATE)/)).toEqual(["PASS :me/net:open sesame"]);
  server.script = answering(/^PASS/, ":irc.test 464 * :barley is wrong");
  const bot = startBot(withPassword("barley"));
  expect(await until(() => bot.gaveUp)).toMatch(/refused the password in IRC_URL/);
  expect(JSON.stringify([bot.gaveUp, bot.log])).not.toContain("barley");
});

test("a password that has worked is given up only after five refusals", async () => {
  const server = await ScriptedServer.start();
  const bot = startBot(server.url, PASSWORD);
  const peer = await server.joined();
  server.login = "another";
  peer.socket.destroy();
  await until(() => {
    if (vi.getTimerCount() === 1 && server.peers.at(-1).socket.closed) pass(1);
    return bot.gaveUp;
  });
  expect(server.peers).toHaveLength(6);
});

test("joins and replies share one pace, and whoever asks too much at once is told", async () => {
  const server = await ScriptedServer.start({ features: "NETWORK=Test" });
  startBot(server.url, { IRC_PACE_MS: "", IRC_CHANNELS: "nethack,b,c,d,e,f" });
  const peer = await server.joined();
  peer.send(...[2, 3, 4, 5, 6].map((sides) => from("a", `Pythia: roll 1d${sides}`)));
  await peer.settled();
  const counts = [];
  for (let second = 0; second < 15; second++) {
    await peer.settled();
    counts.push(peer.all(/^(JOIN|PRIVMSG)/).length);
    pass(1);
  }
  expect(counts).toEqual([4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 10]);
  expect(peer.all(/^PRIVMSG/).map((line) => /1d\d|skipped/.exec(line)[0])).toEqual(["1d2", "1d3", "1d4", "skipped"]);
});

test("a failed join is logged once and tried again; after a kick it waits for an invitation", async () => {
  const server = await ScriptedServer.start({ script: answering(/^JOIN/, ":irc.test 474 Pythia #NetHack :Banned") });
  const bot = startBot(server.url);
  const peer = await server.joined();
  async function wait(seconds) {
    for (let left = seconds; left > 0; left -= 10) await peer.settled(pass(10));
    await peer.settled();
  }
  await wait(40);
  expect(peer.all(/^JOIN/)).toHaveLength(2);
  expect(bot.logged("cannot join")).toMatchObject([{ channel: "#nethack", code: "474", cause: "Banned" }]);
  server.script = () => false;
  await wait(80);
  expect(bot.logged("joined")).toHaveLength(1);
  peer.send(":op!~user@op.test KICK #nethack Pythia :typed words");
  await wait(120);
  expect(peer.all(/^JOIN/)).toHaveLength(3);
  expect(bot.logged("kicked")).toHaveLength(1);
  expect(JSON.stringify(bot.log)).not.toContain("typed words");
  peer.send(":op!~user@op.test INVITE Pythia #elsewhere", ":op!~user@op.test INVITE Pythia #nethack");
  await peer.settled();
  expect(peer.all(/^JOIN/).slice(3)).toEqual(["JOIN #nethack"]);
});

test("a nick whose holder is out of sight is asked for again later", async () => {
  const server = await ScriptedServer.start({ script: answering(/^NICK Pythia$/, ":irc.test 433 * Pythia :In use") });
  const bot = startBot(server.url);
  const peer = await server.joined();
  expect(await bot.ready).toMatchObject({ nick: "Pythia_" });
  server.script = answering(/^NICK/, ":Pythia_!~pythia@bot.test NICK Pythia");
  await peer.settled(pass(20));
  pass(20);
  await until(() => bot.logged("regained").length);
  expect(peer.all(/^NICK/)).toEqual(["NICK Pythia", "NICK Pythia_", "NICK Pythia"]);
});
