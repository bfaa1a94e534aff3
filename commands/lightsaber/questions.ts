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
import { SKILLS } from "../../src/mechanics/lightsaber/rules.ts";

const SABER = /light ?sab(er|re)|beamsword/;

export const damageAsked: Asked = {
  examples: examplesOf(`
    how much damage does a lightsaber do
    damage of a +3 green lightsaber against large monsters
    which lightsaber is best
    is a red lightsaber better than a blue lightsaber
    how hard does a red double lightsaber hit with both blades
    lightsaber damage vs a <monster>
    does an unlit lightsaber hurt small monsters
    lightsaber damage for an expert <role>
    how much damage does a beamsword do when skilled
    <item> damage
  `),
  needs: [SABER, /damage|dmg|\bhits?\b|hurt|best|better|against|\bvs\b/],
  hears: {
    color: ({ text }) => /\b(double|beamsword)\b/.exec(text)?.[0] ?? /\b(green|blue|red) (light|one)/.exec(text)?.[1],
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

export const infoAsked: Asked = {
  examples: [
    "lightsaber",
    "what is a lightsaber",
    "tell me about lightsabers",
    "how do lightsabers work",
    "which games have lightsabers",
  ],
  needs: [SABER],
};
