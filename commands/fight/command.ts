import { type Context, defineCommand } from "../../src/command/define.ts";
import { statusOf } from "../../src/command/kinds.ts";
import type { Values } from "../../src/command/option.ts";
import { AGGRAVATE_ALIASES, aggravateWord } from "../../src/command/options/aggravate.ts";
import { DEFENDER_ALIASES, defenderOptions, defenderWords, wieldedBy } from "../../src/command/options/defender.ts";
import { bodyOptions, fighterOf, handOptions, targetOf, wornWords } from "../../src/command/options/fighter.ts";
import { encounterOf, foeOptions, monsterHp } from "../../src/command/options/foe.ts";
import { HERO } from "../../src/command/options/hero.ts";
import type { Rank } from "../../src/hero/skills.ts";
import { WORN } from "../../src/mechanics/attack/fighter.ts";
import { Melee } from "../../src/mechanics/attack/swing.ts";
import { foesOf } from "../../src/mechanics/combat/foe.ts";
import type { Weapon } from "../../src/mechanics/combat/weapon.ts";
import { type Duel, duelOf, type FightRules } from "../../src/mechanics/fight/duel.ts";
import { fighting } from "../../src/mechanics/fight/games.ts";
import { DEFENDER_STATUS } from "../../src/mechanics/threat/scene.ts";
import { fightCard } from "./card.ts";
import { asked } from "./questions.ts";

const { race, ...body } = bodyOptions;

const options = {
  ...foeOptions,
  ...defenderOptions,
  hp: defenderOptions.hp.describe("Your hit points; else a usual figure for your level"),
  ...handOptions,
  ...body,
  status: statusOf(["fast", "very-fast", ...WORN, ...DEFENDER_STATUS, "reflection", "aggravate"], {
    ...AGGRAVATE_ALIASES,
    ...DEFENDER_ALIASES,
    fast: ["speed"],
    "very-fast": ["speed boots", "hasted"],
  })
    .describe("fast, very-fast, shield, gloves, resistances such as poison, half-physical, aggravate and more")
    .withHeroWords((hero, derived) => [
      derived.has("very-fast") ? "very-fast" : derived.has("speed") && "fast",
      ...wornWords(hero),
      ...defenderWords(hero, derived),
      derived.has("reflection") && "reflection",
      aggravateWord(hero),
    ]),
  "monster-hp": monsterHp,
  race: race.describe('Your race. In Discord, status:"race elf"').foldInto("status"),
  int: HERO.int
    .describe('Your Intelligence, for a mind flayer. In Discord, status:"int 9"')
    .default(12)
    .foldInto("status"),
};

type Question = Values<typeof options>;

/** A round figure for a sturdy hero, which the reply names as assumed. */
const usualHp = (level: number): number => 7 + 7 * Math.min(level, 10) + 4 * Math.max(0, level - 10);

/** It only times digestion, which outlasts a round. */
const CONSTITUTION = 12;

function rankWith(wielded: Weapon | undefined, question: Question): Rank {
  const shares = (held: Question["weapon"]): boolean => held !== "none" && held.item.skill === wielded?.item.skill;
  return shares(question.weapon) ? question.skill : shares(question.offhand) ? question["offhand-skill"] : "unskilled";
}

function duelFor(question: Question, context: Context<FightRules>): Duel {
  const { monster, level, hp = usualHp(level), status, "monster-weapon": wielded } = question;
  const { game, rules, caveat } = context;
  const weapon = wieldedBy(monster, wielded, caveat);
  const words: ReadonlySet<string> = status;
  const fighter = fighterOf({ ...question, status: words }, { ...context, rules: rules.attack });
  const speed = status.has("very-fast") ? "very-fast" : status.has("fast") ? "fast" : "normal";
  const you = { ...question, hp, status: words, levelHp: Math.floor(hp / level), constitution: CONSTITUTION };
  return duelOf(
    {
      melee: new Melee(fighter, targetOf({ monster }, game), rules.attack),
      you: { ...you, speed, skill: rankWith(weapon, question) },
      it: { monster, weapon, status: new Set() },
      foes: foesOf(encounterOf(question, context), rules.attack.hitPoints),
    },
    rules,
  );
}

export const fight = defineCommand({
  name: "fight",
  group: "Monsters",
  summary: "Your chance to beat a monster in melee, and the HP that it will cost",
  mechanic: fighting,
  random: "on request",
  bare: "monster",
  slow: () => true,
  options,
  asked,
  examples: [
    'monster:mumak level:8 hp:70 ac:0 weapon:"+2 long sword" skill:skilled',
    'monster:"soldier ant" level:6 hp:50 ac:3 weapon:Excalibur status:fast,poison',
    "monster:cockatrice hp:60 ac:-2 weapon:katana",
  ],
  run: (question, context) => fightCard(duelFor(question, context), context),
});
