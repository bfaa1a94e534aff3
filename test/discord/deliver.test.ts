import { DiscordAPIError } from "discord.js";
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

const refusal = (status, code) => new DiscordAPIError({ code, message: "no" }, code, status, "POST", "", {});
const APOLOGY = { body: { type: 4, data: { content: "sorry", flags: 64 } } };

/** What goes out for a late answer that was deferred in public. `failures` are thrown by each method's first calls. */
async function callsFor(data, failures = {}) {
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  const calls = [];
  const method = (name) => async (_, request) => {
    calls.push([name, request.body?.content, request.body?.flags].filter(Boolean).join(" "));
    const failure = failures[name]?.shift();
    if (failure) throw failure;
  };
  const rest = { post: method("post"), patch: method("patch"), delete: method("delete") };
  const { promise, resolve } = withResolvers();
  const acknowledge = async () => resolve({ body: { type: 4, data } });
  const delivered = deliver(slash("altar"), { respond: () => promise, undelivered: () => APOLOGY }, rest, acknowledge);
  vi.advanceTimersByTime(PATIENCE_MS);
  vi.useRealTimers();
  await delivered;
  return calls;
}

function withResolvers() {
  const made = {};
  made.promise = new Promise((resolve) => Object.assign(made, { resolve }));
  return made;
}

test("a late refusal takes the public deferral away, and follows in private", async () => {
  expect(await callsFor({ content: "no", flags: 64 })).toEqual(["delete", "post no 64"]);
});

test("if the deferral cannot be deleted, it is filled with something that gives nothing away", async () => {
  expect(await callsFor({ content: "no", flags: 64 }, { delete: [refusal(403, 50013)] })).toEqual([
    "delete",
    "patch Answered in private.",
    "post no 64",
  ]);
});

test("an edit that overtakes its deferral is sent again", async () => {
  expect(await callsFor({ content: "hi" }, { patch: [refusal(404, 10015)] })).toEqual(["patch hi", "patch hi"]);
});

test("an edit that Discord refuses gives way to a private apology", async () => {
  expect(await callsFor({ content: "hi" }, { patch: [refusal(400, 200000)] })).toEqual([
    "patch hi",
    "delete",
    "post sorry 64",
  ]);
});
