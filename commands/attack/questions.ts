import type { Asked, Listener } from "../../src/ask/listen.ts";
import { allOf, besideNames, either, examplesOf, firstOf, not, numberBy, oneOf, when } from "../../src/ask/listen.ts";
import type { Mentions } from "../../src/ask/mentions.ts";
import { AGGRAVATE } from "../../src/command/options/aggravate.ts";
import { heardDexterity, heardStrength } from "../../src/command/options/attributes.ts";
import { FOE_WORDS, isHerosFigure, targetListeners } from "./foe-listeners.ts";

const BARE = /\b(bare.?hand\w*|unarmed|punch\w*|martial arts|fists?)\b/;
const TWO = /\b((two|2).?weapon\w*|dual.?wield\w*|off.?hand)\b/;
const RIVALS = /\b(better|best|worse|compared?)\b|<(item|artifact)> (or|vs\.?|versus) (\S+ ){0,3}<(item|artifact)>/;
const AFAR = /\b(throw\w*|thrown|shoot\w*|firing|volleys?|multishot|zap\w*|cast\w*|arrows?|bolts?|darts?)\b|\bi fire\b/;
const AT_ME = /\b(hits?|hitting|kills?|hurts?|damage (to|on)|do to|deal to) me\b/;

/** In the order in which they were named. */
function weapons({ items, artifacts, full }: Mentions): string[] {
  const named = [...artifacts, ...items.filter(({ row }) => row.skill)].map(({ phrase }) => phrase);
  named.sort((a, b) => full.indexOf(a.toLowerCase()) - full.indexOf(b.toLowerCase()));
  return TWO.test(full) ? named.map((phrase) => phrase.replace(/^2 /, "")) : named;
}

/** With only one kind named, the other hand holds an ordinary one of that kind. */
function offhand(heard: Mentions): string | undefined {
  const [first, second] = weapons(heard);
  return TWO.test(heard.rest) ? (second ?? heard.artifacts[0]?.row.base ?? first) : undefined;
}

const has = (what: string): RegExp => new RegExp(`\\b(with|have|got|wearing|in|and|,) (an? |my )?(${what})`);
const RESISTED = ["fire", "cold", "shock", "acid", "poison"];

const ringOf =
  (name: string): Listener =>
  ({ items }) => {
    const [ring, ...others] = items.filter(({ row }) => row.name === name);
    const bonus = others.length ? undefined : /^\D*?([+-]\d+)/.exec(ring?.phrase ?? "")?.[1];
    return bonus === undefined ? undefined : Number(bonus);
  };

const skill = oneOf({
  "grand master": besideNames(/\bgrand ?master\b/),
  ...Object.fromEntries(
    ["master", "expert", "skilled", "basic", "unskilled", "restricted"].map((rank) => [
      rank,
      besideNames(new RegExp(`\\b${rank}\\b(?! of\\b)`)),
    ]),
  ),
});

/** What is said alike of a blow and of a missile. */
export const combatListeners: Readonly<Record<string, Listener>> = {
  skill,
  strength: heardStrength,
  dexterity: heardDexterity,
  ...targetListeners,
  accuracy: firstOf(ringOf("ring of increase accuracy"), numberBy("accuracy")),
  "damage-bonus": ringOf("ring of increase damage"),
  "monster-status": allOf({
    asleep: /\b(asleep|sleeping|snoozing|napping|dozing)\b/,
    paralyzed: /(?<!(?:get|be|am|i'm) )\bparaly[sz]ed\b/,
    fleeing: /\b(fleeing|scared|running away)\b/,
    stunned: /(?<!(?:get|be|am|i'm|while) )\bstunned\b/,
  }),
};

export const asked: Asked = {
  examples: examplesOf(`
    chance to hit a <monster>
    what is my chance to hit a <monster> with a <item>
    odds of hitting a <monster> at level 8 with a +1 <item>
    to-hit against a <monster> with <artifact>
    how much damage do I do to a <monster> with a <item>
    how much damage does <artifact> do to a <monster>
    average melee damage against a <monster> with <artifact>
    damage per hit on a <monster>, skilled with a <item>
    how many hits to kill a <monster>
    how many swings does it take to kill a <monster> with my <item>
    can I one-shot a <monster> with <artifact>
    chance to kill a <monster> in one hit
    how often will I connect on a <monster> with my <item>
    odds to land a punch on a <monster> as a <role>
    how hard do I hit a <monster> with a <item>
    why do I keep missing a <monster>
    why do I miss the <monster> so often with my <item>, luck -2
    why can't I hurt this <monster> with my <item>
    is <artifact> or <artifact> better against a <monster>
    <item> vs <item> against a <monster>
    which weapon does more damage to a <monster>, <artifact> or a <item>
    twoweaponing <artifact> and a <item> offhand against a <monster>
    two weapon damage vs a <monster>
    bare-handed damage against a <monster> as a <role>
    chance to hit a sleeping <monster> with a <item>
    backstab damage on a fleeing <monster>
    expert in <item>, strength 18, dex 16, will I hit a <monster>
  `),
  needs: [
    /<monster>/,
    either(
      /\b(chance|odds|likely|often)\b.*\b(to hit|of hitting|i hit|(to|i) (connect|land))\b|to-hit|\bi (keep |always )?miss|\bswings\b|backstab|one.?shot/,
      /\b(hits|blows) (\w+ ){0,4}to kill|\bin (1|one) (hit|blow)|\bdamage (\w+ ){0,2}i (do|deal)|\bmy (\w+ )?damage/,
      (heard) =>
        (weapons(heard).length > 0 || BARE.test(heard.rest) || TWO.test(heard.rest)) &&
        (/\b(damage|dmg|hit|hurt)\b/.test(heard.full) || (RIVALS.test(heard.rest) && weapons(heard).length > 1)),
    ),
    not(AT_ME),
    not((heard) => AFAR.test(heard.text)),
  ],
  hears: {
    weapon: (heard) => weapons(heard)[0] ?? (BARE.test(heard.rest) ? "none" : undefined),
    offhand,
    "offhand-skill": when(offhand, skill),
    "two-weapon-skill": when(offhand, skill),
    versus: (heard) => (!TWO.test(heard.rest) && RIVALS.test(heard.rest) ? weapons(heard)[1] : undefined),
    ...combatListeners,
    status: allOf({
      ...Object.fromEntries(RESISTED.map((word) => [word, has(`${word} res`)])),
      ...Object.fromEntries(["burdened", "stressed", "strained"].map((word) => [word, new RegExp(`\\b${word}\\b`)])),
      trapped:
        /(?<!<monster> (is )?)\b((stuck|caught|trapped) in|(i'?m|i am|while) in) (an? |the )?(\w+ )?(pit|web|trap|<item>)/,
      aggravate: AGGRAVATE,
      "free-action": /\bfree action\b/,
      reflection: has("reflection"),
      "body-armor": has("body armou?r"),
      gloves: has("gloves"),
      shield: has("shield"),
    }),
  },
  verdict: {
    ignores: `${FOE_WORDS} stuck caught trapped pit web trap drop melee weapon wield wielding wearing swing blow avg average dmg miss kill sitting punching snoozing napping dozing`,
    ignoresToken: (token, before) =>
      isHerosFigure(token, before) ||
      (/^ring of increase (damage|accuracy)$/.test(token.text) && /^[+-]\d/.test(before)),
  },
};
