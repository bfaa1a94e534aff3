import { mkdirSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { readConfig } from "../../src/app/config.ts";
import { Credentials } from "../../src/twitch/credentials.ts";
import { readApp, readChannels } from "../../src/twitch/settings.ts";
import { launch } from "../support/bot.ts";
import { until } from "../support/discord.ts";
import { CLIENT_ID } from "./fake-twitch.ts";
import { AS_MODERATOR, stage } from "./stage.ts";

function appOf({ twitch, file }, more = {}) {
  const env = { TWITCH_CLIENT_ID: CLIENT_ID, TWITCH_TOKEN_FILE: file, ...more };
  return readApp(readConfig({ ...env, TWURPLE_MOCK_API_PORT: String(twitch.port) }).read);
}

test("the launcher starts nothing that could reach Twitch", () => {
  const main = "no-such-file.js";
  expect(() => launch({ TWITCH_CHANNELS: "streamer" }, { main })).toThrow("TWURPLE_MOCK_API_PORT");
  expect(() => launch({}, { main, args: ["twitch-login"] })).toThrow("TWURPLE_MOCK_API_PORT");
});

test("one login serves through a refresh and a restart", async () => {
  const { twitch, folder, file, saved, run, serve, ask } = await stage({ badges: AS_MODERATOR });
  twitch.faults["/auth/token"] = [[503, {}]];
  const login = run({}, ["twitch-login"]);
  await until(() => twitch.count("/auth/token") > 2 && /\/activate.*ABCDEFGH/s.test(login.output));
  twitch.deviceState = "confirmed";
  expect(await login.exited).toBe(0);
  expect(login.output).toContain("Logged in as pythiabot.");
  expect(statSync(file).mode & 0o777).toBe(0o600);

  const unsaved = [];
  twitch.onUse = (token) => saved().accessToken === token || unsaved.push(token);
  const bot = await serve();
  twitch.access.clear();
  expect(await ask("viewer", "!nh excalibur")).toContain("Excalibur");
  bot.child.kill("SIGKILL");
  await bot.exited;
  twitch.access.clear();
  await serve();
  expect(await ask("viewer", "!nh excalibur")).toContain("Excalibur");
  expect(unsaved).toEqual([]);
  expect(readdirSync(folder)).toEqual(["twitch-token.json"]);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test("a login or a start that cannot work says why", async () => {
  const { run, folder, logIn } = await stage({ deviceState: "access_denied" });
  const ending = async (...how) => {
    const bot = run(...how);
    return `${await bot.exited} ${bot.output.trim().split("\n").at(-1)}`;
  };
  const endings = await Promise.all([
    ending({}, ["twitch-login"]),
    ending({ TWITCH_CLIENT_ID: "anotherclientid" }, ["twitch-login"]),
    ending({ TWITCH_TOKEN_FILE: "absent/token.json" }, ["twitch-login"]),
    ending(),
  ]);
  expect(endings).toEqual([
    expect.stringMatching(/^1 The login was declined/),
    expect.stringMatching(/^1 Twitch refuses TWITCH_CLIENT_ID/),
    expect.stringMatching(/^1 Cannot save .*ENOENT.*TWITCH_TOKEN_FILE/),
    expect.stringMatching(/^78 There is no Twitch login .* Run "pythia twitch-login"/),
  ]);
  expect(readdirSync(folder)).toEqual([]);
  logIn();
  expect(await ending({ TWITCH_CHANNELS: "nobody" })).toBe("78 Twitch has no channel of TWITCH_CHANNELS: nobody.");
});

test("calls that find the token expired or refused share one refresh", async () => {
  const scene = await stage();
  scene.logIn(0);
  const credentials = await Credentials.load(appOf(scene));
  for (const refreshes of [1, 2]) {
    await Promise.all([1, 2, 3].map(() => credentials.validate()));
    expect(scene.twitch.count("/auth/token")).toBe(refreshes);
    scene.twitch.access.clear();
  }
});

test("a new token that cannot be saved is neither used nor lost", async () => {
  const scene = await stage();
  const { twitch, folder, logIn, saved } = scene;
  logIn(0);
  const credentials = await Credentials.load(appOf(scene));
  renameSync(folder, `${folder}-moved`);
  await expect(credentials.validate()).rejects.toThrow("Cannot save");
  expect(twitch.count("/auth/validate")).toBe(0);
  renameSync(`${folder}-moved`, folder);
  await credentials.validate();
  expect(twitch.count("/auth/token")).toBe(1);
  expect([...twitch.refreshTokens]).toEqual([saved().refreshToken]);
});

test("a wrong secret, another application and a spoilt file are each named", async () => {
  const scene = await stage({ secret: "rightsecret0123" });
  const validated = async (more) => (await Credentials.load(appOf(scene, more))).validate();
  scene.logIn(0);
  await expect(validated()).rejects.toThrow("Twitch asks for TWITCH_CLIENT_SECRET");
  await expect(validated({ TWITCH_CLIENT_SECRET: "wrongsecret0123" })).rejects.toThrow("refuses TWITCH_CLIENT_SECRET");
  expect(await validated({ TWITCH_CLIENT_SECRET: "rightsecret0123" })).toEqual({ id: "1", name: "pythiabot" });
  await expect(validated({ TWITCH_CLIENT_ID: "anotherclientid" })).rejects.toThrow("another TWITCH_CLIENT_ID");
  writeFileSync(scene.file, "{");
  await expect(validated()).rejects.toThrow("does not hold a Twitch login");
  mkdirSync(`${scene.folder}/folder`);
  await expect(validated({ TWITCH_TOKEN_FILE: `${scene.folder}/folder` })).rejects.toThrow("EISDIR");
});

test("the token is validated within each hour, which finds a revoked login", async () => {
  const scene = await stage();
  scene.logIn(Date.now() + 10 * 3_600_000);
  const credentials = await Credentials.load(appOf(scene));
  await credentials.validate();
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "Date"] });
  onTestFinished(() => vi.useRealTimers());
  const [worked, failed] = [vi.fn(), vi.fn()];
  credentials.validateHourly(worked, failed);
  vi.advanceTimersByTime(50 * 60_000);
  await until(() => worked.mock.calls.length);
  expect(scene.twitch.count("/auth/validate")).toBe(2);
  scene.twitch.access.clear();
  scene.twitch.refreshTokens.clear();
  vi.advanceTimersByTime(50 * 60_000);
  await until(() => failed.mock.calls.length);
  expect(failed.mock.calls[0][0].message).toContain("twitch-login");
  await credentials.close();
});

test("channels are read however they are written, and a bad setting is named", () => {
  const channels = (TWITCH_CHANNELS) => readChannels(readConfig({ TWITCH_CHANNELS }).read);
  expect(channels("#One,@TWO, twitch.tv/three?x=1 https://m.twitch.tv/popout/four/chat,one,")).toEqual([
    "one",
    "two",
    "three",
    "four",
  ]);
  for (const bad of ["one;two", ",", "https://example.com/one"]) expect(() => channels(bad)).toThrow("TWITCH_CHANNELS");
  expect(() => channels(Array.from({ length: 101 }, (_, n) => `c${n}`).join())).toThrow("Twitch allows 100");
  expect(() => readApp(readConfig({}).read)).toThrow("TWITCH_CLIENT_ID is not set");
});
