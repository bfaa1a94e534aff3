import type { Asked } from "../../src/ask/listen.ts";
import {
  examplesOf,
  firstOf,
  looseBeatitude,
  monsterName,
  nothing,
  number,
  oneOf,
  plus,
} from "../../src/ask/listen.ts";
import { askedOfPage } from "../../src/ask/page.ts";
import { SKILLS } from "../../src/mechanics/lightsaber/rules.ts";

const SABER = /light ?sab(er|re)|beamsword/;

/** Several colors are compared side by side. */
const onlyColorIn = (text: string): string | undefined =>
  /\b(green|blue|red)\b.* (or|vs|than|and|versus) (an? |the )?(green|blue|red)\b(?! dragon| mold)/.test(text)
    ? undefined
    : /\b(green|blue|red) (light|one)/.exec(text)?.[1];

export const damageAsked: Asked = {
  examples: examplesOf(`
    how much damage does a lightsaber do
    damage of a +3 green lightsaber against large monsters
    which lightsaber is best
    is a red lightsaber better than a blue lightsaber
    how hard does a red double lightsaber hit with both blades
    lightsaber damage vs a <monster>
    +3 double lightsaber with both blades on a <monster>
    does an unlit lightsaber hurt small monsters
    lightsaber damage for an expert <role>
    how much damage does a beamsword do when skilled
    <item> damage
  `),
  needs: [SABER, /damage|dmg|\bhits?\b|hurt|best|better|against|\bvs\b|both blades/],
  hears: {
    color: ({ text }) => /\b(double|beamsword)\b/.exec(text)?.[0] ?? onlyColorIn(text),
    mode: oneOf({ unlit: /unlit|\boff\b/, double: /both blades|double mode/ }),
    enchantment: plus,
    // Few games have the role, and the others must refuse it.
    role: ({ role, text }) => role ?? (/\bjedi\b/.test(text) ? "Jedi" : undefined),
    skill: ({ text }) => SKILLS.find((skill) => new RegExp(`\\b${skill}\\b`).test(text)),
    target: firstOf(monsterName, oneOf({ large: /\b(large|big)\b/, small: /\bsmall\b/ })),
  },
};

export const chargeAsked: Asked = {
  examples: examplesOf(`
    can I recharge a lightsaber
    how much power does charging give a lightsaber
    blessed scroll of charging on a lightsaber
    what does cursed charging do to my lightsaber
    my lightsaber ran out of power
  `),
  needs: [SABER, /charg|power/],
  hears: {
    source: looseBeatitude((name) => name.includes("charging")),
    buc: nothing,
    power: number(/(\d+) (?:turns|power)/, /power (?:is |at |of )?(\d+)/),
  },
};

export const POINTS = {
  games: /\b(which|what) (games?|variants?|versions?)\b|\bexists?\b|^are there\b/,
  curse: /\bcursed (\S+ )?(light ?sab|one)|\bcurse\b|\bweld/,
  power:
    /\bhow long\b|\bruns? out\b|\bdims?\b|\bbatter(y|ies)\b|\b(drain|use|cost|burn)s? (up )?power|\bpower does a new\b/,
  lighting: /\b(turn|switch)\w* (\S+ ){0,4}(on|off)\b(?!.*hit)|\b(ignite|activate)\b|\bhow (do i|to) (use|light)\b/,
  light: /\blight source\b|\b(gives?|sheds?) (off )?light\b|\bradius\b/,
  cutting: /\b(dig|cut|forc|tunnel|engrav|melt)\w*|\belbereth\b/,
  shades: /\b(shades?|ghosts?)\b/,
  "two weapons": /\b(two|2)[ -]?weapon|\bdual[ -]?wield|\bunwield|\bstays? (on|lit)\b|\bbag\b/,
  erosion: /\b(rust|corrod|erod)\w*/,
  wishing: /\bwish for\b/,
  finding: /\bwhere\b|\bhow (rare|common)\b|\bhow (do i|to) (find|get)\b/,
  starting: /\b(starts?|starting|begins?) (out )?with\b/,
  skill:
    /\b(forms?|which roles?|(what|which) skill|who can|restricted|jedi role)\b|\bcan an? <role> (use|wield)|\b(get|become|reach|train|advance|enhance|max\w*)\b.*\b(skill(ed)?|expert|basic)\b/,
  enchanting: /\bcan (\S+ ){1,4}enchant(ed)?\b|\bdoes enchant\w+/,
  weight: /\b(weigh\w*|heavy)\b/,
  price: /^(?!.*\b(shop\w*|sell|buy|energy|power)\b).*\b(costs?|price)\b/,
  "to hit": /\bto[ -]hit (bonus|penalty|modifier)|\bto-hit\b|\baccura/,
  material: /\bmade (out )?(of|from)\b|\bmaterial\b/,
  hands: /\b(one|two|1|2)[ -]hand/,
  kinds: /\b(what|which|how many) (colou?rs|kinds|types)\b/,
};

export const infoAsked = askedOfPage({
  named: SABER,
  owns: "lightsaber",
  examples: examplesOf(`
    lightsaber
    what is a lightsaber
    what does a lightsaber do
    tell me about lightsabers
    how do lightsabers work
    which games have lightsabers
  `),
  points: POINTS,
});
