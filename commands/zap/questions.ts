import type { Asked, Listener } from "../../src/ask/listen.ts";
import { allOf, examplesOf, firstOf, looseBeatitude, not, number, numberBy, oneOf } from "../../src/ask/listen.ts";
import type { Mentions } from "../../src/ask/mentions.ts";
import { AGGRAVATE } from "../../src/command/options/aggravate.ts";
import { EFFECTS } from "../../src/mechanics/zap/effects.ts";
import type { Source } from "../../src/mechanics/zap/rules.ts";
import { FOE_WORDS, isHerosFigure, targetListeners } from "../attack/foe-listeners.ts";
import { bareName, sourceOf } from "./sources.ts";

const spoken = (source: Source, text: string): string | undefined =>
  Object.keys(EFFECTS[source])
    .sort((a, b) => b.length - a.length)
    .find((name) => text.includes(name));

/** A bare "sleep" or "magic missile" is a spell if it is cast, and a wand if it is zapped. */
function magicIn({ items, tokens, text }: Mentions): { source: Source; name: string } | undefined {
  const words = tokens.flatMap(({ kind, typed }) => (kind === "monster" ? [] : typed)).join(" ");
  const casts = /\b(cast\w*|spells?)\b/.test(words) && !/\bwand/.test(words);
  const item = items.find(({ row }) => sourceOf(row))?.row;
  const own = item && sourceOf(item);
  if (own && !(casts && spoken("spell", words))) return { source: own, name: bareName(item) };
  if (/\bdeath ray/.test(text) && !casts) return { source: "wand", name: "death" };
  const source = casts
    ? "spell"
    : /\b(wand|zap)/.test(words)
      ? "wand"
      : /\b(scroll|read)/.test(words)
        ? "scroll"
        : "spell";
  const name = spoken(source, words);
  const isAmbiguous = !casts && source === "spell" && !/ |fireball/.test(name ?? "");
  return name && !isAmbiguous ? { source, name } : undefined;
}

const nameOf =
  (source: Source): Listener =>
  (heard) => {
    const magic = magicIn(heard);
    return magic?.source === source ? magic.name : undefined;
  };

export const asked: Asked = {
  examples: examplesOf(`
    how likely is a wand of sleep to stop a <monster>
    odds that <item> works on a <monster>
    chance that a <monster> resists my <item>
    how likely is a death ray to hit a <monster>
    if I zap <item> at a <monster> what are the chances
    how often does <item> work against a <monster>
    will <item> kill a <monster> in one zap
    how much damage does a wand of cold do to a <monster>
    chance that force bolt kills a <monster>
    I cast magic missile at a <monster> at level 14, how much damage
    odds of finger of death killing a <monster>
    what are my odds to tame a <monster> with a scroll of taming
    chance that charm monster tames a <monster>
    if I read <item> beside a <monster>, odds that it is tamed
    how often does a <monster> resist the sleep spell
    chance to put a <monster> to sleep with my wand
    <monster> has 20 hp, will a zap of lightning finish it off
    what are the odds my wand of striking misses a <monster>
    chance of cancelling a <monster> with <item>
    odds I can teleport a <monster> away with <item>
    odds that zapping polymorph at a <monster> works
    casting fireball at expert on a <monster>, chance it dies
    probability that slow monster affects a <monster>
    chance that reading <item> makes a <monster> flee
  `),
  needs: [
    /<monster>/,
    magicIn,
    /\b(chances?|odds|likel\w+|probab\w+|percent\w*|how (often|much|long|reliabl\w+)|damage|one-?shot|finish\w*|cursed|\d+)\b|%/,
    not(
      /\b(myself|self|polypil\w*|engrav\w*|corpse|statue|figurine|(zaps?|zapped|zapping|hits?) (\S+ ){0,5}?at me|zap\w* me)\b/,
    ),
    not(/\b(standing|stand|drop\w*) (on )?(an? |the |my )?<item>|\bpolymorph\w* (in)?to\b|\b(my|a) pet\b/),
    not(/<monster> (has|with|carrying|holding|wielding|zaps|zapped) (an? |the )?<item>/),
  ],
  hears: {
    wand: nameOf("wand"),
    spell: nameOf("spell"),
    scroll: nameOf("scroll"),
    ...targetListeners,
    dexterity: numberBy("dex|dx|dexterity"),
    skill: oneOf({
      unskilled: /\b(unskilled|restricted)\b/,
      basic: /\bbasic\b/,
      skilled: /\bskilled\b/,
      expert: /\bexpert\b/,
    }),
    buc: looseBeatitude((name) => /^(wand|scroll)/.test(name)),
    charges: firstOf(number(/(-?\d+) charges?\b/, /\b\d+ ?: ?(-?\d+)/), ({ full }) =>
      /\bcancell?ed (wand|\w+ wand)/.test(full)
        ? -1
        : /\b(empty|wrest\w*|(no|out of) charges)\b/.test(full)
          ? 0
          : undefined,
    ),
    status: allOf({ mirror: /\bmirror\b/, aggravate: AGGRAVATE }),
  },
  verdict: {
    ignores: `${FOE_WORDS} wand spell spellbook scroll zap ray bolt cast read hit miss resist kill die dead finish shot damage tame flee
      scare asleep charges empty wrest cancelled int intelligence dex dexterity skill school attack enchantment
      hitpoints health water across coming adjacent next hostile corridor room`,
    ignoresToken: (token, before) =>
      token.kind === "item" ? sourceOf(token.row) !== undefined : isHerosFigure(token, before),
  },
};
