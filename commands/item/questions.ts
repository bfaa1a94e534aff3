import type { Asked } from "../../src/ask/listen.ts";
import { either, examplesOf, firstOf, not, oneOf } from "../../src/ask/listen.ts";
import type { Mentions } from "../../src/ask/mentions.ts";
import { SEEKS_AN_ITEM } from "../../src/ask/subjects.ts";
import { itemNames } from "../../src/names/things.ts";
import { isShopLine } from "../price/shop-line.ts";
import { heardSpell } from "../spell/listeners.ts";
import { hasMonster } from "./card.ts";
import { knownPart, knownText } from "./known.ts";

/** As the inventory lists it: "f - a blessed +1 dagger (weapon in hand)". */
const INVENTORY_LINE =
  /^[a-zA-Z$] - \S|\((being worn|weapon in|wielded|on (left|right) |in quiver|alternate weapon|lit\))/;

const isPasted = ({ original, monsters, items, looks, artifacts }: Mentions): boolean =>
  INVENTORY_LINE.test(original) &&
  !original.includes("?") &&
  items.length + looks.length + artifacts.length + monsters.length > 0 &&
  !isShopLine(original);

const stateOfUse = oneOf({
  confused: /\bconfus(ed|ion)\b(?<!of confusion)/,
  cursed: /\bcursed\b/,
  blessed: /\bblessed\b/,
});

const figure = oneOf({
  weight: /\b(heavy|weighs?|weight)\b/,
  price: /base (price|cost)/,
  spell: /\b(how much (energy|pw|mana|power)(?!.* (give|restore))|spell level|level (spell|is)|school)\b/,
  damage: /how much (damage|dmg)|<item> (damage|dmg)(\W*$| vs| against)|damage of/,
  armor: /\b(ac|mc|armou?r class|magic cancellation)\b/,
  material: /made (out )?of|material/,
  nutrition: /nutrition/,
  appearance: /looks? like|appearance/,
  tell: /how (do|can|to) (i |you )?(identify|id|tell|recogni[sz]e)/,
});

const hasItsOwnCommand = ({ items }: Mentions): boolean =>
  /lightsaber|crystal ball|of hallucination/.test(items[0]?.row.name ?? "");

/** A spell's cost heads the card of its book. With anything more, the question is one of casting. */
function costOfSpell(heard: Mentions): Record<string, string> | undefined {
  const { rest } = heard;
  const isAsked = /\bhow (much|many) (pw|mana|energy|power)\b.*\b(cost|take|use|need|cast|for)/.test(rest);
  const spell =
    isAsked && !/\d|hung|nutrition|amulet|chance|odds|fail|potion|saber/.test(heard.text) && heardSpell(heard);
  return spell ? { name: `spellbook of ${spell}`, about: "spell" } : undefined;
}

export const asked: Asked = {
  examples: examplesOf(`
    <item>
    <look>
    what is a <item>
    what does a <item> do
    what is a <item> for
    tell me about <item>
    <item> stats
    <item> damage vs large monsters
    <item> weight
    is a <item> any good
    how does a <item> work
    how do I use a <item>
    what does a blessed <item> do
    what does a cursed <item> do
    what does unholy <item> do
    is unholy <item> dangerous
    what happens if I read a <item> while confused
    what happens if I drink a <item>
    what happens if I zap a <item>
    what happens if I put on a <item>
    what happens when I apply a <item>
    what does wearing a <item> give
    is it safe to wear a <item>
    is a <item> dangerous
    is it safe to eat a <item>
    does a <item> give resistance
    how do I identify a <item>
    how can I tell a <item>
    why wear a <item>
    what is the point of a <item>
    does a <item> make me hungry
    does a <item> stop anything
    is a <item> worth keeping
    can I recharge a <item>
    does a blessed <item> work on everything
    what does <item> do to monsters
    how heavy is a <item>
    what does a <item> weigh
    how much damage does a <item> do
    what AC does a <item> give
    magic cancellation of a <item>
    what is a <item> made of
    how much nutrition is in a <item>
    what is the base price of a <item>
    what does a <item> look like unidentified
    what level spell is <item>
    how much energy does <item> cost
    what school is <item>
    what skill does a <item> use
    is a <item> two-handed
    how many charges does a <item> have
    how long does a <item> last
    what could a <look> be
    what is a <look>
    I found a <look>, which item is it
  `),
  needs: [
    not(/\bwish(ing)? for\b|\bdisarm|\b(break|snap)(p?ing)? (an? |my |the |this )?wand\b/),
    /<item>|<look>/,
    not(SEEKS_AN_ITEM),
    either(not(hasItsOwnCommand), (heard) => /weight|price|material|tell/.test(String(figure(heard)))),
  ],
  form: (heard) => (isPasted(heard) ? { name: heard.original } : costOfSpell(heard)),
  hears: {
    name: (heard) => {
      const { items, looks, rest } = heard;
      const [first] = items;
      if (!first) return looks[0]?.phrase;
      // "Finger of death" is also a wand's or a potion's name, but only a spell costs energy.
      const book =
        /\b(spell|cast\w*|energy|pw|mana|school)\b/.test(rest) &&
        first.row.name.replace(/^(wand|scroll|potion|ring) of/, "spellbook of");
      if (book && book !== first.row.name && itemNames(heard.game.tables).exactly(book).length) return book;
      return /holy/.test(first.phrase)
        ? first.phrase.replace(/.*?((un)?holy).*/, "$1 water")
        : first.phrase.replace(/\b(blessed|uncursed|cursed) /, "");
    },
    monster: ({ items: [first], monsters }) => (first && hasMonster(first.row) ? monsters[0]?.row.name : undefined),
    about: firstOf(figure, ({ rest, ...heard }) => stateOfUse({ ...heard, rest, text: rest })),
  },
  says: ({ items, game }) => knownText(knownPart(items[0]?.row.name ?? "", game)),
};
