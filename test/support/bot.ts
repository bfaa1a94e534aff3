// The built bot as a process. It gets no setting but those given, so it can reach nothing but loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";

export function launch(settings, { main = "dist/main.js", args = ["serve"] } = {}) {
  const env = { PATH: process.env.PATH, DATABASE_URL: ":memory:", ...settings };
  const child = spawn(process.execPath, [main, ...args], { env });
  const bot = { child, output: "", exited: once(child, "close").then(([code]) => code) };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (text) => {
      bot.output += text;
    });
  }
  return bot;
}
