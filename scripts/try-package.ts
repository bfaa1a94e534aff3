// Installs the package as a user would, from `npm pack` and from a git URL, and has each copy answer and serve.
// The git copy holds what is committed.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { FakeDiscord, logged, press, slash, until } from "../test/support/discord.ts";
import { freePort } from "../test/support/endpoint.ts";

const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

async function serves(folder) {
  const discord = await new FakeDiscord().open();
  try {
    const port = await freePort();
    const bot = discord.launch(
      { DATABASE_URL: `file:${join(folder, "pythia.db")}`, LINE_ROUTE: "on", PORT: String(port) },
      join(folder, "node_modules/.bin/pythia"),
    );
    await until(() => logged(bot, "ready").length === 2, "the bot to start");
    assert.match(await (await fetch(`http://127.0.0.1:${port}/line?q=can+I+eat+a+kobold`)).text(), /poison/i);
    const { data } = await discord.send(slash("pray safe", { since: 400 }));
    assert.match(data.embeds[0].description, /55\.5% safe/);
    discord.dispatch("INTERACTION_CREATE", press(data, "Chart"));
    await until(() => discord.calls.some(({ raw }) => raw.includes("PNG")), "a chart");
  } finally {
    await discord.close();
  }
}

const scratch = mkdtempSync(join(tmpdir(), "pythia-package-"));
try {
  const tarball = run(".", "npm", "pack", "--silent", "--pack-destination", scratch).trim().split("\n").at(-1);
  const sources = { pack: join(scratch, tarball), git: `git+${pathToFileURL(process.cwd())}` };
  for (const [name, source] of Object.entries(sources)) {
    const folder = join(scratch, name);
    mkdirSync(folder);
    writeFileSync(join(folder, "package.json"), "{}");
    run(folder, "npm", "install", "--silent", source);
    assert.match(run(folder, "node_modules/.bin/pythia", "/sacrifice", "difficulty:12"), /1 in 6/);
    const program =
      'import("pythia-nethack").then(async (m) => console.log((await m.answer("/monster newt")).facts.name))';
    assert.equal(run(folder, process.execPath, "-e", program), "newt\n");
    await serves(folder);
    console.log(`Installed from ${name}: it answers and serves.`);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
