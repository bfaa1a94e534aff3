import { pino } from "pino";
import { expect, test } from "vitest";
import { COMMANDS } from "../../commands/index.ts";
import { Pythia } from "../../src/app/pythia.ts";
import { Handler } from "../../src/discord/handler.ts";
import { registrationOf } from "../../src/discord/registration.ts";
import { stowedIn } from "../../src/discord/stow.ts";
import { choose, controlsIn, interaction, press, slash } from "../support/discord.ts";
import { problemsWith } from "../support/limits.ts";

// A new handler for each interaction: nothing may depend on memory.
const send = async (payload) => (await new Handler(new Pythia(), pino({ level: "silent" })).respond(payload)).body.data;
const EPHEMERAL = 64;

const EVERY_OPTION = {
  ...{ monster: "troll", alignment: "chaotic", altar: "chaotic", place: "dungeon", luck: 3 },
  ...{ luckstone: "blessed", anger: 0, record: 12, timeout: 0, level: 14, role: "Wizard", race: "elf", gifts: 2 },
  ...{ artifacts: "Magicbane,Sting,The Eye of the Aethiopica", turn: 9000, age: 3, eaten: 10, game: "3.6.7" },
  status: "blind,hallucinating,punished,priest,vegetarian,lords-met",
};

test("buttons carry a command with all its options set", async () => {
  const message = await send(slash("sacrifice", EVERY_OPTION));
  const rolled = await send(press(message, "Roll it", { user: "42" }));
  const again = await send(press(rolled, "Roll again"));
  expect(rolled.content).toBe("<@42> rolled");
  expect(again.embeds[0].title).toBe("Sacrifice: troll, chaotic");
  expect(stowedIn(again.embeds[0]).join()).toContain("The Eye of the Aethiopica");
  expect([message, rolled, again].flatMap(problemsWith)).toEqual([]);
});

test("Compare games groups equal answers", async () => {
  const compared = await send(press(await send(slash("sacrifice", { difficulty: 12 })), "Compare games"));
  expect(compared.embeds[0].description).toMatch(/^\*\*3\.6\.7(, 3\.4\.3| and \d+ more)/m);
});

test("Share posts the very same roll, without its Share button", async () => {
  const secret = await send(slash("roll", { dice: "1d10000", private: true }));
  const shared = await send(press(secret, "Share"));
  expect([secret.flags, shared.flags]).toEqual([EPHEMERAL, undefined]);
  expect(shared.embeds).toEqual([{ ...secret.embeds[0], url: undefined }]);
  expect(controlsIn(shared).map(({ label }) => label)).toEqual(["Roll again", "Chart", "Delete"]);
});

test("an ambiguous name is refused in private, and its menu finishes the question", async () => {
  const refusal = await send(slash("sacrifice", { monster: "unicorn", alignment: "lawful" }));
  const picked = await send(choose(refusal, "black unicorn"));
  expect([refusal.flags, picked.flags]).toEqual([EPHEMERAL, undefined]);
  expect(picked.embeds[0].title).toBe("Sacrifice: black unicorn, lawful");
});

test("what a user typed stays text", async () => {
  const { embeds } = await send(slash("sacrifice", { monster: "**<@1> [a](https://b.example) ```" }));
  expect(embeds[0].description).toContain(String.raw`\*\*\<\@1> \[a\](https\://b.example) \`\`\``);
});

test.each([
  ["a forged id", interaction(3, { custom_id: "9|drop|tables" }, { message: { embeds: [] } })],
  ["an id whose line is gone", interaction(3, { custom_id: "1|roll||0" }, { message: { embeds: [] } })],
  ["an unknown command", slash("teleport")],
  ["an unknown option", slash("roll", { __proto__: null, constructor: "1" })],
  ["a value of the wrong type", slash("sacrifice", { difficulty: true })],
  ["an interaction with no data", interaction(2, undefined)],
  ["a modal", interaction(5, {})],
])("%s gets a private refusal", async (_, payload) => {
  const message = await send(payload);
  expect(message.flags).toBe(EPHEMERAL);
  expect(problemsWith(message)).toEqual([]);
});

test("autocomplete follows the chosen game and forgives typos", async () => {
  const complete = async (name, value, game) => {
    const options = [
      { type: 3, name: "game", value: game },
      { type: 3, name, value, focused: true },
    ];
    return (await send(interaction(4, { name: "sacrifice", options }))).choices.map(({ value }) => value);
  };
  expect(await complete("monster", "", "5.0.0")).toHaveLength(25);
  expect(await complete("monster", "cocatrice", "5.0.0")).toEqual(["cockatrice"]);
  expect(await complete("role", "nec", "slashem")).toEqual(["Necromancer"]);
  expect(await complete("status", "blind,hal", "nonsense")).toEqual(["blind,hallucinating"]);
});

test("the registration keeps within Discord's limits", () => {
  const size = ({ name, description = "", value = "", options = [], choices = [] }) =>
    [...options, ...choices].reduce((sum, child) => sum + size(child), (name + description + value).length);
  const check = ({ name, description, options = [], choices = [], autocomplete }) => {
    expect(name).toMatch(/^[a-z-]{1,32}$/);
    expect(description, name).toMatch(/^.{1,100}$/);
    expect(Math.max(options.length, choices.length), name).toBeLessThanOrEqual(autocomplete ? 0 : 25);
    expect(options.map(({ required }) => Number(required ?? 0)).join(""), name).toMatch(/^1*0*$/);
    options.forEach(check);
  };
  for (const command of registrationOf(COMMANDS, true).filter(({ type }) => type === 1)) {
    check(command);
    expect(size(command)).toBeLessThanOrEqual(8000);
  }
});

test("the message menu answers a question or a pasted message, and refuses a bare picture", async () => {
  const menu = (content) =>
    send(interaction(2, { type: 3, name: "Ask Pythia", target_id: "1", resolved: { messages: { 1: { content } } } }));
  expect((await menu("how fast is\na soldier ant?")).embeds[0].title).toBe("Soldier ant");
  expect((await menu("You hear a slow drip.")).embeds[0].description).toContain("sink");
  expect((await menu("")).embeds[0].description).toContain("no text");
});

test("an unsure question offers commands as buttons, and an uncovered one a wiki search", async () => {
  const unsure = await send(slash("ask", { question: "I prayed 900 turns ago and kicked a sink, can I pray" }));
  expect(unsure.embeds[0].description).toContain('Not taken into account: "kicked a sink"');
  expect((await send(press(unsure, "/pray safe"))).embeds[0].title).toMatch(/^Praying 900 turns/);
  const uncovered = await send(slash("ask", { question: "é".repeat(400) }));
  expect(controlsIn(uncovered)[0].url).toMatch(/^https:\/\/nethackwiki.com\/index.php\?search=.{1,470}$/);
});

test("settings need Manage Server, and a hero beats a channel, which beats a server", async () => {
  const handler = new Handler(new Pythia(), pino({ level: "silent" }));
  const ask = async (...args) => (await handler.respond(slash(...args))).body.data;
  const gameIn = async (where) => (await ask("monster", { name: "newt" }, where)).embeds[0].footer.text;
  const manager = { permissions: "32" };
  expect((await ask("settings", { game: "evil" })).embeds[0].description).toContain("Manage Server");
  expect(await gameIn()).toContain("5.0.0");
  await ask("settings", { game: "3.4.3", replies: "private" }, manager);
  await ask("settings", { game: "evil", scope: "channel" }, manager);
  await ask("hero set", { game: "brass" }, { user: "7" });
  expect(await gameIn({ channel: { id: "9" } })).toContain("3.4.3");
  expect(await gameIn()).toContain("EvilHack");
  expect(await gameIn({ user: "7" })).toContain("brass");
  expect(await gameIn({ guild_id: "8", channel: { id: "9" } })).toContain("5.0.0");
  expect((await ask("roll", { dice: "d6" })).flags).toBe(EPHEMERAL);
  expect((await ask("roll", { dice: "d6", private: false })).flags).toBeUndefined();
  await ask("settings", { scope: "channel", reset: true }, manager);
  expect(await gameIn()).toContain("3.4.3");
});
