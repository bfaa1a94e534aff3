import { expect, test } from "vitest";
import { GAMES, gameById } from "../../src/games/games.ts";
import { answer } from "../../src/index.ts";
import { readItem } from "../../src/names/item-text.ts";
import { readMonster } from "../../src/names/monster-text.ts";
import { monsterName } from "../../src/names/things.ts";

const summary = ({ name, parts }) => [name, ...parts.map(({ kind, value }) => `${kind}=${value}`)].join("|");

test.each([
  [
    "5.0.0",
    "f - 2 blessed very rusty +1 daggers named Bob (in quiver)",
    "daggers|count=2|buc=blessed|erosion=very rusty|plus=+1|name=Bob|worn=(in quiver)",
  ],
  ["5.0.0", "a wand of death (1:-1) (unpaid, 667 zorkmids)", "wand of death|charges=-1|price=(unpaid, 667 zorkmids)"],
  ["5.0.0", "3 potions of unholy water", "potions of water|count=3|buc=cursed"],
  ["5.0.0", "a partly eaten large dog corpse", "corpse|eaten=partly eaten|monster=large dog"],
  ["5.0.0", "a historic statue of a gnome lord", "statue|state=historic|monster=gnome lord"],
  ["5.0.0", "a tin of soup made from newt meat", "tin|monster=newt"],
  ["5.0.0", "a tin of spinach", "tin|state=spinach"],
  ["5.0.0", "a small glob of gray ooze", "glob of gray ooze|state=small"],
  ["5.0.0", "an uncursed large box containing 3 items", "large box|buc=uncursed|state=containing 3 items"],
  ["5.0.0", "? a scroll (a scroll labeled KIRJE)", "scroll labeled KIRJE"],
  ["5.0.0", "You see here a +0 pair of speed boots.", "speed boots|plus=+0"],
  [
    "evilhack",
    "c - ) a superior mithril long sword (weapon in hand)",
    "long sword|state=superior|material=mithril|worn=(weapon in hand)",
  ],
  ["evilhack", "a silver dragon egg", "egg|monster=silver dragon"],
  ["dnethack", "a small buckler {30}", "buckler|state=small"],
  ["dnethack", "blessed corpse", "corpse|monster=blessed"],
  ["5.0.0", "cursed -1 Excalibur", "Excalibur|buc=cursed|plus=-1"],
  ["unnethack", "a [blessed] [+2] dagger", "dagger|buc=blessed|plus=+2"],
])("%s prints the item %s", (game, text, wanted) => {
  expect(summary(readItem(text, gameById(game).tables))).toBe(wanted);
});

test.each([
  [
    "d a dog or other canine (tame little dog called Rex, leashed to you) [seen: telepathy]",
    "little dog|tame=tame|name=called Rex|state=leashed to you",
  ],
  ["@ a human or elf (peaceful Asidonhopo)", "shopkeeper|state=peaceful|name=Asidonhopo"],
  ["renegade Angel of Tyr", "Angel|state=renegade|state=of Tyr"],
  ["high priestess of Odin", "high cleric|state=of Odin"],
  ["guardian naga", "guardian naga"],
  ["tame werewolf (animal)", "werewolf (animal)|tame=tame"],
  ["% a piece of food (a troll corpse)", "troll"],
  ["e - 2 uncursed partly eaten lichen corpses", "lichen|count=2|buc=uncursed|eaten=partly eaten"],
  ["a cockatrice corpse (wielded)", "cockatrice|worn=(wielded)"],
  ["Medusa's corpse", "Medusa"],
  ["a statue of a troll", "troll|likeness=statue"],
  ["tail of a peaceful long worm", "long worm|state=peaceful"],
])("the monster %s", (text, wanted) => {
  expect(summary(readMonster(text, gameById("5.0.0").tables))).toBe(wanted);
});

test.each(GAMES.filter(({ hasOwnTables }) => hasOwnTables))(
  "$id: no name loses a word to the readers",
  ({ tables }) => {
    const items = tables.items().map(({ name }) => name);
    const monsters = tables.monsters().map(monsterName);
    expect(items.filter((name) => readItem(`a - 2 cursed ${name} (in quiver)`, tables).name !== name)).toEqual([]);
    expect(
      monsters.filter((name) => readMonster(`x a thing (peaceful ${name}, asleep)`, tables).name !== name),
    ).toEqual([]);
  },
);

test.each([
  ["/item a rusty +3 long sword", /Not taken into account: rusty, \+3\./],
  ["/wish +3 dagger enchantment:1", /Used enchantment:1, not the "\+3" in the name/],
  ["/wish blessed cursed dagger", /cannot be both "blessed" and "cursed"/],
  ["/wish figurine of Medusa", /Don't.*random monster.*unique/],
  ["/wish figurine of a werewolf game:3.6.7", /Don't.*human/],
  ["/wish tin of a wraith", /Don't.*no meat/],
  ["/wish cursed dagger luck:-1", /You get it, cursed/],
  ["/wish dagger named Excalibur", /Wishing for blessed \+2 dagger\n.*named Excalibur/s],
  ["/ask wish for a blessed figurine of an Archon", /figurine of Archon/],
  ["/eat partly eaten newt corpse", /Not taken into account: partly eaten/],
  ["/eat an old newt corpse", /age:.*food poisoning/],
  ["/eat tin of newt meat", /a tin is not a corpse/],
  ["/sacrifice statue of a troll", /a statue is not a corpse/],
  ["/ask can I sacrifice a statue of a troll", /a statue is not a corpse/],
  ["/sacrifice an old troll corpse", /add age/],
  ["/sacrifice tame kitten status:none", /Used status:none, not the "tame"/],
  ["/altar monster:partly eaten troll", /add eaten/],
  ["/monster red d", /shown as red d.*hell hound/s],
  ["/monster blue E", /^Water elemental/],
  ["/sacrifice red d", /could be .*fox/],
  ["/price quote a partly eaten food ration", /lowers an item's price/],
])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});

test("words heaped on a name are refused, not searched without end", async () => {
  expect((await answer(`/monster ${"old ".repeat(13)}newt${" corpse".repeat(19)}`)).ok).toBe(false);
});
