import fc from "fast-check";
import { expect, test } from "vitest";
import { gamesWith } from "../../src/games/games.ts";
import { answer } from "../../src/index.ts";
import { naturalPlus } from "../../src/mechanics/natural-plus.ts";
import { quote, whyUnpriced } from "../../src/mechanics/shop/price.ts";
import { Chance } from "../../src/odds/chance.ts";
import { explore } from "../../src/odds/dice.ts";
import { Odds } from "../../src/odds/odds.ts";
import { CLASSES } from "../../src/options/shop.ts";
import { fractions } from "../../src/reply/forecast.ts";

test("identify is the exact inverse of quote", async () => {
  const shop = fc.record({
    game: fc.constantFrom(...gamesWith("price")),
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
      const plus = naturalPlus(item);
      return explore((dice) => {
        const ware = { item, enchantment: dice.pick(plus) };
        return { name: item.name, ...quote(ware, { ...terms, status: new Set(words) }, game.rules.shop, dice).values };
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

test("plain armor is enchanted 101 times in 1,100", () => {
  const plus = naturalPlus(gamesWith("price")[0].tables.item("speed boots"));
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
  ["class:scroll", /Give class and price/],
  ["line:hello", /paste a shop message/],
  ["line:Bob offers only 3 gold pieces for your lamp.", /short of gold/],
  ["class:food price:9 status:hungry,weak", /only one of/],
  ["class:food price:9 status:black-market", /no black market/],
])("/price identify %s says %s", async (options, pattern) => {
  expect((await answer(`/price identify ${options}`)).text).toMatch(pattern);
});
