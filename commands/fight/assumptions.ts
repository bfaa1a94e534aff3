// What a fight's answer rests on.
import type { Context } from "../../src/command/define.ts";
import { present } from "../../src/lists.ts";
import type { Duel, FightRules } from "../../src/mechanics/fight/duel.ts";
import { wields } from "../../src/mechanics/threat/scene.ts";
import type { Card } from "../../src/reply/card.ts";
import { hasTrait } from "../../src/tables/rows.ts";
import { grouped, listed } from "../../src/words.ts";
import { leftOutOf } from "../threat/dangers.ts";
import { middleFoe } from "./sides.ts";

/** The defaults that could reverse the verdict. */
export function assumingOf(duel: Duel, { origin, rules }: Context<FightRules>): string | undefined {
  const { you, it } = duel;
  const isAssumed = (option: string): boolean => origin(option) === "default";
  const terms = present([
    isAssumed("level") && `level ${you.level}`,
    isAssumed("hp") && `${grouped(you.hp)} HP`,
    isAssumed("ac") && `AC ${you.ac}`,
    isAssumed("weapon") && "bare hands",
    isAssumed("monster-weapon") && !it.weapon && wields(it.monster) && "that it is unarmed",
    it.weapon && rules.threat.skillAim && you.skill === "unskilled" && "that you are unskilled with its weapon",
  ]);
  const hint = ["hp", "ac", "weapon"].every(isAssumed) ? " Save yours with /hero set." : "";
  return terms.length ? `Assuming ${listed(terms)}.${hint}` : undefined;
}

/** The options that bore on the answer, each with the value that stands when nobody gives one. */
export function inputsOf({ you, it, melee }: Duel, { shown, commands }: Context<FightRules>): Card["inputs"] {
  const { attacks } = it.monster;
  const idle = present([
    !melee.fighter.off && ["offhand", "offhand-skill", "two-weapon-skill"],
    !wields(it.monster) && ["monster-weapon"],
    !attacks.some(({ effect }) => effect === "drain intelligence") && ["int"],
  ]).flat();
  const options = Object.entries(commands.find(({ name }) => name === "fight")?.options ?? {});
  const values = options.map(([name, { spec }]) => [
    name,
    idle.includes(name) ? undefined : (shown[name] ?? spec.fallback),
  ]);
  return { ...Object.fromEntries(values), hp: you.hp, depth: shown.depth ?? you.level };
}

/** What the monster does that could turn the fight, and that no figure counts. */
export function uncounted(duel: Duel): string | undefined {
  const scene = duel.scene(middleFoe(duel));
  const { monster } = scene.foe;
  const deeds = present([
    ...leftOutOf(scene).near,
    monster.attacks.some(({ how }) => how === "explode on death") && "its blast when killed",
    hasTrait(monster, "regenerates") && "its regeneration",
    hasTrait(monster, "werecreature") && "its changes of form, and lycanthropy",
  ]);
  return deeds.length ? `Not counted: ${deeds.join("; ")}.` : undefined;
}
