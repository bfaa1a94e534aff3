import { type Context, defineCommand } from "../../src/command/define.ts";
import { choice, integer, statusOf } from "../../src/command/kinds.ts";
import type { Values } from "../../src/command/option.ts";
import { AGGRAVATE_ALIASES, aggravateWord } from "../../src/command/options/aggravate.ts";
import { DEFENDER_ALIASES, defenderOptions, defenderWords, wieldedBy } from "../../src/command/options/defender.ts";
import { encounterOf, foeOptions } from "../../src/command/options/foe.ts";
import { HERO } from "../../src/command/options/hero.ts";
import { RANKS } from "../../src/hero/skills.ts";
import { at } from "../../src/lists.ts";
import { levelsOf } from "../../src/mechanics/combat/foe.ts";
import { hitPoints } from "../../src/mechanics/monster/games.ts";
import { effortOf } from "../../src/mechanics/threat/effort.ts";
import { threats } from "../../src/mechanics/threat/games.ts";
import { unmodeled } from "../../src/mechanics/threat/round.ts";
import {
  DEFENDER_STATUS,
  defenderOf,
  MONSTER_STATUS,
  type Scene,
  type ThreatRules,
} from "../../src/mechanics/threat/scene.ts";
import type { Odds } from "../../src/odds/odds.ts";
import { Refusal } from "../../src/refusal.ts";
import { hasTrait } from "../../src/tables/rows.ts";
import { threatOf } from "../monster/dangers.ts";
import { oddsCard } from "./card.ts";
import { asked } from "./questions.ts";
import { rolledCard } from "./roll.ts";

const skill = choice("SLASH'EM only: your own rank with its weapon, which helps it to hit", RANKS)
  .phrase((rank) => `you are ${rank} with its weapon`)
  .fromHero(["skills"], ({ skills }, { given, game }) => {
    const typed = given["monster-weapon"];
    if (!skills || typed === undefined || !threats.entry(game)?.rules.skillAim) return undefined;
    const weapon = defenderOptions["monster-weapon"].read(typed, { option: "monster-weapon", game, note: () => {} });
    return weapon === "none" ? undefined : (skills.get(weapon.item.skill ?? "") ?? "unskilled");
  });

const options = {
  ...foeOptions,
  ...defenderOptions,
  status: statusOf([...DEFENDER_STATUS, "helpless", "aggravate"], { ...DEFENDER_ALIASES, ...AGGRAVATE_ALIASES })
    .describe("Resistances such as fire or poison; magic-resistance, free-action, helmet, helpless, aggravate...")
    .withHeroWords((hero, derived) => [...defenderWords(hero, derived), aggravateWord(hero)]),
  turns: integer("Turns in which you do nothing; else one round of its attacks", 1, 20),
  "monster-status": statusOf(MONSTER_STATUS),
  int: HERO.int.default(12),
  dexterity: HERO.dexterity.default(12),
  constitution: HERO.constitution.default(12),
  "level-hp": integer("The HP that a drained level takes with it; else your HP over your level", 0, 1000),
  skill: skill.default("unskilled"),
};

type Question = Values<typeof options>;

function scenesOf(question: Question, context: Context<ThreatRules>): Odds<Scene> {
  const { game, rules, origin, caveat } = context;
  const { monster, hp, level, "monster-weapon": wielded, "monster-status": status } = question;
  const beyond = unmodeled(monster);
  if (beyond) {
    const { danger = "", lead } = threatOf(monster, game);
    throw new Refusal(`monster: Pythia gives no odds for a ${beyond.effect} attack. ${danger} ${lead}`, {
      options: ["monster"],
    });
  }
  if (status.has("fast") && status.has("slow"))
    throw new Refusal("monster-status: it cannot be both fast and slow.", { options: ["monster-status"] });
  const weapon = wieldedBy(monster, wielded, caveat);
  if (origin("skill") === "typed" && !(weapon && rules.skillAim))
    caveat(`Your skill changes nothing ${rules.skillAim ? "unless it wields a weapon" : `in ${game.title}`}.`);

  const you = defenderOf(question, hp, question["level-hp"] ?? Math.floor((hp ?? 0) / level));
  return levelsOf(encounterOf(question, context), hitPoints.rulesIn(game)).map((level) => ({
    foe: { monster, level, weapon, status },
    you,
    rules,
  }));
}

const QUICK_EFFORT = 400;
/** A player monster may be followed at each level that it can have. */
const MANY_LEVELS = 15;

export const threat = defineCommand({
  name: "threat",
  group: "Monsters",
  summary: "What a monster next to you can do to you in one round, or over some turns",
  mechanic: threats,
  random: "on request",
  bare: "monster",
  slow: ({ monster, ac, turns }) =>
    effortOf(monster, ac, turns) * (hasTrait(monster, "player monster") ? MANY_LEVELS : 1) > QUICK_EFFORT,
  options,
  asked,
  examples: ["monster:mumak ac:2 hp:45", "monster:cockatrice ac:-5 turns:5", "monster:vampire mc:2 hp:60 level:9"],
  run(values, context) {
    const scenes = scenesOf(values, context);
    const question = { scenes, scene: at(scenes.values, 0), turns: values.turns };
    return context.seed === undefined ? oddsCard(question, context) : rolledCard(question, context.seed, context);
  },
});
