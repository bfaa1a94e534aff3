// Scrolls of enchant weapon and enchant armor: read.c seffects (5.0.0: seffect_enchant_armor) and wield.c chwepon.

import type { Beatitude } from "../../hero/gear.ts";
import type { Hero } from "../../hero/hero.ts";
import { present } from "../../lists.ts";
import { d } from "../../odds/amount.ts";
import type { Dice } from "../../odds/dice.ts";
import { type Outcome, yesNo } from "../../odds/outcome.ts";
import type { Artifact, Item } from "../../tables/rows.ts";
import { type Message, message, say } from "../shared/message.ts";

export const ENCHANT_MESSAGES = {
  weaponLost: message(
    "Your {item} violently {glow} {color} for a while and then {evaporate}.",
    "You enchanted a weapon beyond +5, which destroys it 2 times in 3.",
  ),
  armorLost: message(
    "Your {item} violently {glow} {color} for a while, then {evaporate}.",
    "You enchanted armor beyond its safe limit: +3, or +5 for elven pieces.",
  ),
  vibrates: message(
    "Your {item} suddenly {vibrate} unexpectedly.",
    "It is now past its safe limit. Another scroll will probably destroy it.",
  ),
  shrugs: message("Your {item} faintly {glow} {color}.", "An artifact shrugged off a cursed scroll of enchant weapon."),
  hardens: message("Your {item} merges and hardens!", "Dragon scales became dragon scale mail."),
} as const;

export interface Enchanting extends Partial<Pick<Hero, "role">> {
  readonly item: Item;
  readonly artifact?: Artifact;
  readonly enchantment: number;
  readonly buc: Beatitude;
}

export interface EnchantRules {
  readonly armorChange: (enchanting: Enchanting, special: boolean, dice: Dice) => number;
  /** Armor that one role can enchant as safely as elven armor. */
  readonly roleArmor: Readonly<Record<string, string>>;
}

export type EnchantOutcome = Outcome<{
  readonly enchantment: number | "destroyed";
  readonly transformed: "yes" | "no";
}> & { readonly warns: boolean };

export const WEAPON_LIMIT = 5;
/** A player can make these by naming a weapon, so they lack the other artifacts' protection. */
const NAMEABLE = ["Sting", "Orcrist", "Elfrist"];

const isElven = ({ name }: Item): boolean => name.startsWith("elven ");

const isSpecialArmor = ({ item, role }: Enchanting, rules: EnchantRules): boolean =>
  isElven(item) || (role !== undefined && rules.roleArmor[item.name] === role.id);

export const armorLimit = (enchanting: Enchanting, rules: EnchantRules): number =>
  isSpecialArmor(enchanting, rules) ? 5 : 3;

export function usualChange({ enchantment, buc }: Enchanting, dice: Dice): number {
  if (buc === "cursed") return -1;
  if (enchantment >= 9) return Number(dice.chance(1, enchantment));
  return buc === "blessed" ? dice.pick(d(1, 3 - Math.trunc(enchantment / 3)).odds()) : 1;
}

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

function outcome(
  enchanting: Enchanting,
  enchantment: number | "destroyed",
  line?: Message | false,
  transformed = false,
): EnchantOutcome {
  const { item, artifact, buc } = enchanting;
  const ending = /(boots|gloves|gauntlets|shoes|scales)\b/.test(item.name) ? "" : "s";
  const color = buc === "cursed" ? "black" : item.class === "armor" ? "silver" : "blue";
  const verbs = { glow: `glow${ending}`, evaporate: `evaporate${ending}`, vibrate: `vibrate${ending}` };
  const says = present([line && say(line, { item: (artifact ?? item).name.replace(/^The /, ""), color, ...verbs })]);
  return { says, warns: line === ENCHANT_MESSAGES.vibrates, values: { enchantment, transformed: yesNo(transformed) } };
}

export function enchantWeapon(enchanting: Enchanting, dice: Dice): EnchantOutcome {
  const { item, artifact, enchantment, buc } = enchanting;
  const cursed = buc === "cursed";
  if (item.name === (cursed ? "crysknife" : "worm tooth")) return outcome(enchanting, enchantment, false, true);
  if (cursed && artifact && !NAMEABLE.includes(artifact.name))
    return outcome(enchanting, enchantment, ENCHANT_MESSAGES.shrugs);
  if (strain(enchanting) > WEAPON_LIMIT && dice.chance(2, 3))
    return outcome(enchanting, "destroyed", ENCHANT_MESSAGES.weaponLost);
  const plus = enchantment + usualChange(enchanting, dice);
  const warns = plus > WEAPON_LIMIT && (artifact !== undefined || isElven(item) || dice.chance(1, 7));
  return outcome(enchanting, plus, warns && ENCHANT_MESSAGES.vibrates);
}

export function enchantArmor(enchanting: Enchanting, rules: EnchantRules, dice: Dice): EnchantOutcome {
  const { item, enchantment, buc } = enchanting;
  const [special, limit] = [isSpecialArmor(enchanting, rules), armorLimit(enchanting, rules)];
  if (strain(enchanting) > limit && !dice.chance(1, strain(enchanting)))
    return outcome(enchanting, "destroyed", ENCHANT_MESSAGES.armorLost);
  const change = rules.armorChange(enchanting, special, dice);
  if (change >= 0 && item.name.endsWith("dragon scales")) {
    return outcome(enchanting, enchantment + Number(buc === "blessed"), ENCHANT_MESSAGES.hardens, true);
  }
  const plus = enchantment + change;
  return outcome(enchanting, plus, plus > limit && (special || dice.chance(1, 7)) && ENCHANT_MESSAGES.vibrates);
}
