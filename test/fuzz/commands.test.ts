// Mangled input, from the typed line or the interaction to a message that Discord would take.
import fc from "fast-check";
import { pino } from "pino";
import { expect } from "vitest";
import { COMMANDS } from "../../commands/index.ts";
import { Pythia } from "../../src/app/pythia.ts";
import { Handler } from "../../src/discord/handler.ts";
import { messageOf } from "../../src/discord/message.ts";
import { interaction, pasted, slash } from "../support/discord.ts";
import { recordedLines } from "../support/fixtures.ts";
import { cases, fuzz, ITEM_LINES, MONSTER_LINES, mangled, ODD, SHEETS, valuesOf, WORN_LINES } from "../support/fuzz.ts";
import { problemsWith } from "../support/limits.ts";

const lines = [...cases, ...recordedLines().filter((_, i) => i % 7 === 0)].filter(({ length }) => length < 400);

const SHOP_LINES = [
  "You see here 2 scrolls labeled FOO (for sale, 266 zorkmids).",
  "Izchak offers 25 gold pieces for your lamp. Sell it? [ynaq] (y)",
  '"For you, good lady; only 150 zorkmids per dark potion."',
  "f - a +2 pair of speed boots (unpaid, 1,067 zorkmids)",
];
const button = (custom_id) =>
  interaction(
    3,
    { custom_id, values: [custom_id.slice(-9)] },
    { message: { embeds: [{ footer: { text: "↻ /roll d6" } }] } },
  );
const ids = [
  ...lines.slice(0, 300).map((line) => `1|roll||${line}`),
  "1|ask|name|/monster",
  "1|roll||0",
  "1|chart||/help",
  "1|compare||/hero show",
  "1|share",
];

/** Every option of a command with an odd or an extreme value. */
const oddOptions = fc.constantFrom(...COMMANDS).chain(({ name, options, examples }) => {
  const value = fc.oneof(
    fc.constantFrom(...ODD, 1, 30, 100, 1000, 10_000, 100_000, 10_000_000, -10, -10_000),
    fc.integer({ min: -13, max: 50 }),
  );
  const pairs = fc.array(fc.tuple(fc.constantFrom(...Object.keys(options)), value), { maxLength: 3 });
  return pairs.map((added) => [`/${name} ${examples[0]}`, Object.fromEntries(added)]);
});

const stringsIn = (input) =>
  typeof input === "string"
    ? [input]
    : Object.values(typeof input === "object" && input ? input : {}).flatMap(stringsIn);

// What a user typed may be repeated, so only Pythia's own debris counts.
const faultsIn = (message, input) =>
  problemsWith(message).filter(
    (problem) => problem !== "debris" || !stringsIn(input).some((typed) => /undefined|NaN|null|\{/i.test(typed)),
  );

async function survives(payload) {
  const logged = [];
  const log = pino({}, { write: (line) => logged.push(line) });
  const { body } = await new Handler(new Pythia(), log).respond(payload);
  expect(logged).toEqual([]);
  if (payload.data.custom_id !== "1|share") expect(faultsIn(body.data, payload.data)).toEqual([]);
}

async function answers(line, added) {
  expect(faultsIn(messageOf(await new Pythia().line(line, { added })), [line, added])).toEqual([]);
}

for (const [name, inputs, check, examples] of [
  ["command lines", mangled(lines), (line) => answers(line)],
  ["option values", oddOptions, ([line, added]) => answers(line, added)],
  [
    "dice",
    mangled([...valuesOf("dice"), "4d6kh3+rnz(350)/2>=rnl(20) hit"].filter(({ length }) => length < 99)),
    (dice) => survives(slash("roll", { dice })),
  ],
  ["status lines", mangled(valuesOf("status-line")), (line) => survives(slash("hero set", { "status-line": line }))],
  ["shop lines", mangled(SHOP_LINES), (line) => survives(slash("price identify", { line }))],
  ["items", mangled(ITEM_LINES), (item) => survives(slash("wish", { item }))],
  ["monsters", mangled(MONSTER_LINES), (name) => survives(slash("monster", { name }))],
  ["sheets", mangled(SHEETS.map(({ text }) => text)), (sheet) => survives(pasted(sheet))],
  ["inventories", mangled(WORN_LINES), (line) => survives(pasted(`HP:9(9) AC:4\n${line}`, "dnethack"))],
  ["button ids", mangled(ids), (id) => survives(button(id)), ["1|roll|constructor|/item wand"]],
  [
    "questions",
    mangled([...valuesOf("question"), ...valuesOf("text")]),
    (question) => survives(slash("ask", { question })),
  ],
])
  fuzz(name, inputs, check, { numRuns: 500, examples });
