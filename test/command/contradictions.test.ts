import { expect, test } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { toAnswer } from "../../src/reply/answer.ts";

async function last(...lines) {
  const pythia = new Pythia();
  const replies = [];
  for (const line of lines) replies.push(await pythia.line(line));
  return toAnswer(replies.at(-1));
}

test.each([
  [["/sacrifice difficulty:12 gifts:2 artifacts:0"]],
  [["/sacrifice difficulty:12 gifts:2 artifacts:Sting"]],
  [["/hero set artifacts:0", "/hero set gifts:2", "/sacrifice difficulty:12"]],
])("%s counts each gift as an artifact, and says so", async (lines) => {
  const { odds, text } = await last(...lines);
  expect(odds.gift.none).toBe("13/14");
  expect(text).toMatch(/Counted 2 artifacts, not [01]/);
});

test("saved gifts count against a wish", async () => {
  expect((await last("/hero set gifts:3", "/wish Grayswandir")).odds.item.nothing).toBe("1/2");
});

test.each([
  ["/wish Grayswandir exists:false artifacts:Grayswandir", /exists is false, but artifacts lists Grayswandir/],
  ["/wish Grayswandir artifacts:1,Sting,Orcrist", /counts 1 but names 2/],
  ["/pray safe since:100 now:50", /since \(100\) must be less than now \(50\)/],
  ["/altar difficulty:1 game:slashem artifacts:400", /from 0 to 68/],
  ['/price identify price:100 line:"a lamp, 50 zorkmids"', /price as 50, but price is 100/],
  ['/price identify trade:sell line:"a lamp, 50 zorkmids"', /trade as buy, but trade is sell/],
  ['/price identify class:wand line:"a lamp, 50 zorkmids"', /not of class wand/],
  ["/ask game:3.4.3 question:how fast is a newt in slashem", /names SLASH'EM, but game is NetHack 3.4.3/],
])("%s is refused, with both named", async (line, wanted) => {
  expect((await last(line)).error).toMatch(wanted);
});

test("a god is still angry after wrath, unless the player says otherwise", async () => {
  expect(await last("/pray safe since:3000 after:wrath")).toMatchObject({
    odds: { safe: { no: "1" } },
    text: expect.stringContaining("anger 1 is assumed"),
  });
  expect((await last("/pray safe since:3000 after:wrath anger:0")).odds.safe.yes).toBeDefined();
});

test("a race that the saved role cannot be replaces it, with a note", async () => {
  const lines = ["/hero set role:Valkyrie level:3", "/hero set race:orc"];
  expect((await last(...lines)).text).toContain("your saved role was forgotten");
  expect((await last(...lines, "/hero show")).facts).toEqual({ race: "orc", level: 3 });
});

test.each([
  ["3.6.7", 7, 1, 15],
  ["3.6.7", 3, 7, 39],
  ["5.0.0", 3, 4, 39],
])("in %s, poison at Strength %i does %i to %i damage", async (game, strength, least, most) => {
  const { odds } = await last(`/eat killer bee game:${game} strength:${strength}`);
  const damage = Object.keys(odds.damage).map(Number).filter(Boolean);
  expect([Math.min(...damage), Math.max(...damage)]).toEqual([least, most]);
  expect(Math.min(...Object.keys(odds.strength).map(Number))).toBe(Math.max(-4, 3 - strength));
});
