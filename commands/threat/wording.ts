// The sentences of /threat that describe the monster and the hero, whatever the odds.
import type { Context } from "../../src/command/define.ts";
import type { Game } from "../../src/games/games.ts";
import { at, groupBy, present, unique } from "../../src/lists.ts";
import { aimIn, chanceToLand } from "../../src/mechanics/threat/aim.ts";
import { actsInMelee, isAimed } from "../../src/mechanics/threat/round.ts";
import { type Scene, wields } from "../../src/mechanics/threat/scene.ts";
import { ACTION, speedOf } from "../../src/mechanics/threat/speed.ts";
import { Chance } from "../../src/odds/chance.ts";
import type { Odds } from "../../src/odds/odds.ts";
import type { Card, Field, Section } from "../../src/reply/card.ts";
import { percent } from "../../src/reply/numbers.ts";
import type { Attack } from "../../src/tables/rows.ts";
import { capitalized, counted, listed } from "../../src/words.ts";
import { attackText } from "../monster/attacks.ts";
import { entriesFor } from "../monster/dangers.ts";
import { hasEffect, hasRemedies, isOpenTo, meetsMc, meleeOf } from "./dangers.ts";

/** For each of the monster's attacks, its chance to hit, if it is rolled. */
export type Aims = readonly (Chance | undefined)[];

export function aimsOf(scenes: Odds<Scene>, { foe, you }: Scene): Aims {
  const aims = scenes.map(aimIn).entries();
  const chanceOf = (index: number): Chance =>
    aims.reduce(
      (sum, [aim, share]) => sum.plus(share.times(chanceToLand(aim, index, you.status.has("helpless")))),
      Chance.NEVER,
    );
  return foe.monster.attacks.map((attack, i) => (isAimed(attack) ? chanceOf(i) : undefined));
}

/** "2 hugs and a gaze" */
const unaimedText = (attacks: readonly Attack[]): string =>
  listed(
    Array.from(
      groupBy(attacks, ({ how }) => how),
      ([how, { length }]) => (how === "explode" ? "an explosion" : length > 1 ? `${length} ${how}s` : `a ${how}`),
    ),
  );

/** "2 attacks (67% to 70% each to hit)" */
export function aimText(scene: Scene, aims: Aims): string {
  const chances = present(aims).sort((a, b) => a.toNumber() - b.toNumber());
  const unaimed = meleeOf(scene).filter((attack) => !isAimed(attack));
  if (!chances.length) return capitalized(unaimedText(unaimed));
  const least = percent(at(chances, 0));
  const most = chances.length > 1 ? percent(at(chances, chances.length - 1)) : least;
  const each = `${least === most ? least : `${least} to ${most}`}${chances.length > 1 ? " each" : ""}`;
  return `${counted(chances.length, "attack")} (${each} to hit)${unaimed.length ? ` and ${unaimedText(unaimed)}` : ""}`;
}

export const isFaster = ({ foe, rules }: Scene): boolean => speedOf(foe, rules) > ACTION;

export function paceText({ foe, rules }: Scene): string {
  const speed = speedOf(foe, rules);
  const least = Math.floor(speed / ACTION);
  const most = Math.ceil(speed / ACTION);
  if (!speed) return "Speed 0: it never takes a round.";
  if (least === most) return `Speed ${speed}: ${counted(most, "round")} a turn.`;
  return least
    ? `Speed ${speed}: ${least} or ${most} rounds a turn.`
    : `Speed ${speed}: a round on ${speed} turns in ${ACTION}.`;
}

export function mcText(scene: Scene): string | undefined {
  const { foe, you, rules } = scene;
  const matters = meleeOf(scene).some((attack) => meetsMc(attack) && isOpenTo(scene, attack));
  if (!matters || foe.status.has("cancelled")) return undefined;
  const stops = (mc: number): string => percent(rules.pastMc(mc).opposite);
  const what = listed(
    unique(
      meleeOf(scene)
        .filter(meetsMc)
        .map(({ effect }) => effect),
    ),
  );
  return you.mc
    ? `Your MC ${you.mc} stops ${stops(you.mc)} of its ${what}.`
    : `MC 3 would stop ${stops(3)} of its ${what}.`;
}

export function assumingOf(scene: Scene, { origin }: Context): string | undefined {
  const { foe, you } = scene;
  const usual = (option: string): boolean => origin(option) === "default";
  const hero = present([
    usual("level") && (usual("monster-level") || hasEffect(scene, "drain life")) && `level ${you.level}`,
    usual("ac") && `AC ${you.ac}`,
    usual("mc") && meleeOf(scene).some(meetsMc) && `MC ${you.mc}`,
    usual("int") && hasEffect(scene, "drain intelligence") && `Int ${you.int}`,
    usual("status") && hasRemedies(scene) && "no protections",
    you.hp === undefined && "HP to spare",
  ]);
  const terms = present([
    hero.length && `a hero with ${listed(hero)}`,
    usual("monster-weapon") && wields(foe.monster) && "that it wields nothing",
    hasEffect(scene, "heal") && "that you wear something and are no Healer",
  ]);
  return terms.length ? `Assuming ${terms.join(", and ")}.` : undefined;
}

export function inputsOf(scene: Scene): Card["inputs"] {
  const { foe, you, rules } = scene;
  return {
    monster: foe.monster.name,
    level: you.level,
    ac: you.ac,
    mc: you.mc,
    hp: you.hp,
    status: "none",
    "monster-weapon": wields(foe.monster) ? "none" : undefined,
    skill: foe.weapon && rules.skillAim && you.skill,
    int: hasEffect(scene, "drain intelligence") ? you.int : undefined,
    constitution: hasEffect(scene, "digest") ? you.constitution : undefined,
    dexterity: meleeOf(scene).some(({ how }) => how === "explode") ? you.dexterity : undefined,
  };
}

function attackLine(attack: Attack, aim: Chance | undefined, game: Game): Field {
  const lands = attack.how === "hug" ? "lands if you are held, or after two hits in a row" : "needs no roll to hit";
  return { label: capitalized(attackText(attack, game)), text: aim ? `${percent(aim)} to hit` : lands };
}

export function sectionsOf({ foe: { monster } }: Scene, aims: Aims, game: Game): Section[] {
  const attacks = present(monster.attacks.map((attack, i) => actsInMelee(attack) && attackLine(attack, aims[i], game)));
  const known = entriesFor(monster, game).map(({ danger, stops }) => `${danger} ${stops}`);
  return [
    { title: "Attack by attack", lines: attacks },
    { title: "Dangers and remedies", lines: known },
  ].filter(({ lines }) => lines.length);
}

export function notesOf(scene: Scene, aims: Aims, game: Game): string[] {
  const { foe, you, rules } = scene;
  return present([
    present(aims).length > 1 && "Each later attack in a round rolls a larger die, so it is a little less accurate.",
    you.ac < 0 && !rules.armorCut(you.ac) && `In ${game.title}, AC ${you.ac} is not yet low enough to cut damage.`,
    foe.weapon &&
      rules.skillAim &&
      `In ${game.title} ${game.tables.about().version} a monster aims its weapon with your skill in it, which looks like a bug.`,
    you.status.has("new-moon") &&
      hasEffect(scene, "petrification") &&
      "The new moon is counted as if you carry no lizard corpse.",
    you.mc > 0 && hasEffect(scene, "petrification") && "Magic cancellation never stops stoning.",
    "You stand still in your own form, with no Elbereth, displacement, reflection, life saving or healing. It uses no wand or potion.",
  ]);
}
