import { afterEach, expect, test, vi } from "vitest";
import { deliver, PATIENCE_MS } from "../../src/discord/deliver.ts";
import { slash } from "../support/discord.ts";

afterEach(() => vi.useRealTimers());

async function deliverAfter(milliseconds) {
  vi.useFakeTimers();
  const rest = { post: vi.fn(), patch: vi.fn() };
  const respond = (_, progress) => {
    progress.private = true;
    return new Promise((resolve) =>
      setTimeout(resolve, milliseconds, { body: { type: 4, data: { content: "hi", flags: 64 } } }),
    );
  };
  const delivered = deliver(slash("altar"), { respond }, rest, (body) => rest.post("", { body }));
  await vi.advanceTimersByTimeAsync(milliseconds);
  await delivered;
  return {
    first: rest.post.mock.calls.map(([, { body }]) => body),
    edits: rest.patch.mock.calls.map(([, { body }]) => body),
  };
}

test("a prompt answer goes out directly", async () => {
  expect(await deliverAfter(PATIENCE_MS - 1)).toEqual({
    first: [{ type: 4, data: { content: "hi", flags: 64 } }],
    edits: [],
  });
});

test("a late answer is deferred, as privately as it will be, and then filled in", async () => {
  expect(await deliverAfter(PATIENCE_MS + 5000)).toEqual({
    first: [{ type: 5, data: { flags: 64 } }],
    edits: [{ content: "hi" }],
  });
});
