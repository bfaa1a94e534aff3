import { pino } from "pino";
import { expect, test } from "vitest";
import { COMMANDS } from "../../commands/index.ts";
import { Pythia } from "../../src/app/pythia.ts";
import { deliver } from "../../src/discord/deliver.ts";
import { Handler } from "../../src/discord/handler.ts";
import { COMMAND_IDS } from "../../src/discord/markdown.ts";
import { interaction, slash } from "../support/discord.ts";

const handler = new Handler(new Pythia(), pino({ level: "silent" }));
const send = async (payload) => (await handler.respond(payload)).body;
const pressing = (message, wanted) => {
  const { custom_id } = message.components.flatMap((row) => row.components).find(({ label }) => label === wanted);
  return interaction(3, { custom_id }, { message });
};

test("Details opens the rest in place, keeps what was said first, and closes again", async () => {
  const { data: first } = await send(slash("sacrifice", { monster: "an uncursed trol corpse" }));
  const { type, data: opened } = await send(pressing(first, "Details"));
  expect(type).toBe(7);
  expect(first.embeds[0].description).toMatch(/Took "trol" for troll.*Not taken into account: uncursed/s);
  expect(opened.embeds[0]).toEqual(first.embeds[0]);
  expect(JSON.stringify(first)).not.toContain("Likeliest gifts");
  expect(JSON.stringify(opened.embeds[1])).toMatch(/Likeliest gifts.*Assumed: neutral hero/);
  const { data: closed } = await send(pressing(opened, "Less"));
  expect([closed.embeds, closed.components]).toEqual([first.embeds, first.components]);
});

test("the details of a comparison are the comparison's", async () => {
  const { data: card } = await send(slash("monster", { name: "Demogorgon" }));
  const { data: first } = await send(pressing(card, "Compare games"));
  const { data } = await send(pressing(first, "Details"));
  expect(JSON.stringify(data.embeds[1])).toMatch(/Attacks.*EvilHack/);
});

test("the details of a roll are those of that very roll", async () => {
  const { data: first } = await send(slash("roll", { dice: "1d1000", times: 20 }));
  const totals = first.embeds[0].description.split("\n")[0].replaceAll("*", "").split(" · ");
  const { data } = await send(pressing(first, "Details"));
  expect(data.embeds[1].description).toContain(`→ ${totals.at(-1)}`);
});

test("a button that an earlier release kept in the footer still works", async () => {
  const message = { embeds: [{ footer: { text: "Seed 1\n↻ /roll dice:2d6" } }] };
  expect((await send(interaction(3, { custom_id: "1|roll||0" }, { message }))).data.embeds[0].title).toBe("Roll: 2d6");
});

test("a forged Details saves nothing", async () => {
  const forged = interaction(3, { custom_id: "1|details|0-0-0|/hero set level:9" }, { message: { embeds: [{}] } });
  expect((await send(forged)).data.embeds[0].description).toContain("out of date");
});

test("slow details defer as an update, and a late refusal leaves the message alone", async () => {
  const calls = [];
  const rest = Object.fromEntries(["patch", "post", "delete"].map((verb) => [verb, async () => calls.push(verb)]));
  const late = (body) => ({
    respond: (_, progress) => {
      progress.inPlace = true;
      return new Promise((resolve) => acknowledged.push(() => resolve({ body })));
    },
  });
  const acknowledged = [];
  const acknowledge = async ({ type }) => {
    calls.push(type);
    acknowledged.shift()();
  };
  await deliver(interaction(3, {}), late({ type: 7, data: {} }), rest, acknowledge);
  await deliver(interaction(3, {}), late({ type: 4, data: { flags: 64 } }), rest, acknowledge);
  expect(calls).toEqual([6, "patch", 6, "post"]);
}, 15_000);

test("help mentions every command so that it can be clicked, and completes their names", async () => {
  const families = new Set(COMMANDS.map(({ name }) => name.split(" ")[0]));
  for (const name of families) COMMAND_IDS.set(name, "123");
  const { description } = (await send(slash("help", {}))).data.embeds[0];
  COMMAND_IDS.clear();
  expect(description.match(/(?<=<\/)[\w-]+(?=[^>]*:123>)/g)).toEqual([...families]);
  const command = COMMANDS.find(({ name }) => name === "help");
  expect(await new Pythia().suggest({ command, given: { command: "cry" } }, "command")).toEqual(["crystal-ball"]);
});
