// What each wand, spell and scroll does to a monster: zap.c weffects, spell.c spelleffects and read.c seffects.

import { SPELL_RANKS, type SpellRank } from "../spell/chance.ts";
import type { Effect, Source, ZapRules } from "./rules.ts";

const SHARED: Readonly<Record<string, Effect>> = {
  "magic missile": { kind: "ray", element: "magic" },
  lightning: { kind: "ray", element: "shock" },
  fireball: { kind: "blast", element: "fire" },
  sleep: { kind: "sleep" },
  "slow monster": { kind: "slowing" },
  cancellation: { kind: "cancellation" },
  polymorph: { kind: "polymorph" },
};

/** A game has those that are in its table of items. */
export const EFFECTS: Readonly<Record<Source, Readonly<Record<string, Effect>>>> = {
  wand: {
    ...SHARED,
    striking: { kind: "bolt" },
    "undead turning": { kind: "turning" },
    fire: { kind: "ray", element: "fire" },
    cold: { kind: "ray", element: "cold" },
    death: { kind: "death" },
    teleportation: { kind: "teleport" },
    fear: { kind: "fear" },
  },
  spell: {
    ...SHARED,
    "force bolt": { kind: "bolt" },
    "turn undead": { kind: "turning" },
    "cone of cold": { kind: "ray", element: "cold" },
    "poison blast": { kind: "ray", element: "poison" },
    "acid stream": { kind: "ray", element: "acid" },
    "finger of death": { kind: "death" },
    "teleport away": { kind: "teleport" },
    "cause fear": { kind: "fear" },
    "charm monster": { kind: "taming" },
  },
  scroll: { "scare monster": { kind: "fear" }, taming: { kind: "taming" } },
};

export function effectOf(
  source: Source,
  name: string,
  skill: SpellRank,
  { barrageFrom }: ZapRules,
): Effect | undefined {
  const effect = EFFECTS[source][name];
  if (source !== "spell" || !effect || !("element" in effect) || !barrageFrom) return effect;
  const scatters =
    ["fire", "cold"].includes(effect.element) && SPELL_RANKS.indexOf(skill) >= SPELL_RANKS.indexOf(barrageFrom);
  return scatters ? { kind: "barrage", element: effect.element } : effect;
}

export const isRay = ({ kind }: Effect): boolean => kind === "ray" || kind === "sleep" || kind === "death";

export const wounds = (effect: Effect): boolean =>
  "element" in effect || effect.kind === "bolt" || effect.kind === "turning";
