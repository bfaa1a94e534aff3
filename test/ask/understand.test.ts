// A question is accounted for whole.
import { expect, test } from "vitest";
import { answer } from "../../src/index.ts";

const ask = (question, options = "") => answer(`/ask question:"${question}" ${options}`);
const STATUS =
  "Aud the Skirmisher St:17 Dx:12 Co:18 In:8 Wi:9 Ch:7 Lawful Dlvl:5 $:12 HP:4(50) Pw:3(3) AC:4 Xp:5 T:2750";

test.each([
  ["can I eat a kobold, I don't have poison resistance", /^\/eat(?!.*status)/],
  ["I have poison resistance, can I eat a kobold", /^\/eat .*status:poison/],
  ["prayed 300 turns ago, not weak, can I pray", /^\/pray safe(?!.*trouble:major)/],
  ["prayed 900 turns ago and wished 20 turns ago, can I pray", /since:900 .*wishes:1 since-wish:20/],
  ["prayed 400 turns ago, hp 7/60, is it safe to pray", /max-hp:60 hp:7/],
  ["prayed 2000 turns ago, I am lawful, can I pray on a neutral altar", /altar:neutral .*alignment:lawful/],
  ["I have a +7 mace and +2 speed boots, can I enchant the boots", /^\/enchant armor .*speed boots.*enchantment:2/],
  ["read a blessed enchant weapon on my cursed +1 mace, safe?", /^\/enchant weapon .*enchantment:1 buc:blessed/],
  ["I want to enchant my long sword to +7, it is +5 now", /^\/enchant weapon .*enchantment:5/],
  ["can I eat a jackal that died 45 turns ago in 3.4.3", /^\/eat .*age:45 .*game:3.4.3/],
  ["is it safe to eat a cockatrice corpse with gloves on", /^\/eat monster:cockatrice/],
  ["my luck's down to -2, odds on a throne", /^\/throne .*luck:-2/],
  ["foocubus odds with int and cha both 17", /^\/foocubus(?=.* int:17)(?=.* charisma:17)/],
  ["str/con 15/12, how much can I carry", /^\/carry .*strength:15 constitution:12/],
  ["odds of the ring in twenty-five good kicks of a sink", /^\/sink kick .*kicks:25/],
  ["chance to burn elbereth with a wand of fire while tripping", /^\/engrave write .*hallucinating/],
  ["what is a @", /^\/monster name:@|Symbol @/],
  ["what is the capital D on my map", /^\/monster name:D/],
  ["does cold work on a fire ant", /^\/monster .*resists:cold/],
  ["can a xorn go through walls", /^\/monster .*has:phases/],
  ["which monsters are immune to cold", /^\/which resists:cold/],
  ["what is the brown F", /^\/monster name:"brown mold"/],
  ["what's a d that's yellow", /^\/monster name:dingo/],
  ["there's an e that's blue, should I hit it", /^\/monster name:"floating eye"/],
  ["what is the ; symbol", /^\/monster name:"?;/],
  ["what monster is &", /^\/monster name:"?&/],
  ["what are : monsters", /^\/monster name:"?:/],
  ["what is the I on my map", /^\/guide topic:"Symbol I"/],
  ["drink a cursed gain level", /^\/item name:"potion of gain level" about:cursed/],
  ["read a cursed teleport", /^\/item name:"scroll of teleportation" about:cursed/],
  ["does a ring of conflict anger shopkeepers", /^\/guide topic:"Conflict and shopkeepers"/],
  ["what would a shopkeeper give me for a long sword", /^\/price quote/],
  ["my horse won't eat", /^\/guide topic:"Feeding a horse"/],
  ["can I teleport on medusa's level", /^\/guide topic:"No-teleport levels"/],
  ["how do I get mjollnir to return", /^\/artifact name:Mjollnir(?! about)/],
  ["how do you kill death", /^\/monster name:Death/],
  ["can a rock mole dig", /^\/monster .*has:tunnels/],
  ["I'm turning into a werewolf", /^\/guide topic:"Curing lycanthropy"/],
  ["what's the orange D", /^\/monster name:"orange D"/],
  ["what's this & thing", /^\/monster name:"?&/],
  ["what is the ' symbol", /^\/monster name:"?'/],
  ["can a leprechaun teleport", /^\/monster .*has:teleports/],
  ["can a lich see me if I'm invisible", /^\/monster .*has:"sees invisible"/],
  ["can you stone a stone golem", /^\/monster .*resists:petrification/],
  ["can a soldier ant be tamed", /^\/guide topic:"Taming with magic"/],
  ["which monsters steal", /^\/which has:theft/],
  ["f - a blessed +1 elven dagger (weapon in hand)", /^\/item name:"elven dagger"/],
  ["d  a dog or other canine (tame little dog called Idefix)", /^\/monster name:"little dog"/],
  ["For you, esteemed sir; only 133 zorkmids for this scroll labeled ZELGO MER.", /^\/price identify/],
])("%s", async (question, command) => {
  expect((await ask(question)).command).toMatch(command);
});

test.each([
  ["I prayed 1500 turns ago and kicked a sink, can I pray", "kicked a sink"],
  ["can I eat a jackal corpse from my ice box", "ice box"],
  ["can I eat a floating eye if I am blind", "blind"],
  ["can I eat a jackal, I am a monk", "monk"],
  ["can I sacrifice a troll while levitating", "levitating"],
])("%s gets no verdict", async (question, fact) => {
  const { ok, line } = await ask(question);
  expect([ok, line]).toEqual([false, expect.stringMatching(new RegExp(`^Not taken into account: "[^"]*${fact}`))]);
});

test.each([
  ["does a minotaur ignore Elbereth", /^Yes, minotaurs ignore it/],
  ["do jackals ignore Elbereth", /^No, jackals fear it/],
  ["does a werewolf ignore Elbereth", /^Yes in human form; no in animal form/],
  ["does fire hurt a red dragon", /^A red dragon resists fire/],
  ["can liches be poisoned", /^A lich resists poison/],
  ["can I genocide a lich", /^Yes, a lich can be genocided/],
  ["is a jackal undead", /^No, a jackal is not undead/],
  ["does silver hurt werewolves", /^Yes, a werewolf is seared by silver/],
  ["what is the purple h", /dwarf ruler.*mind flayer/],
])("%s is answered the right way round", async (question, line) => {
  expect((await ask(question)).line).toMatch(line);
});

test.each(["which monsters can't fly", "what monsters never swim"])("%s does not list the others", async (question) => {
  expect((await ask(question)).command ?? "").not.toMatch(/^\/which/);
});

test.each(["what happens if I drink from a pool", "does being invisible change prices"])(
  "%s is not answered by a topic that is only near",
  async (question) => {
    expect((await ask(question)).ok).toBe(false);
  },
);

test("a number is not taken for part of a game's name, nor a game's name for a number", async () => {
  expect((await ask("searched 50 times at -4 luck, chance that I missed a door")).command).toMatch(
    /^\/search .*luck:-4/,
  );
  expect((await ask("in 3.6.7 can I eat a jackal, I have 7 left")).line).toMatch(/^Not taken into account/);
});

test("a status line alone is read and not saved, and beside a question it is the hero", async () => {
  expect((await ask(STATUS)).text).toMatch(/not saved.*level 5 lawful Valkyrie/is);
  expect((await ask(`${STATUS} prayed 400 turns ago, can I pray`)).line).toMatch(/4 HP.* major trouble/);
});

test("a game in the question that is not the option's is refused", async () => {
  expect((await ask("how fast is a jackal in slashem", "game:3.6.7")).error).toMatch(/SLASH'EM.*3\.6\.7/);
});
