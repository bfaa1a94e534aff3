import { expect, test } from "vitest";
import { COMMANDS } from "../../commands/index.ts";
import { FEATURES } from "../../commands/monster/features.ts";
import { BENEFITS } from "../../commands/which/benefits.ts";
import { Pythia } from "../../src/app/pythia.ts";
import { messageOf } from "../../src/discord/message.ts";
import { GEAR_RULES } from "../../src/hero/games.ts";
import { answer } from "../../src/index.ts";
import { eating } from "../../src/mechanics/eat/games.ts";
import { cutOf, detailsOf } from "../../src/reply/brief.ts";
import { replyText } from "../../src/reply/layout.ts";
import { lineOf } from "../../src/reply/line.ts";
import { problemsWith } from "../support/limits.ts";
import { phoneLines } from "../support/phone.ts";

const pythia = new Pythia();
const command = COMMANDS.find(({ name }) => name === "which");

test.each([
  ["gives:telepathy", /^Corpses: floating eye 100%.*amulet of ESP/],
  ["gives:mr", /^Worn: gray dragon scale mail or scales, cloak of magic resistance\. Artifacts: .*Magicbane/],
  ["gives:sleep resistance", /^Corpses: orange dragon 100%.*Innate: Monk, elf at level 4/],
  ["gives:teleport control", /tengu 1?\d+(\.\d)?% \(or teleportitis\).*ring of teleport control/],
  ["gives:speed", /quantum mechanic 100% \(poisonous\).*speed boots/],
  ["gives:acid", /^Corpses, briefly: /],
  ["gives:acid game:3.6.7", /^Worn: /],
  ["gives:level", /wraith 85\.7%/],
  ["gives:luck", /^Artifacts: .*Orb of Fate \(carried\)/],
  ["gives:flying game:3.4.3", /^No corpse.*gives flying/],
  ["gives:telepathy game:evilhack", /does not know what gives a property in EvilHack/],
  ["resists:fire", /^\d+ monsters, easiest first: red mold, /],
  ["has:stoning", /^3 monsters, easiest first: chickatrice, cockatrice, Medusa\./],
  ["has:gaze,petrification", /^1 monster, easiest first: Medusa/],
  ["has:paralysis game:evilhack", /floating eye/],
  ["has:undead resists:fire game:3.6.7", /^2 monsters, easiest first: master lich, arch-lich/],
  ["has:covetous,undead", /^3 monsters, easiest first: master lich, arch-lich, Vlad/],
  ["has:ignores Elbereth,animal", /minotaur/],
  ["has:rider,golem", /^No monster fits/],
  ["has:zzzz", /a trait or attack/],
  ["gives:telepathy resists:fire", /one or the other/],
  ["", /Say what to look for/],
])("the line of /which %s is %s", async (options, wanted) => {
  expect((await answer(`/which ${options}`)).line).toMatch(wanted);
});

test.each(eating.games.filter(({ id }) => GEAR_RULES[id]))(
  "$id: each corpse has the chance that /eat gives it, and the harmless come first",
  async ({ id }) => {
    const { corpses } = (await answer(`/which gives:poison game:${id}`)).facts;
    const eaten = [];
    for (const { name } of corpses) eaten.push((await answer(`/eat monster:"${name}" game:${id}`)).odds.gains.poison);
    expect(corpses.length).toBeGreaterThan(30);
    expect(corpses.map(({ chance }) => chance)).toEqual(eaten);
    expect(corpses.slice(0, 5).flatMap(({ harms }) => harms)).toEqual([]);
    expect(corpses.find(({ name }) => name === "killer bee").harms).toEqual(["poisonous"]);
  },
);

test.each(eating.games.filter(({ id }) => GEAR_RULES[id]))(
  "$id: every value has a reply that fits Discord and a line that is whole",
  async (game) => {
    const valuesOf = (names) => names.search(game, "").lexicon.entries.map(({ name }) => name);
    const questions = [
      ...valuesOf(BENEFITS).map((gives) => ({ gives })),
      ...valuesOf(FEATURES).map((has) => ({ has })),
    ];
    const faults = [];
    for (const given of questions) {
      const reply = await pythia.question({ command, given: { ...given, game: game.id } });
      const message = messageOf(reply);
      const details = replyText({ ...reply, ...detailsOf(reply, cutOf(reply)) });
      const unfit = reply.error || problemsWith(message).length || phoneLines(message) > 22 || details.length > 4000;
      if (unfit || lineOf(reply).includes("…")) faults.push(given);
    }
    expect(faults).toEqual([]);
  },
);

test.each([
  ["gives", "refl", "reflection"],
  ["has", "paral", "paralysis"],
  ["has", "undead,fli", "undead,flies"],
])("autocomplete of %s:%s begins with %s", async (option, typed, first) => {
  expect((await pythia.suggest({ command, given: { [option]: typed } }, option))[0]).toBe(first);
});
