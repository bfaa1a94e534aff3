import { defineCommand } from "../../src/command/define.ts";
import { choice, integer, statusOf } from "../../src/command/kinds.ts";
import { AGGRAVATE_ALIASES, aggravateWord } from "../../src/command/options/aggravate.ts";
import { encounterOf, foeOptions, monsterHp } from "../../src/command/options/foe.ts";
import * as hero from "../../src/command/options/hero.ts";
import { beatitude } from "../../src/command/options/items.ts";
import { HIGHEST_LEVEL } from "../../src/mechanics/monster/hit-points.ts";
import { SPELL_RANKS } from "../../src/mechanics/spell/chance.ts";
import { barrageBlast } from "../../src/mechanics/zap/damage.ts";
import { effectOf, wounds } from "../../src/mechanics/zap/effects.ts";
import { zaps } from "../../src/mechanics/zap/games.ts";
import { SOURCES, type Zap, type ZapRules } from "../../src/mechanics/zap/rules.ts";
import { Refusal } from "../../src/refusal.ts";
import { hasTrait } from "../../src/tables/rows.ts";
import { listed } from "../../src/words.ts";
import { zapCard } from "./card.ts";
import { asked } from "./questions.ts";
import { bareName, coveredIn, sourceOf, sourceOption } from "./sources.ts";

const spell = sourceOption("spell", "The spell, such as force bolt, if not a wand");

const skill = choice("Your skill in the spell's school", SPELL_RANKS, { unskilled: ["restricted"] })
  .phrase(String)
  .fromHero(["skills"], ({ skills }, { given, game }) => {
    if (given.spell === undefined) return undefined;
    const rank = skills?.get(`${spell.read(given.spell, { option: "spell", game, note: () => {} }).school} spells`);
    return rank && (SPELL_RANKS.find((known) => known === rank) ?? "expert");
  });

/** The options that each source takes no notice of. */
const FOREIGN = {
  wand: ["int", "dexterity", "skill"],
  spell: ["buc", "charges"],
  scroll: ["int", "dexterity", "skill", "charges"],
};

function isTooWeak(cast: Zap, rules: ZapRules): boolean {
  const { kind } = cast.effect;
  if (kind === "barrage") return barrageBlast(cast, rules) < 1;
  return cast.source === "spell" && (kind === "ray" || kind === "sleep") && rules.spellDice(cast) < 1;
}

export const zap = defineCommand({
  name: "zap",
  group: "Magic",
  summary: "The chance that a wand, spell or scroll works on a monster, or kills it",
  mechanic: zaps,
  random: "on request",
  bare: "monster",
  // Its level may be drawn, and each level has hit points of its own.
  slow: ({ monster }) => hasTrait(monster, "player monster"),
  options: {
    monster: foeOptions.monster,
    wand: sourceOption("wand", "The wand, such as sleep"),
    spell,
    scroll: sourceOption("scroll", "The scroll: taming or scare monster"),
    // A demon prince's level can pass the usual cap.
    "monster-level": integer(foeOptions["monster-level"].spec.description, 0, 100),
    "monster-hp": monsterHp,
    "monster-ac": integer("Its armor class, if it wears armor", -50, 20).phrase((n) => `its AC ${n}`),
    level: foeOptions.level,
    depth: foeOptions.depth,
    int: hero.int.default(18),
    dexterity: hero.HERO.dexterity.default(18),
    skill: skill.default("unskilled"),
    buc: beatitude("wand or scroll").phrase(String),
    charges: integer("The wand's charges: only 0 and -1 (cancelled) matter", -1, 127)
      .phrase(() => "it has charges")
      .default(4),
    status: statusOf(["mirror", "aggravate"], AGGRAVATE_ALIASES)
      .describe("mirror (you are a Knight and carry the Magic Mirror of Merlin), aggravate (the ring)")
      .withHeroWords((saved) => [aggravateWord(saved)]),
  },
  asked,
  takes: { buc: "buc", charges: "charges" },
  concerns: ({ item }) => {
    const source = item && sourceOf(item);
    if (!source) return undefined;
    const monster = bareName(item).includes("undead") ? "wraith" : "troll";
    return { label: `Try on a ${monster}`, given: { [source]: bareName(item), monster } };
  },
  examples: ["monster:minotaur wand:sleep", 'monster:troll spell:"magic missile" level:14 skill:skilled'],
  run(question, context) {
    const { game, rules, origin } = context;
    const [source, rival] = SOURCES.filter((each) => question[each]);
    const item = source && question[source];
    if (!item || rival)
      throw new Refusal("Give exactly one of wand, spell and scroll, such as wand:sleep.", { options: [...SOURCES] });
    const name = bareName(item);
    const effect = effectOf(source, name, question.skill, rules);
    if (!effect) {
      const choices = coveredIn(game, source);
      throw new Refusal(`${source}: ${name} is not covered, only ${listed(choices)}.`, { options: [source], choices });
    }
    const { int, dexterity, buc, charges, status } = question;
    const { monster, depth, level, monsterLevel, monsterHp } = encounterOf(question, context);
    const cast: Zap = {
      monster,
      depth,
      level,
      monsterLevel,
      monsterHp,
      game,
      source,
      effect,
      int,
      dexterity,
      buc,
      charges,
      skill: question.skill,
      mirror: status.has("mirror"),
      ac: question["monster-ac"] ?? monster.ac,
    };
    if ((cast.monsterLevel ?? 0) > HIGHEST_LEVEL && monster.level <= HIGHEST_LEVEL && wounds(effect) && !cast.monsterHp)
      throw new Refusal(`monster-level: above ${HIGHEST_LEVEL}, give monster-hp too.`, { options: ["monster-level"] });
    if (isTooWeak(cast, rules))
      throw new Refusal(`int: at level ${cast.level} with Int ${int}, the penalty leaves ${name} no strength.`, {
        options: ["int", "level"],
      });

    const unused = FOREIGN[source].filter((option) => origin(option) === "typed");
    if (unused.length) context.caveat(`A ${source} does not depend on ${listed(unused, "or")}.`);
    return zapCard(cast, name, context);
  },
});
