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

test.each([
  ["/sacrifice monster:elf race:elf", /^A peaceful demon lord comes, Luck \+2/],
  ['/sacrifice monster:"black unicorn" alignment:chaotic altar:lawful', /No: you become lawful\. Luck -3/],
  ["/sacrifice difficulty:10 role:Wizard about:Magicbane", /^1 in 6 \(16.7%\) for Magicbane\. Otherwise Luck/],
  ["/sacrifice difficulty:10 alignment:lawful about:Stormbringer", /^No chance of Stormbringer for a lawful human/],
  ["/sacrifice difficulty:10 about:minion game:hackem", /^[\d. in(]+%\)? for a tame minion/],
  ["/sacrifice difficulty:10 about:minion", /^No chance of a tame minion/],
  ["/sacrifice difficulty:10 about:timeout", /^It lowers a running prayer timeout by 137/],
  ["/sacrifice monster:kitten status:pet about:timeout", /^No: it angers/],
  ["/sacrifice difficulty:10 anger:1 about:Sting", /^Anger -1\..* No chance of Sting/],
  ["/ask neutral wizard level 5, odds of Magicbane from one offering", /^1 in 6 \(16.7%\) for Magicbane/],
  ["/ask can a lawful get Stormbringer by sacrifice", /^No chance of Stormbringer/],
  ["/ask can I get a minion from sacrificing in slashem", /for a tame minion/],
  ["/ask how much does a sacrifice lower my prayer timeout", /^It lowers a running prayer timeout by 137/],
  ["/ask I already have Magicbane, chance of another gift as a wizard", /^1 in 8 \(12.5%\) for an artifact/],
  ["/ask my god is angry, is a soldier ant enough to fix it", /^Anger -1/],
  ["/ask chaotic knight in evilhack, can I sacrifice a human with a long sword", /becomes Dirge/],
  ["/ask I got Mjollnir already, how likely is a second gift", /^1 in 8 /],
  ["/ask will a soldier ant appease my god", /^Anger -1/],
  ["/ask I have Magicbane, should I sacrifice this troll", /^Not taken into account/],
  ["/ask can an altar crack in evilhack", /which cracks the altar/],
  ["/ask does sacrificing a human summon a demon if I'm chaotic", /^A peaceful demon lord comes/],
  ["/ask what is the first gift of a samurai in slashem", /for Snickersnee/],
  ["/ask does the priest get angry if I convert his altar", /turns its priest hostile/],
  ["/ask offering an ogre at a co-aligned altar, already have 2 gifts", /for an artifact/],
])("%s answers %s", async (line, wanted) => {
  expect((await answer(line)).line).toMatch(wanted);
});
