// First responses, when Discord is slow or refuses them.
import { pino } from "pino";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { Callbacks } from "../../src/discord/callback.ts";
import { deliver } from "../../src/discord/deliver.ts";
import { Handler } from "../../src/discord/handler.ts";
import { FakeDiscord, slash } from "../support/discord.ts";

let discord: FakeDiscord;
beforeEach(async () => {
  discord = await new FakeDiscord().open();
  // The deadline stands still, so that a busy machine cannot use it up.
  vi.spyOn(performance, "now").mockReturnValue(0);
});
afterEach(() => {
  vi.restoreAllMocks();
  return discord.close();
});

/** Answers a question while Discord meets the first attempts with these faults. */
async function answer(...faults) {
  const [attempts, log] = [[], []];
  discord.fault = (_, raw) => faults[attempts.push(JSON.parse(raw)) - 1];
  const handler = new Handler(new Pythia(), pino({}, { write: (line) => log.push(JSON.parse(line)) }));
  const asked = slash("help");
  const acknowledge = new Callbacks(`http://${discord.address}/api`).to(asked);
  const error = await deliver(asked, handler, undefined, acknowledge).catch((thrown) => thrown);
  return { attempts, log, error };
}

const ANSWERED = [400, { code: 40060, message: "Interaction has already been acknowledged." }];

test("a stalled response is sent again, and it is no fault if the first then turns out to have arrived", async () => {
  const { attempts, log, error } = await answer("stall", ANSWERED);
  expect(attempts).toEqual([attempts[0], attempts[0]]);
  expect({ log, error }).toEqual({ log: [], error: undefined });
});

test.each([
  ["a 429 that outlasts the deadline", [429, { code: 0, message: "slow down" }, { "retry-after": "5" }]],
  ["a second answer", ANSWERED],
  ["an expired interaction", [404, { code: 10062, message: "Unknown interaction" }]],
])("%s is given up at once, with Discord's code", async (_, fault) => {
  const { attempts, error } = await answer(fault);
  expect(attempts).toHaveLength(1);
  expect(error).toMatchObject({ status: fault[0], code: fault[1].code });
});

test("a refused reply is logged with Discord's reasons but no value, and the user is told", async () => {
  const _errors = [{ code: "BASE_TYPE_MAX_LENGTH", message: 'Value "my secret" is too long.' }];
  const errors = { data: { embeds: { 0: { title: { _errors } } } } };
  const { attempts, log } = await answer([400, { code: 50035, message: "Invalid Form Body", errors }]);
  expect(log).toMatchObject([
    { fault: { code: 50035, said: "Invalid Form Body", fields: ["data.embeds.0.title: BASE_TYPE_MAX_LENGTH"] } },
  ]);
  expect(JSON.stringify(log)).not.toContain("secret");
  expect(attempts[1].data).toMatchObject({ flags: 64, content: expect.stringContaining(log[0].id) });
});
