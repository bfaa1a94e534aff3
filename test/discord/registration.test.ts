// The built bot, when registering fails or the developer portal disagrees with its settings.
import { REST } from "discord.js";
import { afterEach, beforeEach, expect, test } from "vitest";
import { COMMANDS } from "../../commands/index.ts";
import { readPortal } from "../../src/discord/portal.ts";
import { registrationOf } from "../../src/discord/registration.ts";
import { FakeDiscord, logged, slash, TOKEN, until } from "../support/discord.ts";
import { endpointOn, freePort, post } from "../support/endpoint.ts";

let discord: FakeDiscord;
beforeEach(async () => {
  discord = await new FakeDiscord().open();
});
afterEach(() => discord.close());

const GUILD = "200000000000000002";
const OLD = [{ type: 1, name: "help", description: "Old" }];
const FAILED = "the commands were not registered";
const errors = { 3: { name: { _errors: [{ code: "BAD", message: "Too long." }] } } };
const INVALID = [400, { code: 50035, message: "Invalid Form Body", errors }];
const onPut = (fault) => (call) => call.startsWith("PUT") && fault;

test("while registration is down it serves, and registers when that is over", async () => {
  discord.fault = (call) => call.includes("/applications/") && [503, {}];
  const port = await freePort();
  const bot = await discord.start(endpointOn(port));
  expect((await post(port, slash("help"))).status).toBe(200);
  await until(() => logged(bot, FAILED).length);
  discord.fault = undefined;
  await until(() => logged(bot, "the commands are registered").length);
  expect(discord.registrations).toBe(1);
});

test.each([
  ["the daily limit", [429, { code: 30034 }, { "retry-after": "80000" }], /rate limit/, 80_000],
  ["a refused list", INVALID, /Invalid Form Body; .*name\[BAD\]: Too long/, 2],
])("%s is logged, and the old commands are answered", async (_, fault, cause, seconds) => {
  discord.commands = OLD;
  discord.fault = onPut(fault);
  const bot = await discord.start();
  expect((await discord.send(slash("help"))).type).toBe(4);
  const warning = await until(() => logged(bot, FAILED)[0]);
  expect(warning.cause).toMatch(cause);
  expect(warning.retrySeconds).toBeGreaterThanOrEqual(seconds);
});

test("with no command to answer, a refused list ends it with one line that names the field", async () => {
  discord.fault = onPut(INVALID);
  const bot = discord.launch();
  expect(await bot.exited).toBe(78);
  expect(bot.output).toMatch(/^Discord refused the commands: Invalid Form Body; .*name\[BAD\]: Too long.\n$/);
});

test("setting DISCORD_GUILD_ID removes the global commands, but only once the server has its own", async () => {
  discord.commands = OLD;
  discord.fault = (call) => call.includes("/guilds/") && [403, { code: 50001, message: "Missing Access" }];
  const bot = await discord.start({ DISCORD_GUILD_ID: GUILD });
  expect((await until(() => logged(bot, FAILED)[0])).cause).toContain("add the bot to that server");
  expect(discord.commands).toEqual(OLD);
  discord.fault = undefined;
  await until(() => !discord.commands.length);
  expect(discord.guildCommands[GUILD].map(({ name }) => name)).toContain("sacrifice");
});

test("without it, a server's leftovers go: at the start, or when one is used", async () => {
  discord.guilds = [{ id: "7", unavailable: true }];
  discord.guildCommands = { 7: OLD, [GUILD]: OLD };
  await discord.start();
  await until(() => !discord.guildCommands[7].length);
  expect(discord.guildCommands[GUILD]).toEqual(OLD);
  const leftover = slash("help");
  leftover.data.guild_id = GUILD;
  await discord.send(leftover);
  await until(() => !discord.guildCommands[GUILD].length);
  expect(discord.commands.map(({ name }) => name)).toContain("sacrifice");
});

test("with User Install off it says so, and registers for servers alone", async () => {
  discord.application.integration_types_config = { 0: {} };
  const bot = await discord.start();
  await until(() => discord.registrations);
  expect(logged(bot, "User Install is off")).toHaveLength(1);
  expect(new Set(discord.commands.flatMap(({ integration_types }) => integration_types))).toEqual(new Set([0]));
});

const KEY = "ab".repeat(32);
const FOR_HTTP = { verify_key: KEY, interactions_endpoint_url: "https://bot.example/interactions" };

test.each([
  ["the gateway", {}, {}, {}, []],
  ["HTTP", { publicKey: KEY.toUpperCase() }, FOR_HTTP, {}, []],
  ["one server with no user install", { guildId: GUILD }, { integration_types_config: { 0: {} } }, {}, []],
  ["the gateway with an endpoint", {}, FOR_HTTP, {}, ["An Interactions Endpoint URL is set"]],
  ["HTTP with no endpoint", { publicKey: KEY }, { verify_key: KEY }, {}, ["No Interactions Endpoint URL"]],
  ["another key", { publicKey: "cd".repeat(32) }, FOR_HTTP, {}, ["DISCORD_PUBLIC_KEY is not"]],
  ["a wrong clock", { publicKey: KEY }, FOR_HTTP, { date: new Date(0).toUTCString() }, ["clock is"]],
  ["no server install", {}, { integration_types_config: { 1: {} } }, {}, ["Guild Install is off"]],
])("the portal's problems for %s", async (_, config, application, headers, expected) => {
  discord.fault = () => [200, application, headers];
  const { problems } = await readPortal(new REST({ api: `http://${discord.address}/api` }).setToken(TOKEN), config);
  expect(problems).toEqual(expected.map((words) => expect.stringContaining(words)));
});

test("each command with subcommands has a description of its own", () => {
  const families = registrationOf(COMMANDS, true).filter(({ options }) => options?.[0]?.type === 1);
  const reused = families.filter(({ description, options }) =>
    options.some((each) => each.description === description),
  );
  expect(families.length).toBeGreaterThan(5);
  expect(reused).toEqual([]);
});
