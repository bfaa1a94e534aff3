// What the recordings do not cover.
import { expect, test } from "vitest";
import { answer } from "../../src/index.ts";
import { range } from "../../src/lists.ts";

test.each([["/eat monster:killer bee", "gains", "poison", "3/10"]])(
  "%s: %s is %s with chance %s",
  async (line, quantity, value, chance) => {
    expect((await answer(line)).odds[quantity][value]).toBe(chance);
  },
);

test.each([
  ["/eat monster:cockatrice", /^.*\nDeadly/],
  [
    "/eat monster:gnome zombie game:3.6.7",
    /^.*\n\w+: 7 in 20 \(35%\) for food poisoning.*unicorn horn.*\n.*gnome corpse.*100 turns old/,
  ],
  ["/eat monster:gnome zombie", /^(?!.*for food poisoning).*51 turns old.*up to 8 turns after the kill/s],
  ["/eat monster:jackal age:59", /^(?!.*for food poisoning).*mild illness.*up to age 59/s],
  ["/eat monster:jackal age:60", /^.*\nRisky: 1 in 20 \(5%\) for food poisoning/],
  ["/eat monster:jackal age:174", /^.*\nDeadly: it is tainted/],
  ["/eat monster:jackal age:174 status:sickness", /^.*\nSafe.*\n(.*\n)* *100%.*you resist it/],
  ["/eat a cursed jackal corpse age:40", /for food poisoning.*up to age 39/s],
  ["/eat an old jackal corpse", /^(?!.*Safe).*age:/s],
  ["/eat an old jackal corpse age:70", /for food poisoning/],
  ["/eat monster:lizard age:5000", /^.*\nSafe(.*\n)*.*never rots/],
  ["/eat monster:Medusa age:100 game:3.4.3", /^.*\nDeadly: .* food poisoning.*Otherwise you turn to stone/],
  ["/eat monster:wight game:slashem", /^.*\n.*A real one drops 100 turns old/],
  ["/eat monster:wight game:slashem age:0", /^.*\n\w+: 7 in 20 \(35%\) for food poisoning/],
  ["/eat monster:kobold", /^.*\nDangerous/],
  ["/eat monster:lichen", /^.*\nSafe/],
  ["/eat monster:newt race:elf strength:18/50", /only with gear, so 18 is taken/],
  ["/eat monster:newt strength:17/50", /strength must be/],
])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});

test.each([
  ["monster:jackal race:giant game:evilhack", /giant is not covered/],
  ['monster:"human zombie" game:evilhack', /fatal disease/],
  ['monster:"black mold" game:xnethack', /food poisoning, fatal/],
  ['monster:"evil eye" game:unnethack', /for Luck -1/],
  ['monster:"evil eye" buc:cursed game:unnethack', /6 in 7 .* for Luck -/],
  ['monster:"fire ant" game:evilhack', /\+5% fire resistance/],
])("in a variant, /eat %s says %s", async (options, pattern) => {
  expect((await answer(`/eat ${options}`)).text).toMatch(pattern);
});

test.each([
  ["blessed", ["0", "1", "2", "3"], "You feel more fortunate."],
  ["uncursed", ["-1", "0", "1", "2"], "You feel your fortunes in flux."],
  ["cursed", ["-1", "-2", "-3", "0"], "You feel less fortunate."],
])("UnNetHack's %s evil eye changes Luck by %j", async (buc, changes, line) => {
  // It gives no Luck when it rots away.
  const { odds, roll } = await answer(`/eat monster:"evil eye" buc:${buc} game:unnethack seed:3`);
  expect(Object.keys(odds.luck).sort()).toEqual(changes);
  expect(roll.messages).toContain(line);
});

test.each([
  ['monster:"magical eye" game:evilhack', "You feel your fortune oscillate."],
  ["monster:jackal age:200 game:unnethack", "Ulch!  That meat was tainted!"],
  ["monster:newt game:xnethack", "You feel a moderate buzz."],
])("/eat %s can print %s", async (options, line) => {
  const rolls = await Promise.all(range(1, 30).map((seed) => answer(`/eat ${options} seed:${seed}`)));
  expect(rolls.flatMap(({ roll }) => roll.messages)).toContain(line);
});

test.each([
  "You feel completely chilled.",
  "You feel completely firm.",
  "Your health feels completely amplified!",
  "You feel completely healthy.",
])("%s is EvilHack's full resistance", async (text) => {
  expect((await answer(`/message text:"${text}" game:evilhack`)).text).toMatch(/reached 100%/);
});

test("a harm that is a clause reads as one", async () => {
  expect((await answer("/eat monster:wraith game:slashem")).line).toContain("(8.6%) that you lose a level");
});
