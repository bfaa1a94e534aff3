import fc from "fast-check";
import { expect, test } from "vitest";
import { COMMANDS } from "../../commands/index.ts";
import { Pythia } from "../../src/app/pythia.ts";
import { formatLine, parseLine } from "../../src/command/line.ts";
import { answer } from "../../src/index.ts";
import { oneLine } from "../../src/words.ts";

const CLEAN = '/sacrifice monster:"hill orc" luck:-2 timeout:1200 status:blind,hallucinating';

test.each([
  "sacrifice monster:hill orc luck:-2 timeout:1200 status:blind,hallucinating",
  "  /Sacrifice  MONSTER: “Hill Orc”  luck : −2 timeout:1,200 status:blind, hallu ",
  "`/sacrifice monster:'hill orc' luck=-2 timeout:1200 turns status:blind hallucinating`",
  "\ufeff/sacrifice\u00a0hill orcs, luck:-2, timeout:１２００; status:blind and hallucinating\r",
])("%s is the clean command", async (line) => {
  expect(await answer(line)).toEqual(await answer(CLEAN));
});

test.each([
  ["/sacrifce difficulty:1", "did you mean /sacrifice?"],
  ["/sacrifice difficulty:1 lukc:3", "did you mean luck?"],
  ["/sacrifice difficulty:1 constructor:3", "no option"],
  ["/sacrifice difficulty:1 luck:1 luck:2", "luck is given twice"],
  ["/sacrifice difficulty:", "empty"],
  ["/sacrifice difficulty:1.5", "whole number"],
  ["/sacrifice difficulty:1 timeout:1,20", "whole number"],
  ["/sacrifice difficulty:1 game:nethack4", "not a game that Pythia covers"],
  ["/roll", "dice is missing"],
  ["", "/help"],
  ["x".repeat(4001), "4,000"],
])("%s is refused with its cause", async (line, cause) => {
  expect((await answer(line)).error).toContain(cause);
});

test("a written command reads back the same", () => {
  const value = fc
    .string({ unit: fc.constantFrom(..."a1 \"'‘“”„\\:=,;`", "luck:"), minLength: 1 })
    .map(oneLine)
    .filter(Boolean);
  const property = fc.property(value, value, (monster, seed) => {
    expect(parseLine(formatLine("sacrifice", { monster, seed }), COMMANDS).given).toEqual({ monster, seed });
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("no text makes a command throw", async () => {
  const line = fc.constantFrom(...COMMANDS).chain(({ name, options }) => {
    const pair = fc.tuple(
      fc.constantFrom(...Object.keys(options)),
      fc.oneof(fc.string({ unit: "binary" }), fc.string(), fc.nat(40)),
    );
    return fc.array(pair, { maxLength: 3 }).map((pairs) => `/${name} ${pairs.map((p) => p.join(":")).join(" ")}`);
  });
  const property = fc.asyncProperty(
    fc.oneof(line, fc.string()),
    async (text) => (await new Pythia().line(text)).lead.length > 0,
  );
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("a status line needs no quotes, though it holds HP: and AC:", async () => {
  const line = "Dlvl:5 $:12 HP:30(33) Pw:12(12) AC:7 Xp:4 T:2750";
  for (const typed of [line, `status-line:${line}`]) {
    const { facts } = await new Pythia().line(`/hero set ${typed} luck:2`);
    expect(facts).toMatchObject({ hp: 30, "max-hp": 33, ac: 7, level: 4, luck: 2 });
  }
});
