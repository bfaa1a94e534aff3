// The built bot as a process. It gets no setting but those given, so it can reach nothing but loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";

export function launch(settings, { main = "dist/main.js", args = ["serve"], cwd } = {}) {
  // The empty value hides a developer's own .env.
  const env = { PATH: process.env.PATH, DATABASE_URL: ":memory:", TWITCH_CHANNELS: "", ...settings };
  if ((env.TWITCH_CHANNELS || args.includes("twitch-login")) && !/^\d+$/.test(env.TWURPLE_MOCK_API_PORT))
    throw new Error("Without TWURPLE_MOCK_API_PORT, this would reach Twitch itself.");
  const child = spawn(process.execPath, [main, ...args], { env, cwd });
  const bot = { child, output: "", exited: once(child, "close").then(([code]) => code) };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (text) => {
      bot.output += text;
    });
  }
  return bot;
}
