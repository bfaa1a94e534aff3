// The sentences of /threat that describe the monster and the hero, whatever the odds.
import type { Context } from "../../src/command/define.ts";
import type { Game } from "../../src/games/games.ts";
import { present, unique } from "../../src/lists.ts";
import { chanceToLand } from "../../src/mechanics/threat/aim.ts";
import { isAimed } from "../../src/mechanics/threat/round.ts";
import type { Scene } from "../../src/mechanics/threat/scene.ts";
import { ACTION, speedOf } from "../../src/mechanics/threat/speed.ts";
import { Chance } from "../../src/odds/chance.ts";
import type { Odds } from "../../src/odds/odds.ts";
import type { Card, Section } from "../../src/reply/card.ts";
import { percent } from "../../src/reply/numbers.ts";
import type { Attack } from "../../src/tables/rows.ts";
import { capitalized, counted, listed } from "../../src/words.ts";
import { attacksText } from "../monster/attacks.ts";
import { entriesFor } from "../monster/dangers.ts";
import { hasEffect, hasRemedies, isOpenTo, meetsMc, meleeOf } from "./dangers.ts";

const aimAt = (scenes: Odds<Scene>, index: number): Chance =>
  scenes.entries().reduce((sum, [scene, share]) => sum.plus(share.times(chanceToLand(scene, index))), Chance.NEVER);

/** Each attack that rolls to hit, with its chance. */
export const aimsOf = (scenes: Odds<Scene>, { foe }: Scene): Map<Attack, Chance> =>
  new Map(foe.monster.attacks.flatMap((attack, i) => (isAimed(attack) ? [[attack, aimAt(scenes, i)] as const] : [])));

/** "2 attacks, 67% to 70% to hit" */
export function aimText(scene: Scene, aims: Map<Attack, Chance>): string {
  const chances = [...aims.values()].sort((a, b) => a.toNumber() - b.toNumber());
  const ends = unique(present([chances[0], chances.at(-1)]).map(percent));
  const unaimed = unique(meleeOf(scene).flatMap((attack) => (isAimed(attack) ? [] : [attack.how]))).map((how) => {
    const count = meleeOf(scene).filter((attack) => attack.how === how).length;
    return how === "explode" ? "an explosion" : count > 1 ? `${count} ${how}s` : `a ${how}`;
  });
  if (!ends.length) return capitalized(listed(unaimed));
  const each = ends.length > 1 ? `${ends.join(" to ")} each` : `${ends[0]}${aims.size > 1 ? " each" : ""}`;
  return `${counted(aims.size, "attack")} (${each} to hit)${unaimed.length ? ` and ${listed(unaimed)}` : ""}`;
}

export const isFaster = ({ foe, rules }: Scene): boolean => speedOf(foe, rules) > ACTION;

export function paceText({ foe, rules }: Scene): string {
  const speed = speedOf(foe, rules);
  const [least, most] = [Math.floor(speed / ACTION), Math.ceil(speed / ACTION)];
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
  const what = listed(unique(meleeOf(scene).flatMap((attack) => (meetsMc(attack) ? attack.effect : []))));
  return you.mc
    ? `Your MC ${you.mc} stops ${stops(you.mc)} of its ${what}.`
    : `MC 3 would stop ${stops(3)} of its ${what}.`;
}

const wields = ({ foe }: Scene): boolean => foe.monster.attacks.some(({ how }) => how === "weapon");

export function assumingOf(scene: Scene, { origin }: Context): string | undefined {
  const { you } = scene;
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
    usual("monster-weapon") && wields(scene) && "that it wields nothing",
    hasEffect(scene, "heal") && "that you wear something and are no Healer",
  ]);
  return terms.length ? `Assuming ${terms.join(", and ")}.` : undefined;
}

export function inputsOf(scene: Scene): Card["inputs"] {
  const { foe, you, rules } = scene;
  return {
    ...{ monster: foe.monster.name, level: you.level, ac: you.ac, mc: you.mc, hp: you.hp, status: "none" },
    ...(wields(scene) && { "monster-weapon": "none" }),
    ...(foe.weapon && rules.skillAim && { skill: you.skill }),
    ...(hasEffect(scene, "drain intelligence") && { int: you.int }),
    ...(hasEffect(scene, "digest") && { constitution: you.constitution }),
    ...(meleeOf(scene).some(({ how }) => how === "explode") && { dexterity: you.dexterity }),
  };
}

export function sectionsOf(scene: Scene, aims: Map<Attack, Chance>, game: Game): Section[] {
  const { monster } = scene.foe;
  const attacks = meleeOf(scene).map((attack) => {
    const aim = aims.get(attack);
    const lands = attack.how === "hug" ? "lands if you are held, or after two hits in a row" : "needs no roll to hit";
    const label = capitalized(attacksText({ ...monster, attacks: [attack] }, game));
    return { label, text: aim ? `${percent(aim)} to hit` : lands };
  });
  const known = entriesFor(monster, game).map(({ danger, stops }) => `${danger} ${stops}`);
  return [
    { title: "Attack by attack", lines: attacks },
    { title: "Dangers and remedies", lines: known },
  ].filter(({ lines }) => lines.length);
}

export function notesOf(scene: Scene, aims: Map<Attack, Chance>, game: Game): string[] {
  const { foe, you, rules } = scene;
  return present([
    aims.size > 1 && "Each later attack in a round rolls a larger die, so it is a little less accurate.",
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
