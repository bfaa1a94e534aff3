// The built bot and the real discord.js client, against a loopback Discord.

import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test } from "vitest";
import { freshSqlite } from "../support/databases.ts";
import { APPLICATION_ID, FakeDiscord, press, slash, TOKEN } from "../support/discord.ts";

let discord: FakeDiscord;
beforeEach(async () => {
  discord = await new FakeDiscord().open();
});
afterEach(() => discord.close());

test("it registers once, answers, stops on SIGTERM, and its buttons outlive a restart", async () => {
  const first = await discord.start();
  const { data } = await discord.send(slash("sacrifice", { difficulty: 12, alignment: "chaotic" }));
  expect(data.embeds[0].description).toContain("1 in 6 (16.7%)");
  expect(discord.intents).toBe(0);
  expect(first.output).toContain(`authorize?client_id=${APPLICATION_ID}`);
  expect(first.output).not.toContain(TOKEN);
  first.child.kill("SIGTERM");
  expect(await first.exited).toBe(0);

  await discord.start();
  expect((await discord.send(press(data, "Roll it"))).data.content).toMatch(/rolled/);
  expect(discord.registrations).toBe(1);
});

test("a refused token ends it with one line, and the status that the systemd unit does not restart", async () => {
  discord.refusesToken = true;
  const bot = discord.launch();
  expect(await bot.exited).toBe(78);
  expect(readFileSync("deploy/pythia.service", "utf8")).toMatch(/^RestartPreventExitStatus=78$/m);
  expect(bot.output).toMatch(/^Discord refused DISCORD_TOKEN.*\n$/);
});

test("a confirmed save survives kill -9, and the next bot's answers use it", async () => {
  const env = { DATABASE_URL: (await freshSqlite()).url };
  const first = await discord.start(env);
  await discord.send(slash("hero set", { game: "3.6.7", role: "wizard" }));
  first.child.kill("SIGKILL");
  await first.exited;

  await discord.start(env);
  const { data } = await discord.send(slash("sacrifice", { difficulty: 9 }));
  expect(data.embeds[0].description).toContain("1 in 10 (10%) for Magicbane");
  expect(data.embeds[0].footer.text).toContain("From your hero: Wizard");
});

test("SIGTERM finishes a slow answer that is in flight", async () => {
  const bot = await discord.start();
  const slow = slash("roll", { dice: "100d125+100d124" });
  discord.dispatch("INTERACTION_CREATE", slow);
  await discord.send(slash("help"));
  bot.child.kill("SIGTERM");
  expect(await bot.exited).toBe(0);
  expect(
    discord.calls
      .filter(({ url }) => url.includes(slow.token))
      .at(-1)
      .raw.toString(),
  ).toContain("Range");
});

test.each([429, 500])("a response that gets status %i is sent again", async (status) => {
  await discord.start();
  discord.failNext = status;
  expect((await discord.send(slash("help"))).type).toBe(4);
  expect(discord.failNext).toBeUndefined();
});
