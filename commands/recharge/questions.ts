import type { Asked, Listener } from "../../src/ask/listen.ts";
import { allOf, either, examplesOf, firstOf, not, number, numberBy, oneOf, plus, when } from "../../src/ask/listen.ts";
import type { Mentions } from "../../src/ask/mentions.ts";
import type { Token } from "../../src/ask/scanner.ts";

const CHARGING =
  /\bre-?charg|\bcharging\b|\bcharg(e|ed) (an?|my|the|it|this|that|up|<|[+-]\d)|\b(to|i|be|if) charged?\b/;
const PASTED = /\(\s*(\d)\s*:\s*(-?\d+)\s*\)|\b([0-7]):(-?\d+)\b/;

const isTarget = (token: Token): boolean =>
  token.kind === "item" && /^(wand|ring|tool|spellbook)$/.test(token.row.class) && token.text !== "credit card";

const heardItem = ({ tokens, full }: Mentions): string | undefined =>
  tokens.find(isTarget)?.text ??
  (/\bmarker/.test(full) ? "magic marker" : /\bwow\b/.test(full) ? "wand of wishing" : undefined);

const isRing = (heard: Mentions): boolean => Boolean(heardItem(heard)?.startsWith("ring"));

const pasted =
  (place: 0 | 1): Listener =>
  ({ full }) =>
    PASTED.exec(full)?.slice(1).filter(Boolean)[place];

const ORDINALS = [
  "first|1 ?st",
  "second|2 ?nd",
  "third|3 ?rd",
  "fourth|4 ?th",
  "fifth|5 ?th",
  "sixth|6 ?th",
  "seventh|7 ?th",
  "eighth|8 ?th",
].map((word) => new RegExp(`\\b(${word}) (time|recharg|charg)`));

const DONE = "(?:re-?)?charged";
const heardRecharged = firstOf(
  pasted(0),
  // "Can it be recharged 3 times" asks about the third.
  ({ text }) => {
    const times = /\b(?:be|being) recharged (twice|\d(?= times))/.exec(text)?.[1];
    return times && (times === "twice" ? 1 : Math.max(0, Number(times) - 1));
  },
  ({ full }) => (new RegExp(`(never|not|n'?t) (\\w+ ){0,2}${DONE}`).test(full) ? 0 : undefined),
  number(
    new RegExp(`${DONE} (?:\\S+ ){0,3}?x? ?(\\d) (?:times?|x)\\b`),
    /\b(\d) (?:(?:previous|prior|past|earlier) )?recharges\b/,
    new RegExp(`\\b(\\d) (?:times?|x) (?:- )?(?:${DONE}|already|before|so far)`),
    /recharge(?:d x| count(?: is| of)?) (\d)\b/,
  ),
  ({ text }) => {
    const word = /charged.*\b(once|twice|thrice)\b(?! more)|\b(once|twice|thrice)[ -](?:re)?charged/.exec(text);
    return word ? ["once", "twice", "thrice"].indexOf(word[1] ?? word[2] ?? "") + 1 : undefined;
  },
  ({ text }) =>
    ORDINALS.map((pattern, before) => (pattern.test(text) ? before : undefined)).find((n) => n !== undefined),
  when(/\brecharged\b(?<!be recharged)|charg\w+ .*\b(again|twice)\b/, () => 1),
);

/** The blessing that stands before the item, or else any other, which is the scroll's. */
const blessing =
  (isOfItem: boolean): Listener =>
  ({ tokens, denied }) =>
    tokens.find(({ typed }, i) => {
      if (!/^(blessed|uncursed|cursed)$/.test(typed) || denied.includes(typed)) return false;
      const noun = tokens.slice(i + 1).find((next) => !/^([+-]?\d+|[():]|empty)$/.test(next.typed));
      const subject = tokens[i - 1]?.typed === "is" ? tokens[i - 2] : noun;
      return isOfItem === Boolean(subject && (isTarget(subject) || /^(wand|ring|marker)$/.test(subject.typed)));
    })?.typed;

export const asked: Asked = {
  examples: examplesOf(`
    is it safe to recharge my <item>
    can I recharge a <item>
    will my <item> explode if I recharge it
    chance that a <item> blows up when recharged
    my <item> was recharged twice, is another one safe
    odds of a <item> exploding on the third recharge
    should I charge my <item> (2:0) again
    can I charge a +3 <item>
    is it safe to read charging on a +2 <item>
    risk of charging my +5 <item> with a blessed scroll
    how many charges will my <item> have after blessed charging
    how many charges does an uncursed scroll of charging give a <item>
    what does a cursed scroll of charging do to my <item>
    recharging a <item> with 2 charges left
    what do I get if I recharge my marker with 30 charges
    my marker has already been recharged once, can I do it a second time
    can recharging a <item> kill me at 15 hp
    how much damage if my <item> explodes from charging
    recharge a cancelled <item>
    blessed charging on an empty <item>
    how much fuel does charging add to a <item>
    will a <item> survive being recharged 5 times
    charging a <item> with the Platinum Yendorian Express Card
  `),
  needs: [
    CHARGING,
    heardItem,
    not(/crystal ?ball|light ?sab(er|re)|\bwrit(e|ing)\b/),
    either(not(/\bwrest|\bzap|\bbreak|\bengrav|how many (wishes|times)|\bwish for/), /(re)?charg(e|ing) (it|my)\b/),
  ],
  hears: {
    item: heardItem,
    source: blessing(false),
    buc: blessing(true),
    charges: when(
      not(isRing),
      firstOf(
        pasted(1),
        number(/(\d+) (?:charges?|turns|wishes|wish|zaps|uses|left)\b/),
        numberBy("charges|fuel"),
        number(
          /(?:<item>|marker|it|it's) (?:(?:is|at|has|with|down|to|only|still) )+(\d+)\b(?! (?:hp|hit|health|re|prev|prior|max|times|x))/,
        ),
        oneOf({ "-1": /cancell?ed/, 0: /\bempty\b/ }),
      ),
    ),
    enchantment: when(isRing, firstOf(plus, numberBy("enchantment"))),
    recharged: when(not(isRing), heardRecharged),
    hp: firstOf(
      number(
        /(\d+) (?:\/ \d+|\( \d+ \)) (?:hp|hit)/,
        /\bhp (?:: )?(\d+) [/(]/,
        /(\d+) (?:hp|hit ?points|health)\b(?! max)/,
      ),
      numberBy("(?<!max |maximum )(?:hp|hit ?points|health)"),
    ),
    "max-hp": firstOf(
      number(/\d+ [/(] (\d+) (?:\) )?(?:hp|hit)/, /\bhp (?:: )?\d+ [/(] (\d+)/, /(\d+) hp max/),
      numberBy("max(?:imum)? ?(?:hp|hit ?points|health)"),
    ),
    status: allOf({ "half-physical": /half[ -]physical/ }),
  },
  verdict: {
    ignores:
      "scroll charging read wand ring die death destroy lose already uncursed boom risky second third fourth fifth",
    ignoresToken: ({ text }, before) =>
      /^(scroll of charging|.*Express Card|st|nd|rd|th)$/.test(text) ||
      (/^[2-8]$/.test(text) && /^(the|an?|its|recharged)$/.test(before)),
  },
};
