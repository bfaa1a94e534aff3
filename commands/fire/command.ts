import { defineCommand } from "../../src/command/define.ts";
import { integer, statusOf } from "../../src/command/kinds.ts";
import { AGGRAVATE_ALIASES, aggravateWord } from "../../src/command/options/aggravate.ts";
import {
  asleepIfSleeping,
  bodyOptions,
  fighterWith,
  NO_STATUS,
  otherWeapon,
  rankFor,
  refusal,
  targetOf,
  targetOptions,
} from "../../src/command/options/fighter.ts";
import { encounterOf, foeOptions, monsterHp } from "../../src/command/options/foe.ts";
import { weapon } from "../../src/command/options/gear.ts";
import { foesOf, hasDrawnLevel } from "../../src/mechanics/combat/foe.ts";
import { weaponOf } from "../../src/mechanics/combat/weapon.ts";
import { firing } from "../../src/mechanics/fire/games.ts";
import { GAUNTLETS } from "../../src/mechanics/fire/shooter.ts";
import { Volley } from "../../src/mechanics/fire/volley.ts";
import { volleyCard } from "./card.ts";
import { missileOf, wieldedWith } from "./missile.ts";
import { asked } from "./questions.ts";

const { monster, ...encounter } = foeOptions;
/** The width of the map. */
const FARTHEST = 79;

/** Beyond these, the sums of damage grow wide. */
const [MANY_HP, HIGH_LEVEL] = [300, 30];

export const fire = defineCommand({
  name: "fire",
  group: "Monsters",
  summary: "A volley, shot or thrown: how many, the chance to hit, the damage, and the volleys until it dies",
  mechanic: firing,
  random: "on request",
  bare: "monster",
  options: {
    monster,
    missile: otherWeapon("What you shoot or throw, such as poisoned +2 arrow, dagger or rock")
      .phrase(String)
      .required(),
    weapon: weapon
      .describe("The launcher that you wield, such as +1 bow, or none")
      .phrase((name) => (name === "none" ? "no launcher" : `wielding ${name}`))
      .default("none"),
    skill: rankFor("missile", "Your skill with the missile or its launcher")
      .phrase((name) => `${name} skill`)
      .default("basic"),
    distance: integer("Squares to the monster; 1 is next to you", 1, FARTHEST).default(3),
    ...encounter,
    ...bodyOptions,
    ...targetOptions,
    "monster-hp": monsterHp,
    status: statusOf([...GAUNTLETS, "aggravate"], { "gauntlets-of-power": ["gop"], ...AGGRAVATE_ALIASES })
      .describe("gauntlets-of-power or gauntlets-of-fumbling, which hinder a bow; aggravate (the ring)")
      .withHeroWords((hero) => [
        ...GAUNTLETS.filter((word) => hero.wearing?.some(({ item }) => item.name === word.replaceAll("-", " "))),
        aggravateWord(hero),
      ]),
  },
  asked,
  slow: ({ monster, "monster-hp": hp = 0, "monster-level": level = 0, weapon }, _, game) =>
    hp > MANY_HP ||
    level > HIGH_LEVEL ||
    hasDrawnLevel(monster, firing.rulesIn(game).melee.hitPoints) ||
    (weapon !== "none" && weaponOf(weapon).plus > 7),
  takes: {
    count: ({ text }, { missile }) => (String(missile).includes(text) ? {} : undefined),
    state: asleepIfSleeping,
  },
  examples: [
    'monster:troll missile:"+2 elven arrow" weapon:"elven bow" skill:skilled role:Ranger race:elf',
    'monster:"soldier ant" missile:dagger skill:expert role:Rogue',
  ],
  run(question, context) {
    const { melee } = context.rules;
    const [gauntlets, second] = GAUNTLETS.filter((word) => question.status.has(word));
    if (second) throw refusal("status", "you can wear only one pair of gauntlets");
    const missile = missileOf(question.missile, question.monster, context);
    const hand = wieldedWith(missile, question.weapon, question.skill, context);
    const fighter = fighterWith(hand, question, NO_STATUS, context.game, melee);
    const shooter = Object.assign(fighter, { missile, gauntlets, distance: question.distance });
    const volley = new Volley(shooter, targetOf(question, context.game), context.rules);
    return volleyCard(volley, foesOf(encounterOf(question, context), melee.hitPoints), context);
  },
});
