// spell.c percent_success: the chance that a spell works.
import type { Hero } from "../../hero/hero.ts";
import { clamp } from "../../lists.ts";
import type { Item } from "../../tables/rows.ts";
import type { Aptitude } from "./schemas.ts";
import type { Spell } from "./spells.ts";

export const SPELL_RANKS = ["unskilled", "basic", "skilled", "expert"] as const;
export type SpellRank = (typeof SPELL_RANKS)[number];

export interface Caster extends Pick<Hero, "role" | "level" | "int" | "wis" | "wearing" | "weapon"> {
  readonly aptitude: Aptitude;
  readonly skill: SpellRank;
}

export interface ChanceRules {
  /** What body armor and robes add to the penalty. */
  readonly suitPenalty: (suit: Item | undefined, caster: Caster, hinders: (item?: Item) => boolean) => number;
  /** Whether the role's knack for healing applies. */
  readonly heals: (spell: Spell) => boolean;
  /** Whether this caster may wear metal for this spell. */
  readonly ignoresMetal?: (caster: Caster, spell: Spell) => boolean;
  /** What a wielded quarterstaff takes off the penalty. */
  readonly staffBonus?: number;
  readonly leastPenalty?: number;
}

/** objclass.h is_metallic */
const METALS = ["iron", "metal", "copper", "silver", "gold", "platinum", "mithril"];
const METAL_PENALTIES: Readonly<Record<string, number>> = { helmet: 4, gloves: 6, boots: 2 };
const SPECIAL_BONUS = 4;
const MOST_PENALTY = 20;
const SMALL_SHIELD_WEIGHT = 30;

const wornAs = (slot: string, { wearing }: Caster): Item | undefined =>
  wearing.find(({ item }) => item.slot === slot)?.item;

const isMetal = (item?: Item): boolean =>
  item !== undefined && METALS.includes(item.material ?? "") && item.name !== "helm of brilliance";

/** A robe is a cloak. It halves the penalty for a metal suit, and is otherwise a bonus. */
export const suitUnderRobe: ChanceRules["suitPenalty"] = (suit, caster, hinders) => {
  const { armor } = caster.aptitude;
  const isRobed = wornAs("cloak", caster)?.name === "robe";
  if (hinders(suit)) return isRobed ? Math.trunc(armor / 2) : armor;
  return isRobed ? -armor : 0;
};

const EMERGENCY_SPELLS = [
  ...["healing", "extra healing", "cure blindness", "cure sickness"],
  ...["restore ability", "remove curse"],
];

export const isEmergencySpell = ({ name }: Spell): boolean => EMERGENCY_SPELLS.includes(name);

function penaltyOf(spell: Spell, caster: Caster, rules: ChanceRules): number {
  const { aptitude, weapon } = caster;
  const hinders = (item?: Item): boolean => isMetal(item) && !rules.ignoresMetal?.(caster, spell);
  let penalty = aptitude.base + rules.suitPenalty(wornAs("body", caster), caster, hinders);
  for (const slot in METAL_PENALTIES) if (hinders(wornAs(slot, caster))) penalty += METAL_PENALTIES[slot] ?? 0;
  if (wornAs("shield", caster)) penalty += aptitude.shield;
  if (weapon !== "none" && weapon.item.name === "quarterstaff") penalty -= rules.staffBonus ?? 0;
  if (spell.name === aptitude.special) penalty -= SPECIAL_BONUS;
  if (rules.heals(spell)) penalty += aptitude.healing;
  return clamp(penalty, rules.leastPenalty ?? Number.NEGATIVE_INFINITY, MOST_PENALTY);
}

/** What attribute, level and skill give, before armor. */
function baseChance({ level }: Spell, caster: Caster): number {
  const mastery = 6 * SPELL_RANKS.indexOf(caster.skill) + Math.trunc(caster.level / 3) + 1;
  const difficulty = 4 * (level - 1) - mastery;
  const ease =
    difficulty > 0
      ? -Math.trunc(Math.sqrt(900 * difficulty + 2000))
      : Math.min(20, Math.trunc((15 * -difficulty) / level));
  return clamp(Math.trunc((11 * caster[caster.aptitude.stat]) / 2) + ease, 0, 120);
}

/** 100 less the figure in the casting menu. */
export function percentToCast(spell: Spell, caster: Caster, rules: ChanceRules): number {
  const isBurdened = (wornAs("shield", caster)?.weight ?? 0) > SMALL_SHIELD_WEIGHT;
  const divisor = !isBurdened ? 1 : spell.name === caster.aptitude.special ? 2 : 4;
  const base = Math.trunc(baseChance(spell, caster) / divisor);
  const penalty = penaltyOf(spell, caster, rules);
  return clamp(Math.trunc((base * (MOST_PENALTY - penalty)) / 15) - penalty, 0, 100);
}
