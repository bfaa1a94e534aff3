// What the recordings cannot show: exact fractions, defaults, refusals and what the player is told.
import { expect, test } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { messageOf } from "../../src/discord/message.ts";
import { answer } from "../../src/index.ts";
import { recordedLines } from "../support/fixtures.ts";
import { problemsWith } from "../support/limits.ts";

const offer = (options) => answer(`/sacrifice ${options}`);

test.each([
  ["difficulty:12", "gift", "none", "5/6"],
  ["difficulty:12 game:3.6.7 gifts:2 artifacts:3", "gift", "none", "21/22"],
  ["difficulty:12 game:3.6.7 gifts:2", "gift", "none", "17/18"],
  ["difficulty:5 altar:lawful level:4", "altar", "neutral", "1/2"],
  ["difficulty:5 game:slex", "altar", "gone", "1/100"],
  ["difficulty:5 game:slex status:priest", "altar", "gone", "1/500"],
  ["difficulty:5 game:slex place:astral", "altar", "neutral", "1"],
  ["monster:human zombie race:elf", "corpse", "kept", "1"],
  ["monster:human zombie alignment:chaotic", "luck", "2", "1"],
])("%s: %s is %s with chance %s", async (options, quantity, value, chance) => {
  expect((await offer(options)).odds[quantity][value]).toBe(chance);
});

test.each([
  ["monster:cockatrice status:bare-handed", /^.*\n⚠ .*stone/],
  ["difficulty:5 altar:lawful record:-1", /^.*\n⚠ .*unwinnable/],
  ["monster:kitten status:pet anger:5", /^.*\n⚠ 2 in 5 \(40%\): a god smites.*disintegration resistance/],
  ["difficulty:5 place:sanctum seed:1", /^.*\n⚠ .*reflection/],
  ["monster:orc zombie", /leaves an old orc corpse/],
  ["difficulty:12 luckstone:cursed", /Do not pray: your Luck is negative/],
  ["difficulty:12 timeout:100", /Safe to pray/],
  ["difficulty:12 altar:lawful", /Record below 0: this converts you/],
  ["difficulty:12 race:orc", /Assumed: chaotic hero.*Ranger/],
  ["difficulty:12 record:60 altar:lawful", /turn 10,000/],
  ["difficulty:12 game:slex", /approximation from reading the source/],
  ["monster:trol", /Took "trol" for troll/],
])("%s says %s", async (options, pattern) => {
  expect((await offer(options)).text).toMatch(pattern);
});

test.each([
  ["difficulty:3 monster:newt", "not both"],
  ["difficulty:3 role:knight race:elf", "race is human, not elf"],
  ["difficulty:3 role:valkyrie alignment:chaotic", "status:converted"],
  ["difficulty:3 record:20 turn:100", "at most 10"],
  ["difficulty:3 place:sanctum altar:lawful", "Moloch"],
  ["monster:Death", "Riders"],
  ["monster:newt game:slex", "difficulty"],
])("%s is refused, naming %s", async (options, cause) => {
  expect((await offer(options)).error).toContain(cause);
});

test("the other standings are shown only while none is given", async () => {
  expect((await offer("difficulty:12")).text).toContain("Not in good standing?");
  expect((await offer("difficulty:12 anger:0")).text).not.toContain("Not in good standing?");
});

test("every recorded offering fits in a Discord message", async () => {
  const pythia = new Pythia();
  for (const line of recordedLines("sacrifice"))
    expect(problemsWith(messageOf(await pythia.line(line))), line).toEqual([]);
});
