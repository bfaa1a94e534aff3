import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished } from "vitest";
import { launch } from "../support/bot.ts";
import { logged, until } from "../support/discord.ts";
import { CLIENT_ID, FakeTwitch } from "./fake-twitch.ts";

/** An imitation and an empty folder, for one test. At its end, no rule may be broken and no secret printed. */
export async function stage(changes = {}) {
  const twitch = Object.assign(await new FakeTwitch().start(), changes);
  const folder = mkdtempSync(join(tmpdir(), "pythia-twitch-"));
  const file = join(folder, "twitch-token.json");
  const bots = [];
  onTestFinished(async () => {
    for (const { child } of bots) child.kill("SIGKILL");
    await Promise.all(bots.map(({ exited }) => exited));
    twitch.stop();
    rmSync(folder, { recursive: true, force: true });
    expect(twitch.breaches).toEqual([]);
    for (const { output } of bots) expect(twitch.secrets.filter((secret) => output.includes(secret))).toEqual([]);
  });

  function run(settings = {}, args = ["serve"]) {
    const loopback = { TWURPLE_MOCK_API_PORT: String(twitch.port), DISCORD_API_URL: `http://127.0.0.1:${twitch.port}` };
    // LOGGING is Twurple's own level.
    const usual = { TWITCH_CLIENT_ID: CLIENT_ID, TWITCH_CHANNELS: "streamer", LOG_LEVEL: "trace", LOGGING: "trace" };
    bots.push(launch({ ...usual, ...settings, ...loopback }, { main: resolve("dist/main.js"), args, cwd: folder }));
    return bots.at(-1);
  }

  function logIn(expiresAt = Date.now() + 3_600_000) {
    const { access_token: accessToken, refresh_token: refreshToken } = twitch.grant();
    writeFileSync(file, JSON.stringify({ userId: twitch.ids[twitch.account], accessToken, refreshToken, expiresAt }));
  }

  async function serve(settings) {
    const bot = run(settings);
    await until(() => logged(bot, "ready").some(({ frontEnd }) => frontEnd === "twitch"), "the bot");
    return bot;
  }

  async function ask(user, words, where) {
    const id = twitch.say(user, words, where);
    return (await until(() => twitch.posted.find(({ parent }) => parent === id), `an answer to ${words}`)).message;
  }

  /** What was posted since `act` began, once a later question has had its answer. */
  async function postedAfter(act) {
    const before = twitch.posted.length;
    act();
    await ask("marker", "!nh hero show");
    await ask("marker", "!nh roll d6");
    return twitch.posted.slice(before).filter(({ to }) => to !== "marker");
  }

  const saved = () => JSON.parse(readFileSync(file, "utf8"));
  return { twitch, folder, file, saved, run, logIn, serve, ask, postedAfter };
}

/** A moderator need not wait between lines, and so neither need a test. */
export const AS_MODERATOR = { "streamer/pythiabot": ["moderator"], "friend/pythiabot": ["moderator"] };
