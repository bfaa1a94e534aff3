// What the variants' recordings cannot show: exact fractions, defaults, refusals and what the player is told.
import { expect, test } from "vitest";
import { answer } from "../../src/index.ts";

const offer = (options) => answer(`/sacrifice ${options}`);

test.each([
  ["difficulty:9 game:dnethack role:pirate", "gift", "The Marauder's Map", "1/10"],
  ["difficulty:9 game:notdnethack role:valkyrie gifts:2", "gift", "Mjollnir", "1/15"],
  ["difficulty:9 game:evilhack role:valkyrie status:abused,wished", "gift", "Mjollnir", "1/12"],
  ["difficulty:9 game:evilhack role:infidel altar:lawful level:4", "altar", "moloch", "1/10"],
  ["difficulty:9 game:hackem role:infidel", "reprieve", "5000", "1"],
  ["monster:weeping willow game:dnethack", "corpse", "kept", "1"],
  ["monster:Woodland-elf game:slashthem race:drow", "record", "15", "1"],
])("%s: %s is %s with chance %s", async (options, quantity, value, chance) => {
  expect((await offer(options)).odds[quantity][value]).toBe(chance);
});

test.each([
  ["difficulty:9 game:dnethack", /Assumed:.*Caveman/],
  ["difficulty:9 game:dnethack", /A small favor/],
  ["difficulty:9 game:dnethack altar:lawful", /^.*\nHostile minions come, win or lose/],
  ["difficulty:9 game:dnethack race:vampire role:wizard alignment:neutral", /some gods reject the undead/],
  ["monster:weeping willow game:dnethack", /^.*\nNo use: the gods take no plants/],
  ["monster:kitten status:pet anger:5 game:notdnethack", /⚠ 1 in 9 \(11.1%\): you start turning to salt/],
  ["difficulty:9 game:evilhack", /^.*\n.*which cracks the altar; 12% for an ordinary gift/],
  ["difficulty:9 game:evilhack status:cracked", /^.*\n1 in 5 .*ordinary gift.*the altar is cracked/],
  ["difficulty:9 game:evilhack role:infidel place:gehennom", /Moloch content for 5,000 turns\. Safe to pray/],
  ["difficulty:9 game:hackem luckstone:cursed", /Luck \+2\. Safe to pray/],
  ["difficulty:9 game:splicehack alignment:chaotic", /⚠ SpliceHack \(1\.2.*can crash/],
  ["monster:cockatrice status:bare-handed game:slashthem", /^.*\n⚠ .*stone.*\nNo: you start turning to stone/],
  ["monster:human game:unnethack", /UnNetHack \(6\.0.*slip/],
])("%s says %s", async (options, words) => {
  expect((await offer(options)).text).toMatch(words);
});

test.each([
  ["difficulty:9 game:dnethack role:binder", /a Binder in dNetHack/],
  ["difficulty:9 game:notdnethack role:wizard race:vampire alignment:chaotic", /chaotic vampire Wizard/],
  ["difficulty:9 game:dnethack record:101", /at most 100/],
  ["difficulty:9 game:brass record:26", /at most 25/],
  ["monster:kitten status:pet game:slashthem record:2100", /up to a record of 2,000/],
  ["difficulty:9 game:hackem status:cracked", /status:cracked means nothing/],
  ["difficulty:9 alignment:unaligned", /No hero is unaligned/],
  ["difficulty:9 game:evilhack role:wizard alignment:unaligned", /Infidel is always unaligned, and nobody else/],
  ["difficulty:9 game:evilhack role:infidel status:converted", /Infidel is always unaligned/],
  ["difficulty:9 game:xnethack status:demon", /a demon offering/],
  ["monster:orc zombie game:evilhack race:draugr", /zombie's corpse/],
  ["difficulty:9 game:hackem role:pirate alignment:lawful status:converted", /converted Pirate/],
])("%s is refused", async (options, words) => {
  expect((await offer(options)).error).toMatch(words);
});
