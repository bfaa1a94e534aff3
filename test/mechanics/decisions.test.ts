// What the recordings of /pray, /altar, /eat, /wish, /enchant and /excalibur do not cover.
import { expect, test } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { answer } from "../../src/index.ts";
import { range } from "../../src/lists.ts";
import { sum } from "../support/statistics.ts";

test.each([
  ["/pray safe after:start since:199 trouble:minor", "safe", "no", "1"],
  ["/pray safe after:start since:200 luckstone:cursed luck:3", "safe", "yes", "1"],
  ["/pray safe since:9000 status:undead", "safe", "yes", "9/10"],
  ["/pray boon luck:10 luckstone:blessed", "boon", "crowning", "2/9"],
  ["/altar difficulty:12", "offerings", "1", "0.16666666666667"],
  ["/altar goal:mollify difficulty:7 anger:3", "offerings", "3", "1"],
  ["/altar goal:mollify difficulty:7", "offerings", "0", "1"],
  ["/eat monster:killer bee", "gains", "poison", "3/10"],
  ["/wish item:Grayswandir artifacts:Grayswandir,Sting", "item", "silver saber", "1"],
  ["/wish item:Mjollnir artifacts:4", "item", "Mjollnir", "2/5"],
  ["/enchant armor enchantment:4", "enchantment", "destroyed", "3/4"],
  ["/excalibur", "excalibur", "yes", "1/30"],
])("%s: %s is %s with chance %s", async (line, quantity, value, chance) => {
  expect((await answer(line)).odds[quantity][value]).toBe(chance);
});

test.each([
  [
    "/pray safe since:500",
    /^.*\n66\.\d% safe.*Minor trouble.*Major trouble, 87.*90% in 386 more turns.*If it is not safe/s,
  ],
  ["/pray safe since:500 trouble:none", /^(?!.*Major trouble)/s],
  ["/pray safe since:500 anger:1", /whatever the timeout: your god is angry/],
  ["/pray safe now:5400", /now needs turn/],
  ["/pray safe turn:900 now:800", /must not be before/],
  ["/pray boon luckstone:cursed", /a cursed one is a trouble/],
  ["/altar goal:Grayswandir difficulty:5 alignment:lawful", /too weak for Grayswandir; it takes difficulty 9/],
  ["/altar goal:Grayswandir difficulty:12", /only a lawful god/],
  ["/altar goal:Excalibur difficulty:12", /never a sacrifice gift/],
  ["/altar goal:mollify difficulty:5 anger:1 alignment:chaotic", /takes difficulty 11/],
  ["/altar goal:pray difficulty:2 luckstone:cursed", /outweigh your cursed luckstone; it takes difficulty 4/],
  ["/altar monster:watchman", /your own race/],
  ["/altar difficulty:12 game:3.6.7", /within 7 corpses; 90% within 22.*Average: 10 corpses/s],
  ["/eat monster:cockatrice", /^.*\nDeadly/],
  ["/eat monster:kobold zombie", /^.*\nDeadly.*tainted/],
  ["/eat monster:kobold", /^.*\nRisky/],
  ["/eat monster:lichen", /^.*\nSafe/],
  ["/eat monster:newt race:elf strength:18/50", /only with gear, so 18 is taken/],
  ["/eat monster:newt strength:17/50", /strength must be/],
  ["/wish item:magic lamp", /plain oil lamp/],
  ["/wish item:Orb of Fate", /never wish for this artifact/],
  ["/wish item:Uruk-hai shield", /does not recognize/],
  ["/enchant armor item:elven cloak enchantment:4", /Safe.*\+5 or less/s],
  ["/enchant weapon item:apple enchantment:0", /must be a weapon/],
  ["/excalibur alignment:chaotic", /only the lawful/],
])("%s says %s", async (line, pattern) => {
  expect((await answer(line)).text).toMatch(pattern);
});

test.each([
  "goal:Frost Brand difficulty:14 role:wizard",
  "goal:Vorpal Blade difficulty:30 game:3.4.3 role:valkyrie anger:4 luck:-5",
  "goal:pray monster:black unicorn luckstone:cursed record:-3 game:slashem",
])("the planner's mean agrees with camps played through the whole rule: %s", async (options) => {
  const pythia = new Pythia();
  const planned = Number(/Average: ([\d.]+)/.exec((await answer(`/altar ${options}`)).text)[1]);
  const camps = await Promise.all(range(1, 400).map((seed) => pythia.line(`/altar ${options} seed:${seed}`)));
  const lengths = camps.map(({ lead }) => Number(lead.replace(/\D/g, "")));
  const mean = sum(lengths) / lengths.length;
  const error = Math.sqrt(sum(lengths.map((n) => (n - mean) ** 2))) / lengths.length;
  expect(Math.abs(mean - planned)).toBeLessThan(4 * error + 0.05);
});
