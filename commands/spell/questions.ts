import type { Asked, Condition } from "../../src/ask/listen.ts";
import {
  allOf,
  either,
  examplesOf,
  firstOf,
  isDoneByAnother,
  looseBeatitude,
  not,
  number,
  numberBy,
  oneOf,
} from "../../src/ask/listen.ts";
import type { Token } from "../../src/ask/scanner.ts";
import {
  BOOK,
  heardArmor,
  heardBook,
  heardSpell,
  heardStaff,
  isBareName,
  isBookLevel,
  readerLevel,
} from "./listeners.ts";

const wis = numberBy("wis|wisdom");
const CONFUSED = /\bconfus(ed|ion)\b/;
const CASTING = /\b(mis)?cast(s|ing)?\b|\bspellcasting\b/;
const READING = /\b(read|reading|study|studying|memori[sz]e|learn|learning)\b/;
const isAboutReading: Condition = ({ text }) =>
  !CASTING.test(text) && (BOOK.test(text) || (READING.test(text) && !/\bscrolls?\b/.test(text)));

/** With nothing told of the caster, an assumed one's odds do not explain a failure. */
const ASKS_WHY = /\b(why|how come)\b|\b(keeps?|always) (on )?(fail|miscast|fizzl)/;

const isSpellName = (token: Token): boolean => isBareName(token) || token.text.startsWith("spellbook of ");

export const askedToCast: Asked = {
  examples: examplesOf(`
    chance to cast <item>
    what is my failure rate for <item>
    fail rate of force bolt at level 4
    can I cast <item> as a <role>
    can a <role> cast identify with wis 14
    odds of casting remove curse in <item>
    how often will my healing spell fail
    spell failure for <item> wearing <item> and <item>
    how much does <item> hurt my chance of casting sleep
    does a robe help me cast <item>
    success chance of the <item> spell at basic skill
    expert in attack spells, what fail percent on <item>
    unskilled <role> with int 12 casting <item>
    is 20 pw enough to cast <item>
    do I have enough energy for the <item> spell
    how much energy and hunger does casting <item> cost
    casting <item> while carrying the Amulet of Yendor
    will casting <item> work while confused
    how reliable is my <item> spell with <item> on
    what should I take off to cast <item>
    will I miscast <item> wielding a quarterstaff
    how likely is <item> to fizzle at xl 9
    will <item> screw up my <item> spell
    odds that <item> works with <item> on
    how hungry does casting <item> make me
    can I get <item> down to 0% fail
  `),
  needs: [
    heardSpell,
    either(
      CASTING,
      /\bspell\b|\bfail|fizzle|\b(pw|mana)\b|success (rate|chance)/,
      /\b(odds|chances?|likely)\b.*\b(works?|succeeds?|goes off)\b/,
    ),
    not(isAboutReading),
    either(not(ASKS_WHY), /\d/, heardArmor),
    not(isDoneByAnother("casts?")),
    not(/\b(wands?|scrolls?|potions?|zap\w*|writ\w+|damage)\b|(on|against) (an? |the )?<monster>/),
  ],
  hears: {
    spell: heardSpell,
    wis,
    skill: oneOf({
      restricted: /\brestricted\b/,
      unskilled: either(/\b(unskilled|untrained)\b/, ({ denied }) => /^skill\b/.test(denied)),
      expert: /\bexpert\b/,
      skilled: /\bskilled\b/,
      basic: /\bbasic\b/,
    }),
    wearing: heardArmor,
    weapon: heardStaff,
    pw: numberBy("pw|power|energy|mana|mp"),
    status: allOf({ confused: CONFUSED, amulet: /\bamulet of yendor|\bthe amulet\b(?! of)|\baoy\b/ }),
  },
  verdict: {
    verb: "cast",
    ignores: `attack healing divination enchantment clerical escape matter protection body school spell learn know
      wear armor put wield hold carry nutrition mana power left percent menu mess penalty
      experience exp hungry hunger nutrition drain burn screw ruin wreck interfere affect stop reliable successful succeed mithril coat
      metal heavy suit helmet equip remove stat low high magic point maxed train trained rank combat fight`,
    ignoresToken: isSpellName,
  },
};

export const askedToRead: Asked = {
  examples: examplesOf(`
    is it safe to read a <item>
    can I read this spellbook of sleep
    should I read a <item> at level 3
    chance to learn <item> from its book
    odds of learning <item> with int 14
    chance to fail reading a <item>
    will a <item> backfire if I read it
    can reading a <item> kill me at 15 hp
    will the book of <item> explode
    what happens if I read a cursed <item>
    is a blessed <item> safe to read with int 8
    what level do I need to read a <item> safely
    how long am I paralyzed if I fail to read <item>
    how many turns does it take to study a <item>
    do lenses help me read a <item>
    reading a <item> while confused
    found an uncursed <item>, is it too hard for a <role>
    how risky is studying the <item> book at xl 6
    is it a bad idea to read my <item> now
    will I lose the book if I try to memorize <item>
    try the <item> now or wait, with int 15
    read a dull <item> with wis 10
    reading a <item> with 2 charges, gloves and magic resistance
    can I read a level 4 spellbook at xl 7
    is a level 6 book safe for a level 9 <role> with int 17
    chance to fail reading a level 2 spellbook
    by its price the spellbook is level 3, can I read it
  `),
  needs: [
    heardBook,
    isAboutReading,
    either(
      READING,
      /backfire|explode|blow up|too hard|\bsafe|\brisk|\bfail|\b(try|attempt|open|crack|odds|chances?)\b/,
    ),
    either(BOOK, /\b(learn|stud|memori)|\bspell\b|\bint\b|intelligence/),
    not(/\b(writ\w+|marker|sell)\b/),
    either(not(/\bprice\b/), READING),
  ],
  hears: {
    book: heardBook,
    level: readerLevel,
    buc: looseBeatitude((name) => !/^(lenses|.*(gloves|gauntlets|cloak|mail).*)$/.test(name)),
    wis,
    charges: firstOf(number(/(\d+) charges?\b/), ({ denied }) => (/\bcharges?\b/.test(denied) ? 0 : undefined)),
    status: allOf({
      lenses: /\b(lenses|glasses)\b/,
      confused: CONFUSED,
      gloves: /\b(gloves|gauntlets)\b/,
      dull: /\bdull\b/,
      "poison-resistance": /\bpoison[ -]res/,
      "magic-resistance": /\bmagic[ -]res|\b(mr|gdsm)\b|gr[ae]y dragon scale/,
      "sleep-resistance": /\bsleep[ -]res/,
      "half-physical": /\bhalf[ -]phys/,
    }),
  },
  verdict: {
    verb: "read",
    ignores: `spell spellbook buy bought found pick shop wear die dead blow helpless glasses experience exp fall asleep sleep paralysis
      destroy crumble stat low high point altar identified price succeed successful dangerous hurt damage`,
    ignoresToken: (token, before) => isSpellName(token) || isBookLevel(token, before),
  },
};
