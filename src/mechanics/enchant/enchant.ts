// Scrolls of enchant weapon and enchant armor: read.c seffects (5.0.0: seffect_enchant_armor) and wield.c chwepon.

import type { Beatitude } from "../../hero/gear.ts";
import type { Hero } from "../../hero/hero.ts";
import { d } from "../../odds/amount.ts";
import type { Dice } from "../../odds/dice.ts";
import { type Outcome, yesNo } from "../../odds/outcome.ts";
import type { Artifact, Item } from "../../tables/rows.ts";
import { ownTable } from "../../tables/tables.ts";
import { type Message, message, say } from "../shared/message.ts";
import type { EnchantLists } from "./schemas.ts";

export const enchantLists = ownTable<EnchantLists>("enchant.json");

export const ENCHANT_MESSAGES = {
  weaponLost: message(
    "Your {item} violently {glow} {color} for a while and then {evaporate}.",
    "You enchanted a weapon beyond its safe limit. In most games that is +5, and the scroll then destroys it 2 times in 3.",
  ),
  armorLost: message(
    "Your {item} violently {glow} {color} for a while, then {evaporate}.",
    "You enchanted armor beyond its safe limit: +3, or more for elven and other special pieces.",
  ),
  vibrates: message(
    "Your {item} suddenly {vibrate} unexpectedly.",
    "It is now past its safe limit. Another scroll may well destroy it.",
  ),
  shrugs: message("Your {item} faintly {glow} {color}.", "An artifact shrugged off a cursed scroll of enchant weapon."),
  hardens: message("Your {item} merges and hardens!", "Dragon scales became dragon scale mail."),
} as const;

export interface Enchanting extends Partial<Pick<Hero, "role">> {
  readonly item: Item;
  readonly artifact?: Artifact;
  readonly enchantment: number;
  readonly buc: Beatitude;
  readonly lists: EnchantLists;
}

export type Change = (enchanting: Enchanting, dice: Dice) => number;

export interface EnchantRules {
  readonly weaponLimit: number;
  readonly weaponChange: Change;
  readonly armorChange: (enchanting: Enchanting, special: boolean, dice: Dice) => number;
  /** Armor that one role can enchant as safely as elven armor. */
  readonly roleArmor: Readonly<Record<string, string>>;
  /** Whether a scroll that strains an item past its limit goes on to harm it. */
  readonly harms: (dice: Dice) => boolean;
  /** What that harm is. */
  readonly overload: (enchanting: Enchanting) => EnchantOutcome;
  /** Why Pythia cannot answer for this item, if it cannot. */
  readonly uncovered?: (enchanting: Enchanting) => string | undefined;
}

export type EnchantOutcome = Outcome<{
  readonly enchantment: number | "destroyed";
  readonly transformed: "yes" | "no";
}> & { readonly warns: boolean; readonly overloaded?: boolean };

export const WEAPON_LIMIT = 5;

const isIn = (list: readonly string[] | undefined, { item, artifact }: Enchanting): boolean =>
  list?.some((name) => name === item.name || name === artifact?.name) ?? false;

const isDragonScales = ({ name }: Item): boolean => /dragon scales$/i.test(name);

function isSpecialArmor(enchanting: Enchanting, rules: EnchantRules): boolean {
  const { item, role, lists } = enchanting;
  return isIn(lists.specialArmor, enchanting) || (role !== undefined && rules.roleArmor[item.name] === role.id);
}

export function armorLimit(enchanting: Enchanting, rules: EnchantRules): number {
  if (isIn(enchanting.lists.limit9, enchanting)) return 9;
  return isSpecialArmor(enchanting, rules) ? 5 : 3;
}

export const weaponLimit = (enchanting: Enchanting, rules: EnchantRules): number =>
  isIn(enchanting.lists.limit9, enchanting) ? 9 : rules.weaponLimit;

type BlessedGain = (sides: number, dice: Dice) => number;

const rolled: BlessedGain = (sides, dice) => dice.pick(d(1, Math.max(1, sides)).odds());

/** From the plus `rareFrom` a scroll seldom adds anything. */
export const changeOf =
  (rareFrom: number, blessed = rolled): Change =>
  ({ enchantment, buc }, dice) => {
    if (buc === "cursed") return -1;
    if (enchantment >= rareFrom) return Number(dice.chance(1, enchantment));
    return buc === "blessed" ? blessed(3 - Math.trunc(enchantment / 3), dice) : 1;
  };

export const usualChange = changeOf(9);

/** How far the item has already gone in the scroll's direction. */
const strain = ({ enchantment, buc }: Enchanting): number => (buc === "cursed" ? -enchantment : enchantment);

/** Plain, special and lightly enchanted armor takes a bigger die. */
export function changeByMaterial(enchanting: Enchanting, special: boolean, dice: Dice): number {
  const { item, enchantment, buc } = enchanting;
  const sides =
    Math.trunc((4 - strain(enchanting)) / 2) + Number(special) + Number(!item.magical) + Number(buc === "blessed");
  const size =
    sides > 0 ? Math.min(11, dice.pick(d(1, sides).odds())) : Number(enchantment > 0 && dice.chance(1, enchantment));
  return buc === "cursed" ? 0 - size : size;
}

function worded(line: Message, { item, artifact, buc }: Enchanting): string {
  const ending = /(boots|gloves|gauntlets|shoes|scales)\b/i.test(item.name) ? "" : "s";
  return say(line, {
    item: (artifact ?? item).name.replace(/^The /, ""),
    color: buc === "cursed" ? "black" : item.class === "armor" ? "silver" : "blue",
    glow: `glow${ending}`,
    fade: `fade${ending}`,
    evaporate: `evaporate${ending}`,
    vibrate: `vibrate${ending}`,
  });
}

export const outcome = (
  enchanting: Enchanting,
  enchantment: number | "destroyed",
  line?: Message | false,
  transformed = false,
): EnchantOutcome => ({
  says: line ? [worded(line, enchanting)] : [],
  warns: line === ENCHANT_MESSAGES.vibrates,
  values: { enchantment, transformed: yesNo(transformed) },
});

export function evaporate(enchanting: Enchanting): EnchantOutcome {
  const { armorLost, weaponLost } = ENCHANT_MESSAGES;
  return outcome(enchanting, "destroyed", enchanting.item.class === "armor" ? armorLost : weaponLost);
}

export function enchantWeapon(enchanting: Enchanting, rules: EnchantRules, dice: Dice): EnchantOutcome {
  const { item, artifact, enchantment, buc, lists } = enchanting;
  const [cursed, limit] = [buc === "cursed", weaponLimit(enchanting, rules)];
  if (item.name === (cursed ? "crysknife" : "worm tooth")) return outcome(enchanting, enchantment, false, true);
  if (cursed && artifact && !lists.unprotected.includes(artifact.name))
    return outcome(enchanting, enchantment, ENCHANT_MESSAGES.shrugs);
  if (strain(enchanting) > limit && dice.chance(2, 3) && rules.harms(dice))
    return { overloaded: true, ...rules.overload(enchanting) };
  const plus = enchantment + rules.weaponChange(enchanting, dice);
  const warns = plus > limit && (artifact !== undefined || isIn(lists.alwaysVibrates, enchanting) || dice.chance(1, 7));
  return outcome(enchanting, plus, warns && ENCHANT_MESSAGES.vibrates);
}

export function enchantArmor(enchanting: Enchanting, rules: EnchantRules, dice: Dice): EnchantOutcome {
  const { item, enchantment, buc } = enchanting;
  const limit = armorLimit(enchanting, rules);
  const special = limit > 3;
  if (strain(enchanting) > limit && !dice.chance(1, strain(enchanting)) && rules.harms(dice))
    return { overloaded: true, ...rules.overload(enchanting) };
  const change = rules.armorChange(enchanting, special, dice);
  if (change >= 0 && isDragonScales(item)) {
    return outcome(enchanting, enchantment + Number(buc === "blessed"), ENCHANT_MESSAGES.hardens, true);
  }
  const plus = enchantment + change;
  return outcome(enchanting, plus, plus > limit && (special || dice.chance(1, 7)) && ENCHANT_MESSAGES.vibrates);
}

/** For the games in which scales are a cloak. */
export const meldingScales = ({ item }: Enchanting): string | undefined =>
  isDragonScales(item)
    ? "in this game the scroll melds dragon scales into the suit beneath, or turns you into a dragon"
    : undefined;
