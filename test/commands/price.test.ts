import fc from "fast-check";
import { expect, test } from "vitest";
import { CLASSES } from "../../commands/price/options.ts";
import { formatLine } from "../../src/command/line.ts";
import { answer } from "../../src/index.ts";
import { prices } from "../../src/mechanics/price/games.ts";
import { quote, whyUnpriced } from "../../src/mechanics/price/price.ts";
import { RANDOM } from "../../src/mechanics/random/games.ts";
import { naturalPlus } from "../../src/mechanics/shared/natural-plus.ts";
import { Chance } from "../../src/odds/chance.ts";
import { explore } from "../../src/odds/dice.ts";
import { Odds } from "../../src/odds/odds.ts";
import { fractions } from "../../src/reply/forecast.ts";

test("identify is the exact inverse of quote", async () => {
  const shop = fc.record({
    game: fc.constantFrom(...prices.games),
    kind: fc.constantFrom(...CLASSES),
    trade: fc.constantFrom("buy", "sell"),
    charisma: fc.integer({ min: 3, max: 25 }),
    count: fc.integer({ min: 1, max: 3 }),
    words: fc.subarray(["sucker", "angry", "weak", "rogue"]),
    which: fc.nat(),
  });
  const property = fc.asyncProperty(shop, async ({ game, kind, words, which, ...terms }) => {
    // Stock a shop with one random item, have it quoted, and keep the cases that gave one price.
    const stock = game.tables.items().filter((item) => item.class === kind && !whyUnpriced(item, false));
    const shelf = Odds.weighted(stock.map((item) => [item, item.frequency]));
    const sales = shelf.flatMap((item) => {
      const plus = naturalPlus(item, RANDOM[game.id].growth, game.tables.wishes().seldomPositive);
      return explore((dice) => {
        const ware = { item, enchantment: dice.pick(plus) };
        if (terms.trade === "sell" && prices.rulesIn(game).paysOnlyForKnownPlus) ware.enchantment = 0;
        return {
          name: item.name,
          ...quote(ware, { ...terms, status: new Set(words) }, prices.rulesIn(game), dice).values,
        };
      });
    });
    const { price } = sales.values[which % sales.values.length];
    const { trade, charisma, count } = terms;
    const options = `class:${kind} price:${price} trade:${trade} charisma:${charisma} count:${count} status:${words.join() || "none"}`;
    const { odds } = await answer(`/price identify game:${game.id} ${options}`);
    expect(odds.item).toEqual(fractions(sales.where((sale) => sale.price === price).map(({ name }) => name)));
  });
  await fc.assert(property, { seed: 5, numRuns: 300 });
});

test.each(prices.games)("a seeded quote is identified again in $id", async (game) => {
  const stock = game.tables
    .items()
    .filter((item) => item.frequency && item.shuffled && item.price && /wand|ring/.test(item.class));
  const who = prices.rulesIn(game).raceFactors ? { shopkeeper: "orc", race: "orc" } : {};
  const deal = fc.tuple(fc.constantFrom(...stock), fc.constantFrom("buy", "sell"), fc.integer({ min: 3, max: 25 }));
  for (const [item, trade, charisma] of fc.sample(deal, { seed: 7, numRuns: 12 })) {
    const terms = { game: game.id, trade, charisma, ...who };
    const quoted = await answer(formatLine("price quote", { item: item.name, ...terms }));
    for (const price of Object.keys(quoted.odds.price)) {
      const { odds } = await answer(formatLine("price identify", { class: item.class, price, ...terms }));
      expect(odds.item[item.name]).toBeDefined();
    }
  }
});

test("plain armor is enchanted 101 times in 1,100", () => {
  const plus = naturalPlus(prices.games[0].tables.item("speed boots"));
  expect(String(plus.chance((n) => n > 0))).toBe(String(Chance.of(101, 1100)));
});

test.each([
  ["a scroll labeled FOO (for sale, 133 zorkmids)", "appearance:scroll price:133"],
  ["You see here 2 scrolls labeled KIRJE (for sale, 266 zorkmids).", "appearance:scroll price:266 count:2"],
  ["f - a ruby potion (unpaid, 67 zorkmids).", "appearance:potion price:67"],
  ["For you, esteemed sir; only 200 zorkmids for this oak wand.", "class:wand price:200"],
  ["For you, good lady; only 150 zorkmids per dark potion.", "class:potion price:150"],
  ["Izchak offers 25 gold pieces for your lamp. Sell it? [ynaq] (y)", "appearance:lamp price:25 trade:sell"],
  ["a pair of snow boots, price 50 zorkmids", "appearance:boots price:50"],
  ["a gray stone (for sale, 60 zorkmids)", "class:gem price:60"],
])("the line %s is %s", async (line, options) => {
  const { odds } = await answer(`/price identify line:"${line}"`);
  expect(odds.item).toEqual((await answer(`/price identify ${options}`)).odds.item);
});

test.each([
  ["class:scroll price:80 known:enchant armor, remove curse, blank scroll", /It is scroll of enchant weapon/],
  ["appearance:clear potion price:100", /holy or unholy water/],
  ["class:wand price:750", /Nothing fits.*Charisma 6 to 7 would fit/s],
  ["class:amulet price:150", /strangulation ⚠/],
  ["class:scroll price:100 game:evilhack shopkeeper:gnome", /gnome is not covered/],
  ["class:scroll price:100 shopkeeper:elf", /does not change prices/],
  ["class:scroll price:100 status:convict", /no Convict/],
  ["class:scroll price:100 game:xnethack", /Dangers were not read/],
  ["class:scroll", /Give class and price/],
  ["line:hello", /paste a shop message/],
  ["line:Bob offers only 3 gold pieces for your lamp.", /short of gold/],
  ["class:food price:9 status:hungry,weak", /only one of/],
  ["class:food price:9 status:black-market", /no black market/],
])("/price identify %s says %s", async (options, pattern) => {
  expect((await answer(`/price identify ${options}`)).text).toMatch(pattern);
});

test.each([
  ['"For you, good lady; only 100 zorkmids for this scroll labeled KIRJE."', "price:100"],
  ['"For you, scum; 134 zorkmids per scroll labeled KIRJE."', "price:134 status:angry"],
  ['"For you, 134 zorkmids for this scroll labeled KIRJE."', "price:134 status:angry"],
  ["The scrolls labeled KIRJE will cost you 100 zorkmids each.", "price:100"],
  ["2 scrolls labeled KIRJE for 200 zorkmids.  Pay? [yn] (n)", "price:200 count:2"],
  ["You bought a scroll labeled KIRJE for 100 gold pieces.", "price:100"],
  ["You see here 3 scrolls labeled KIRJE (for sale, 300 Altarian Dollars).", "price:300 count:3"],
  ["f - 2 scrolls labeled KIRJE {sell 50}", "price:50 trade:sell"],
  ["You sold 2 scrolls labeled KIRJE for 100 gold pieces.", "price:100 trade:sell count:2"],
  ["Will you accept 45 zorkmids in credit for a scroll labeled KIRJE? [ynaq]", "price:50 trade:sell"],
])("the shop line %s is %s", async (line, options) => {
  const wanted = await answer(`/price identify appearance:KIRJE ${options}`);
  expect(wanted.odds.item["scroll of teleportation"]).toBeDefined();
  expect((await answer(formatLine("price identify", { line }))).odds).toEqual(wanted.odds);
});

test("an offer for a stack needs its size", async () => {
  const line = "Izchak offers 100 gold pieces for your scrolls labeled KIRJE.  Sell them? [ynaq] (y)";
  expect((await answer(formatLine("price identify", { line }))).error).toContain("how many");
  const { odds } = await answer(formatLine("price identify", { line, count: 2 }));
  expect(odds.item["scroll of teleportation"]).toBeDefined();
});

test("a quote names what was typed and cannot change the price", async () => {
  const { line } = await answer('/price quote item:"magic lamp" holy:true enchantment:3');
  expect(line).toContain("only water is holy");
  expect(line).toContain("only weapons and armor");
});
