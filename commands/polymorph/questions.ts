import {
  type Asked,
  allOf,
  either,
  examplesOf,
  type Listener,
  not,
  numberBy,
  resisting,
  when,
} from "../../src/ask/listen.ts";
import type { Mention, Mentions } from "../../src/ask/mentions.ts";
import type { Item } from "../../src/tables/rows.ts";

const POLY = /\bpoly(?!morph control)/;
const FIGURES = /\b(chances?|odds|likel\w+|probab\w+|percent\w*|how often|risk\w*|\d+)\b|%/;
const PILING = /\bpoly-? ?pil/;

const targetsIn = ({ items }: Mentions): Mention<Item>[] => items.filter(({ row }) => !/of polymorph/.test(row.name));

export const askedOfSelf: Asked = {
  examples: examplesOf(`
    chance of system shock when I polymorph
    odds that polymorphing kills me
    how likely is system shock with constitution 15
    I have 18 hp and con 12, can a polymorph kill me
    what is the risk of zapping myself with a wand of polymorph
    chance of dying if I polymorph at level 2
    odds of feeling like a new man
    with polymorph control what is the chance I become a <monster>
    how often does a controlled polymorph fail
    chance to polymorph into a <monster> with control
    is it safe to polyself at level 1
    stepping on a polymorph trap with con 9, what are the odds
    probability of losing levels from polymorphing myself
    how likely am I to get a monster form from self polymorph
    chance I shudder for a moment instead of changing form
    level 3 <race> with 14 hp, should I polymorph myself
    odds of an uncontrolled polymorph going wrong
    con 16 and 25 hit points, what is my chance to survive a polymorph
    chance that my ring of polymorph gives me system shock
    what percent of polymorphs make me a new man
  `),
  needs: [
    either(/\bpoly/, /system shock|new (wo)?man/),
    FIGURES,
    either(
      /\b(myself|self|polyself|xl|con|constitution|control\w*|uncontrolled)\b|system shock|new (wo)?man/,
      /\b(i|me) (\w+ ){0,2}?poly|\bpoly\w* (\w+ ){0,2}?me\b|poly\w* trap/,
    ),
    not(PILING),
    not(/\bpets?\b|\b(at|on|my|poly\w*) (an? |the |that )?<monster>|\bpoly\w* (my |an? |the |some |\d+ )(\S+ )?<item>/),
  ],
  hears: {
    constitution: numberBy("con|co|constitution"),
    into: when(/\bcontrol|\bpc\b/, ({ monsters }) => monsters[0]?.row.name),
    status: allOf({
      unchanging: /\bunchanging/,
      "magic-resistance": resisting("magic"),
      "polymorph-control": /\b(with|have|got|and) (a ring of )?poly\w* control/,
    }),
  },
  verdict: {
    ignores:
      "zap wand spell ring trap system shock die kill myself self form con constitution hp hitpoints health xl lvl control poly polyself suicide wearing",
    ignoresToken: ({ text }) =>
      /^((wand|spellbook|ring|potion) of polymorph|amulet of unchanging|elf|gnome|dwarf|orc|human)$/.test(text),
  },
};

const HOPING =
  /\b(into|to|for|get|gets|getting|becomes?|becoming|make|makes|making|gives?|yields?|want|odds of|chances? of)( me)?( an?| the| some| one)?( blessed)? $/;

/** What is hoped for follows a word such as "into"; the other item is the one on the floor. */
function rolesIn(heard: Mentions): { floor?: Mention<Item>; want?: Mention<Item> } {
  const targets = targetsIn(heard);
  const isHoped = ({ row }: Mention<Item>): boolean => {
    const before = heard.tokens.slice(
      0,
      heard.tokens.findIndex(({ text }) => text === row.name),
    );
    return HOPING.test(`${before.map(({ typed }) => typed).join(" ")} `);
  };
  const want = targets.findLast(isHoped) ?? targets[1];
  return { floor: targets.find((target) => target !== want), want };
}

const isStacked = (heard: Mentions): boolean =>
  !/\b(separate\w*|unstacked|different)\b/.test(heard.text) &&
  (/\bstack/.test(heard.text) ||
    ["potion", "scroll"].includes(rolesIn(heard).floor?.row.class ?? "") ||
    /\b(arrow|dart|dagger|bolt|shuriken|ya|candle)$/.test(rolesIn(heard).floor?.row.name ?? ""));

const howMany: Listener = (heard) => {
  const digits =
    /^\d+\b/.exec(rolesIn(heard).floor?.phrase ?? "")?.[0] ??
    /\b(?:stack|pile) of (\d+)|(\d+) (?:separate|unstacked|of them)/.exec(heard.rest)?.slice(1).find(Boolean);
  return digits === undefined ? undefined : Number(digits);
};

export const askedOfPile: Asked = {
  examples: examplesOf(`
    odds of polypiling <item> into <item>
    chance that <item> becomes <item> when polymorphed
    if I polypile <item> how likely is <item>
    zapping polymorph at <item> on the floor, chance of <item>
    chance of losing <item> when I polypile it
    how often does <item> shudder in a polypile
    chance of a golem from polypiling 10 <item>
    polypile a stack of 6 <item>, what are the odds
    what are my chances of getting <item> from polymorphing <item>
    probability that a blessed <item> survives a polypile
    polymorphing 8 <item> hoping for <item>
    how likely is <item> to turn into <item> with a wand of polymorph
    odds that polymorph destroys my <item>
    what is a cursed <item> likely to become in a polypile
    risk of a golem if I polypile 20 <item> with luck 5
    chance of <item> out of a polypiled <item>
    I zap polymorph down at <item>, odds it changes
    how likely am I to lose part of a stack of <item> to polymorph
    polypiling 4 blessed <item>, chance of <item>
    poly piling <item> for <item>, what percent
  `),
  needs: [
    either(POLY, PILING),
    FIGURES,
    (heard) => rolesIn(heard).floor,
    not(/<monster>|\b(myself|polyself|system shock|wearing|dip\w*|writ\w+)\b/),
  ],
  hears: {
    item: (heard) => rolesIn(heard).floor?.row.name,
    want: (heard) => rolesIn(heard).want?.row.name,
    buc: (heard) => /\b(blessed|uncursed|cursed)\b/.exec(rolesIn(heard).floor?.phrase ?? "")?.[1],
    count: when(isStacked, howMany),
    stacks: when(not(isStacked), howMany),
  },
};
