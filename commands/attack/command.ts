import { type Context, defineCommand } from "../../src/command/define.ts";
import { statusOf } from "../../src/command/kinds.ts";
import { AGGRAVATE_ALIASES, aggravateWord } from "../../src/command/options/aggravate.ts";
import {
  asleepIfSleeping,
  bodyOptions,
  fighterOf,
  handOf,
  handOptions,
  otherWeapon,
  rankFor,
  targetOf,
  targetOptions,
  wornWords,
} from "../../src/command/options/fighter.ts";
import { encounterOf, foeOptions, monsterHp } from "../../src/command/options/foe.ts";
import { RANKS } from "../../src/hero/skills.ts";
import { present } from "../../src/lists.ts";
import { DEFENSES, HINDRANCES, WORN } from "../../src/mechanics/attack/fighter.ts";
import { attacking } from "../../src/mechanics/attack/games.ts";
import { play } from "../../src/mechanics/attack/play.ts";
import { prospectOf } from "../../src/mechanics/attack/prospect.ts";
import { Melee } from "../../src/mechanics/attack/swing.ts";
import { foesOf, hasDrawnLevel } from "../../src/mechanics/combat/foe.ts";
import { monsterName } from "../../src/names/things.ts";
import { SeededDice } from "../../src/odds/seeded.ts";
import type { Card, Scalar } from "../../src/reply/card.ts";
import { assumedHero, doubtsAbout } from "./assumptions.ts";
import { type Body, oddsCard, rollCard, versusCard } from "./card.ts";
import { safeguardOf } from "./hazards.ts";
import { asked } from "./questions.ts";
import { heldText } from "./wording.ts";

const { monster, ...placeOptions } = foeOptions;

const options = {
  monster,
  ...handOptions,
  versus: otherWeapon("Another weapon to compare, such as: +3 katana, versus-skill expert").phrase(String),
  "versus-skill": rankFor("versus", "Your skill with the weapon to compare").foldInto("versus"),
  ...bodyOptions,
  status: statusOf([...WORN, ...HINDRANCES, ...DEFENSES, "aggravate"], {
    ...AGGRAVATE_ALIASES,
    ...Object.fromEntries(DEFENSES.map((word) => [word, [`${word} resistance`, `${word} res`]])),
    "magic-resistance": ["mr"],
    petrification: ["stoning", "stoning resistance", "petrification resistance"],
  })
    .describe("Worn (body-armor, shield, gloves...), load (burdened...), trapped, resistances (cold...), aggravate")
    .withHeroWords((hero, { has }) => [...wornWords(hero), ...DEFENSES.filter(has), aggravateWord(hero)]),
  ...placeOptions,
  "monster-hp": monsterHp,
  "monster-ac": targetOptions["monster-ac"],
  "monster-status": targetOptions["monster-status"],
};

const PINNED =
  "The monster is hostile, in plain view and wears nothing. It does not move, heal, flee or strike back, and you are on foot.";

/** More than any monster is made with. */
const MANY_HP = 500;

function inputsOf(shown: Context["shown"], unused: readonly string[], depth?: number): Card["inputs"] {
  const inputs: Record<string, Scalar | undefined> = {};
  for (const name in options)
    if (!unused.includes(name)) inputs[name] = shown[name] ?? options[name as keyof typeof options].spec.fallback;
  inputs.depth = depth;
  return inputs;
}

export const attack = defineCommand({
  name: "attack",
  group: "Monsters",
  summary: "Your chance to hit a monster in melee, the damage, and the swings until it dies",
  mechanic: attacking,
  random: "on request",
  bare: "monster",
  options,
  asked,
  takes: { state: asleepIfSleeping },
  // A drained monster's level and maximum HP are followed too.
  slow: ({ weapon, offhand, versus, monster, "monster-hp": hp = 0 }, _, game) =>
    hp > MANY_HP ||
    hasDrawnLevel(monster, attacking.rulesIn(game).hitPoints) ||
    present([weapon, offhand, versus]).some(
      (held) => held !== "none" && held.artifact?.traits?.includes("drains life"),
    ),
  examples: [
    'monster:"soldier ant" weapon:"+2 long sword" level:5',
    'monster:"vampire" weapon:"+5 Excalibur" versus:"+5 Grayswandir" skill:expert',
    'monster:troll weapon:"+3 katana" offhand:"+3 silver saber" skill:skilled two-weapon-skill:skilled',
  ],
  run(question, context) {
    const { game, rules, seed, origin, shown, caveat } = context;
    const { monster, versus, depth = question.level } = question;
    const fighter = fighterOf(question, context);
    const unused = present([
      !fighter.off && "offhand-skill",
      !fighter.off && "two-weapon-skill",
      !versus && "versus-skill",
    ]);
    for (const name of unused)
      if (origin(name) === "typed" && shown[name] !== "basic")
        caveat(`${name} is not used without ${name === "versus-skill" ? "versus" : "an offhand"}.`);
    const foes = foesOf(encounterOf(question, context), rules.hitPoints);
    const own = prospectOf(new Melee(fighter, targetOf(question, game), rules), foes);
    const assuming = present([safeguardOf(own.melee), assumedHero(fighter, origin)]);
    let body: Body;
    if (seed !== undefined) {
      if (versus) caveat(`This roll is with ${heldText(fighter.main)}, not the weapon to compare.`);
      body = rollCard(play(own.melee, foes, new SeededDice(seed)), seed, own);
    } else if (versus) {
      const main = handOf("versus", versus, question["versus-skill"] ?? question.skill, context);
      const off = main.weapon && main.weapon.item.hands !== 2 ? fighter.off : undefined;
      if (!question["versus-skill"] && origin("skill") !== "default")
        assuming.push(`Taken as ${RANKS[main.rank]} with both.`);
      body = versusCard(own, prospectOf(new Melee({ ...fighter, main, off }, own.melee.target, rules), foes), foes);
    } else body = oddsCard(own, foes);
    return {
      title: `Attacking: ${monsterName(monster)}`,
      wiki: "To-hit",
      tone: body.tone,
      warnings: body.warnings,
      lead: body.lead,
      assuming: assuming.join(" ") || undefined,
      lines: body.lines,
      room: body.room,
      sections: body.sections,
      notes: doubtsAbout(fighter, context).concat(PINNED),
      inputs: inputsOf(shown, unused, question["monster-level"] === undefined ? depth : undefined),
      roll: body.roll,
      figures: body.figures,
      chart: body.chart,
    };
  },
});
