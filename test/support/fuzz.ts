// Mangled real input for test/fuzz. `npm run fuzz` runs each property for a while with a fresh seed.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { test } from "vitest";
import { Refusal } from "../../src/refusal.ts";
import { fixtureFiles, readFixture } from "./fixtures.ts";

const seconds = Number(process.env.FUZZ_SECONDS ?? 0);

/** `numRuns` is for the seeded run of `npm test`. `examples` are tried first. */
export function fuzz(name, inputs, check, { numRuns = 300, examples = [] } = {}) {
  const run = seconds ? { numRuns: 1e9, interruptAfterTimeLimit: 1000 * seconds } : { numRuns, seed: 11 };
  test(name, { timeout: 60_000 + 2000 * seconds }, () =>
    fc.assert(
      fc.asyncProperty(inputs, async (input) => check(input)),
      { ...run, examples: examples.map((input) => [input]) },
    ),
  );
}

/** What a parser gives, or nothing if it refuses. Anything else that it throws is a fault. */
export async function unlessRefused(parse) {
  try {
    return await parse();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** What a terminal or a chat client would obey, or hide. */
export const CONTROL = /[\p{Cc}\p{Cf}\u2028\u2029]/u;

export const cases = fixtureFiles("cases").flatMap((file) => readFixture("cases", file).map(({ command }) => command));
export const valuesOf = (option) => cases.flatMap((line) => new RegExp(`${option}:"(.*)"`).exec(line)?.slice(1) ?? []);

export const ODD = [
  ...["", " ", '"', "\\", ":", "`", "```", "<@1>", "|", "(", ")", "[", "]", "{", "}", ",", "'s"],
  ...["-", "0", "-1", "99999999999", "1e9", "\n", "\u0000", "\ud800", "🙂", "İ", "ﬃ", "\u202e", "／"],
  ...["constructor", "__proto__", "toString", "none", " game:slex", " game:dnh", " seed:1", " status:"],
  ...["d", "kh", "*", "/", "a".repeat(90)],
];

/** A sample with a few pieces cut out and others put in, among them the parser's `own` words and signs. */
export function mangled(samples, own = []) {
  const odd = [ODD, own].filter(({ length }) => length).map((pieces) => fc.constantFrom(...pieces));
  const put = fc.oneof(...odd, fc.nat(40).map(String), fc.string({ maxLength: 3 }));
  const edit = fc.record({ at: fc.nat(), cut: fc.nat(6), put });
  return fc.tuple(fc.constantFrom(...samples), fc.array(edit, { maxLength: 4 })).map(([sample, edits]) =>
    edits.reduce((text, { at, cut, put }) => {
      const start = at % (text.length + 1);
      return text.slice(0, start) + put + text.slice(start + cut);
    }, sample),
  );
}

export const ITEM_LINES = [
  "f - 2 blessed greased very rusty +1 daggers named Bob (in quiver)",
  "c - [ an uncursed homemade tin of newt meat (unpaid, 5 zorkmids) {10}",
];
export const WORN_LINES = [
  "e - a blessed masterwork very rusty +0 leather pair of gloves of fire named Bob (being worn) {10}",
  "i - the [blessed] +5 Grayswandir (weapon in right hand)",
];
export const MONSTER_LINES = [
  "d a dog or other canine (tame little dog called Rex, leashed to you) [seen: normal vision]",
  "a partly eaten peaceful high priestess of Odin corpse",
];
export const SHEETS = readFixture("sheets", "truth.jsonl").map(({ file, game }) => ({
  game,
  text: readFileSync(`test/fixtures/sheets/${file}`, "utf8"),
}));
