// What a reply says around the odds.
import { present } from "../../src/lists.ts";
import { isRay } from "../../src/mechanics/zap/effects.ts";
import type { Effect, Zap } from "../../src/mechanics/zap/rules.ts";
import type { Chance } from "../../src/odds/chance.ts";
import { odds } from "../../src/reply/numbers.ts";
import { hasTrait } from "../../src/tables/rows.ts";

/** zap.c bhitm ends in m_respond. */
const PROVOKING: readonly Effect["kind"][] = ["bolt", "slowing", "cancellation", "polymorph", "teleport"];

export function warningsOf({ monster, effect, source }: Zap, exploded: Chance, reflected: Chance): string[] {
  const provokes = PROVOKING.includes(effect.kind) || (effect.kind === "fear" && source === "wand");
  return present([
    reflected.possible && `It reflects rays: ${odds(reflected)} that yours comes back at you.`,
    exploded.possible && `The wand is cursed: ${odds(exploded)} that it explodes and hurts you.`,
    monster.name === "Medusa" && provokes && "Medusa answers this zap with her gaze: be blind or have reflection.",
  ]);
}

export function assumptionOf({ monster, effect, source }: Zap): string | undefined {
  if (monster.name === "long worm") return "Assuming that only its head is in the way.";
  const holdsOffice = /^(shopkeeper|guard|(aligned|high) (priest|cleric))$/.test(monster.name);
  if ((holdsOffice || hasTrait(monster, "minion")) && effect.kind === "taming")
    return "Assuming that it serves no god, shop or vault: one that does is never tamed.";
  if (holdsOffice) return "Assuming that it has no gear, and no shop, temple or vault.";
  return source === "spell" ? "If the spell is cast successfully." : undefined;
}

export function notesOf({ effect, source, buc }: Zap): string[] {
  const ignoresMr = effect.kind === "death" || effect.kind === "teleport";
  return present([
    isRay(effect) && "A wall behind the monster gives the ray a second pass, but can send it back to you too.",
    effect.kind === "barrage" && "At this skill the spell is 2 to 9 blasts. All are taken to reach the monster.",
    ignoresMr && "MR, the number, never stops this.",
    effect.kind === "sleep" && "Magic resistance, the property, never stops sleep. MR, the number, can.",
    source === "wand" && buc === "blessed" && "A blessed wand is no better than an uncursed one.",
    source === "spell" && !ignoresMr && "From level 13 a spell is resisted less than a wand's ray or bolt.",
    "The monster is hostile, awake, in its own form and without gear. Armor or an amulet can protect it.",
  ]);
}
