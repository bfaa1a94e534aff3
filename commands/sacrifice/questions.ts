import type { Asked, Listener } from "../../src/ask/listen.ts";
import { allOf, denies, either, examplesOf, firstOf, oneOf } from "../../src/ask/listen.ts";
import { heardAltar } from "../../src/command/options/altar.ts";
import { heardAge } from "../../src/command/options/corpse.ts";
import * as hero from "../../src/command/options/hero.ts";

const OFFERING = /\bsac(s|c?ed|c?ing|k(ed|ing)|r[ia]f\w*)?\b|\boffer(ed|ing)?\b(?!.*\b(me|zorkmids?|zm|gold)\b)/;

const CLASS_WORD = /\b(amulet|ring|wand|potion|scroll|spellbook|weapon|armou?r|gem|gold)s?\b/;

/** A second gift comes after one. */
const giftsBefore: Listener = ({ rest }) => {
  const wanted =
    /\b(?:for|of|get|getting|until|till|before) (?:an?|my|the) (second|third|fourth) (?:gift|artifact)/.exec(rest)?.[1];
  return wanted === undefined ? undefined : ["second", "third", "fourth"].indexOf(wanted) + 1;
};

/** What is said alike of one offering and of many. */
export const offeringListeners = {
  gifts: firstOf((heard) => hero.gifts.spec.listener?.(heard), giftsBefore),
};

export const asked: Asked = {
  examples: examplesOf(`
    what happens if I sacrifice a <monster>
    can I sacrifice a <monster>
    is it safe to offer a <monster> corpse
    should I sacrifice this <monster> as a lawful <race> <role>
    sacrifice difficulty 10 as a chaotic
    what does offering something of difficulty 5 do
    chance of a gift from a <monster> corpse
    odds of an artifact gift from a sacrifice
    what is the first sacrifice gift for a <role>
    which gift does a <role> get
    gift chance with luck 3 at level 8
    chance of a second gift with 1 gift and 3 artifacts
    how much luck do I get from sacrificing a <monster>
    can I offer a unicorn on my altar
    sacrificing a cross-aligned unicorn
    what if I sacrifice my dead pet
    what happens if I sacrifice my own race
    chance to convert an altar
    odds of converting a chaotic altar at level 7
    sacrificing a <monster> on a neutral altar
    will a <monster> mollify my angry god
    my god's anger is 2, will a <monster> calm him down
    will offering a <monster> reduce my prayer timeout of 400
    can I offer a <monster> corpse that is 60 turns old
    sacrifice at Moloch's altar in Gehennom
    can I get a gift from a <monster> on a cracked altar
    <monster> on the altar
    offering a <monster> with bare hands and no gloves
    offering a <monster> while blind in a temple
  `),
  needs: [
    either(OFFERING, /\bgifts?\b|convert\w* .*altar|altar conversion|<monster>.* altar/),
    either(
      /<monster>|difficulty|unicorn|\bpet\b|\bcat\b|corpse|own race/,
      /chance|odds|likely|what happens|(should|can) i .*altar/,
      /\bgift\b.*<role>|<role>.*\bgift\b/,
    ),
    ({ items, rest }) =>
      items.every(({ row }) => row.class === "food" || /luck|gloves|statue|figurine/.test(row.name)) &&
      !CLASS_WORD.test(rest),
  ],
  hears: {
    ...offeringListeners,
    altar: heardAltar,
    place: oneOf({ gehennom: /gehennom|\bhell\b|\bvalley\b/, astral: /astral|high altar/, sanctum: /sanctum/ }),
    age: heardAge,
    status: allOf({
      pet: /\bpet\b|\btame\b|\bmy (dead )?(<monster>(?! corpse| character)|cat)/,
      blind: /\bblind/,
      hallucinating: /hallu|tripping/,
      "bare-handed": either(/bare.?hand/, denies(/gloves/)),
      priest: /\btemple\b/,
      cracked: /\b(cracked|fractured)\b/,
      abused: /\babused?\b/,
      weaponless: /\bweaponless\b/,
      "quest-done": /\b(finished|completed) (the|my) quest\b/,
    }),
  },
  verdict: {
    ignores:
      "half partly eaten human coaligned luckstone blessed uncursed cursed alignment record anger fresh kill die cat tame gloves hallucinating astral sanctum hell valley max cracked fractured abused weaponless sitting",
  },
};
