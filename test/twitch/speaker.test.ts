import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Speaker } from "../../src/twitch/speaker.ts";
import { Trouble } from "../../src/twitch/trouble.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function speaking(failures = []) {
  const sent = [];
  const log = { warn: vi.fn(), info: vi.fn() };
  const reply = async (channel, _, text) => {
    sent.push({ channel, text, at: Date.now() });
    if (failures.length) throw failures.shift();
  };
  const speaker = new Speaker({ reply }, log, () => {});
  let users = 0;
  const say = (id, text = `line ${users}`, isRoll = false) =>
    speaker.add({ to: { id: "parent", channel: { id, name: id }, user: { id: String(users++) } }, text, isRoll });
  return { speaker, sent, log, say };
}

const busiest = (sent, span) =>
  Math.max(...sent.map(({ at }) => sent.filter((each) => each.at >= at && each.at <= at + span).length));

async function flood(say, channels) {
  for (let line = 0; line < 700; line++) {
    say(channels[line % channels.length]);
    await vi.advanceTimersByTimeAsync(100);
  }
}

test("a flood gets 20 lines in 30 seconds over all channels, one a second in each, and one warning", async () => {
  const { sent, log, say } = speaking();
  await flood(say, ["a", "b", "c"]);
  expect(busiest(sent, 30_000)).toBe(20);
  expect(sent.length).toBeGreaterThan(40);
  for (const id of ["a", "b", "c"])
    expect(
      busiest(
        sent.filter(({ channel }) => channel === id),
        1000,
      ),
    ).toBe(1);
  expect(log.warn).toHaveBeenCalledTimes(1);
});

test("a moderator gets 100, and those count against a channel where it is none", async () => {
  const { speaker, sent, say } = speaking();
  speaker.pace.trust("a", true);
  await flood(say, ["a"]);
  expect(busiest(sent, 30_000)).toBe(100);
  expect(speaker.pace.pause("b")).toBeGreaterThan(1000);
});

test("a repeat is skipped for 30 seconds, unless it is a roll", async () => {
  const { sent, say } = speaking();
  for (const [text, isRoll, wait] of [["x"], ["x", false, 30_000], ["x"], ["4", true], ["4", true]]) {
    say("a", text, isRoll);
    await vi.advanceTimersByTimeAsync(wait ?? 2000);
  }
  expect(sent.map(({ text }) => text)).toEqual(["x", "x", "4", "Again: 4"]);
});

test("a failed line is not sent twice, and a 429 holds every channel", async () => {
  const { speaker, sent, log, say } = speaking(
    [500, 500, 429].map((status) => new Trouble(`status ${status}`, status)),
  );
  for (let line = 0; line < 3; line++) say("a");
  await vi.advanceTimersByTimeAsync(5000);
  expect(sent).toHaveLength(3);
  expect(log.warn.mock.calls.map(([{ cause }]) => cause)).toEqual(["status 500", "status 429"]);
  expect(speaker.pace.pause("b")).toBeGreaterThan(20_000);
});
