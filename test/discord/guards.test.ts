import { pino } from "pino";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { Pool } from "../../src/app/pool.ts";
import { Pythia } from "../../src/app/pythia.ts";
import { Handler } from "../../src/discord/handler.ts";
import { Throttle } from "../../src/service/throttle.ts";
import { slash } from "../support/discord.ts";

afterEach(() => vi.useRealTimers());

test("a user past the rate limit gets a private notice, alone, until the minute is over", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const handler = new Handler(new Pythia(), pino({ level: "silent" }), new Throttle(2));
  const roll = async (user) => (await handler.respond(slash("roll", { dice: "d6" }, { user }))).body.data;
  await roll("1");
  expect((await roll("1")).flags).toBeUndefined();
  vi.advanceTimersByTime(20_000);
  expect(await roll("1")).toMatchObject({
    flags: 64,
    embeds: [{ description: expect.stringContaining("wait 40 seconds") }],
  });
  expect((await roll("2")).flags).toBeUndefined();
  vi.advanceTimersByTime(40_000);
  expect((await roll("1")).flags).toBeUndefined();
});

test("one user's slow requests cannot fill the queue", async () => {
  const pool = new Pool({ threads: 1, queue: 3, perUser: 2 });
  onTestFinished(() => pool.close());
  const pythia = new Pythia({ pool });
  const replies = await Promise.all(
    [..."aaaaab"].map((user) => pythia.line("/altar difficulty:9", { asker: { user } })),
  );
  expect(replies.map(({ error }) => !error)).toEqual([true, true, false, false, false, true]);
});

test("a fault gets a private apology whose id is in the log, and the log has no user text", async () => {
  const logged = [];
  const broken = { question: ({ given }) => Promise.reject(new TypeError(`cannot read ${given.name}`)) };
  const payload = slash("monster", { name: "my secret" });
  const { body } = await new Handler(broken, pino({}, { write: (line) => logged.push(line) })).respond(payload);
  const { id, fault } = JSON.parse(logged[0]);
  expect(body.data).toMatchObject({ flags: 64, embeds: [{ description: expect.stringContaining(id) }] });
  expect(fault.name).toBe("TypeError");
  expect(logged.join()).not.toMatch(new RegExp(`my secret|${payload.token}`));
});
