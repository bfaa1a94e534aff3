// Input as players type it, with what the answer must hold. The cases are model-labelled.
import { describe, expect, test } from "vitest";
import { answer } from "../src/index.ts";
import { fixtureFiles, readFixture } from "./support/fixtures.ts";

const read = (reply, path) => String(path.split(".").reduce((value, key) => value?.[key], reply));
const patterns = (byPath = {}) =>
  Object.entries(byPath).flatMap(([path, list]) => list.map((text) => [path, new RegExp(text, "i")]));

describe.each(fixtureFiles("cases"))("%s", (file) => {
  test.each(readFixture("cases", file))("$command", async ({ command, ok, match, avoid, range }) => {
    const reply = await answer(command);
    if (ok !== undefined) expect(reply.ok, reply.text).toBe(ok);
    expect(reply.text.length).toBeGreaterThan(0);
    expect(reply.text.length).toBeLessThanOrEqual(6000);
    expect(reply.text).not.toMatch(/\bundefined\b|\bNaN\b|\[object |\n\s+at .+:\d+:\d+/);
    for (const [path, pattern] of patterns(match)) expect(read(reply, path)).toMatch(pattern);
    for (const [path, pattern] of patterns(avoid)) expect(read(reply, path)).not.toMatch(pattern);
    if (!range) return;
    const totals = Object.keys(reply.odds.total).map(Number);
    expect([Math.min(...totals), Math.max(...totals)]).toEqual(range);
  });
});
