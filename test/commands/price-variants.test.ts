// What the variants' recordings do not cover.
import { expect, test } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { formatLine } from "../../src/command/line.ts";
import { answer } from "../../src/index.ts";

const DNETHACKS = ["dnethack", "notdnethack", "notnotdnethack"];
const identify = (options) => answer(formatLine("price identify", options));

test.each([
  ["slashthem", "(100 zorkmids)", 100],
  ["slashthem", "(unpaid, 200 zorkmids) {10}", 100],
  ["xnethack", "(for sale, 200 zorkmids, 10 aum)", 100],
  ["evilhack", "(for sale, 200 zorkmids) (10 aum)", 100],
  ["hackem", "(for sale, 200 zorkmids)", 100],
  ["splicehack", "(unpaid, 200 zorkmids, 10 aum)", 100],
  ["unnethack", "(200 zorkmids) (10 aum)", 100],
  ...DNETHACKS.map((game) => [game, "(200 zorkmids) {10}", 100]),
  ["brass", "(unpaid, 220 zorkmids)", 110],
])("in %s, two scrolls %s cost %i each", async (game, tag, price) => {
  const { odds } = await identify({ game, line: `2 scrolls labeled KIRJE ${tag}` });
  expect(odds.item["scroll of teleportation"]).toBeDefined();
  expect(odds).toEqual((await identify({ game, appearance: "KIRJE", price })).odds);
});

test.each([
  ["3.6.7", "a scroll labeled KIRJE (100 zorkmids)", /no bare price/],
  ["unnethack", "a scroll labeled KIRJE (5 aum)", /paste a shop message/],
  ["evilhack", "a mithril long sword (for sale, 100 zorkmids)", /"mithril" can change a price in EvilHack/],
  ["xnethack", "a copper long sword (for sale, 100 zorkmids)", /"copper" can change a price/],
  ["dnethack", "a silver long sword (100 zorkmids)", /"silver" can change a price/],
  ["brass", "a rusty long sword (unpaid, 8 zorkmids)", /"rusty" can change a price/],
])("%s refuses the line %s", async (game, line, cause) => {
  expect((await identify({ game, line })).error).toMatch(cause);
});

test.each([
  ...DNETHACKS.flatMap((game) => [
    [game, "T-shirt", 60, 22],
    [game, "Hawaiian shirt", 60, 15],
    [game, "Hawaiian shorts", 60, 15],
  ]),
  ["dnethack", "Hawaiian shirt, waistcloth", 60, 15],
  ["dnethack", "Hawaiian shirt, plate mail", 45, 22],
  ["dnethack", "Hawaiian shorts, oilskin cloak", 45, 22],
  ["dnethack", "T-shirt, dunce cap", 60, 15],
  ["3.4.3", "T-shirt", 60, 15],
])("in %s, a hero in %s pays %i for a food ration and gets %i", async (game, wearing, buy, sell) => {
  const pythia = new Pythia();
  await pythia.line(formatLine("hero set", { game, wearing }));
  for (const [trade, price] of Object.entries({ buy, sell })) {
    const { lead } = await pythia.line(`/price quote item:"food ration" trade:${trade}`);
    expect(lead).toBe(`${price} zm.`);
  }
});

test("only a hungry vampire pays more for blood", async () => {
  const paid = async (item, race, status) => {
    const options = { game: "evilhack", item: `potion of ${item}`, race, status: `identified${status}` };
    return Number(Object.keys((await answer(formatLine("price quote", options))).odds.price)[0]);
  };
  const factor = async (item, race) => (await paid(item, race, ",weak")) / (await paid(item, race, ""));
  expect(await factor("blood", "vampire")).toBe(3);
  expect(await factor("vampire blood", "vampire")).toBe(3);
  expect(await factor("blood", "human")).toBe(1);
  expect(await factor("healing", "vampire")).toBe(1);
});

test("a new item's enchantment is the game's own", async () => {
  const line = "a long sword (unpaid, 75 zorkmids)";
  expect((await identify({ game: "xnethack", line })).text).toMatch(/It is long sword.*\+6/s);
  expect((await identify({ game: "3.6.7", line })).text).toMatch(/Only an unusually enchanted one/);
});

test.each([
  ["an elven shopkeeper wants 200 for a scroll in evilhack", /^(?!.*race:).*shopkeeper:elf/],
  ["the shopkeeper is a dwarf and I am an orc, a scroll costs 200 in evilhack", /shopkeeper:dwarf race:orc/],
  ["how much does a long sword cost from an orc shopkeeper as an elf in evilhack", /shopkeeper:orc race:elf/],
  ["a scroll costs 2000 in the black market as a convict in unnethack", /status:"?convict, ?black-market/],
  ["I paid 200 for a scroll as a rogue in slashem", /status:rogue/],
  ["2 scrolls labeled KIRJE (200 zorkmids) in dnethack", /^\/price identify .*line:/],
])("/ask hears %s", async (question, command) => {
  expect((await answer(formatLine("ask", { question }))).command).toMatch(command);
});

test.each([
  ["status:plain-shirt game:3.6.7", /has no plain-shirt/],
  ["status:shirt trade:sell game:dnethack", /not Hawaiian counts only when you buy/],
])("/price quote %s says %s", async (options, pattern) => {
  expect((await answer(`/price quote item:dagger ${options}`)).text).toMatch(pattern);
});
