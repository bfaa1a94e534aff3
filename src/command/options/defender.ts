// The options that describe a hero under attack, and the weapon that is turned on them.

import { numberBy } from "../../ask/listen.ts";
import { type Derived, derive } from "../../hero/derive.ts";
import { type Gear, gearName } from "../../hero/gear.ts";
import type { Hero } from "../../hero/hero.ts";
import { present } from "../../lists.ts";
import { type Weapon, weaponOf } from "../../mechanics/combat/weapon.ts";
import { type DEFENDER_STATUS, PROTECTIONS, wields } from "../../mechanics/threat/scene.ts";
import { Refusal } from "../../refusal.ts";
import type { Monster } from "../../tables/rows.ts";
import { integer } from "../kinds.ts";
import { Option, type Scope } from "../option.ts";
import { weapon } from "./gear.ts";
import * as hero from "./hero.ts";

function whyNotWielded(gear: Gear): string | undefined {
  if (gear.artifact) return `an artifact in a monster's hand, such as ${gearName(gear)}, is not covered`;
  if (weaponOf(gear).poisoned) return "a poisoned weapon in a monster's hand is not covered";
  return gear.item.skill && gear.item.class !== "gem" ? undefined : `${gearName(gear)} is not a weapon`;
}

function readWielded(value: string | number | boolean, scope: Scope): Weapon | "none" {
  const gear = weapon.spec.resolve(value, scope);
  if (gear === "none") return gear;
  const obstacle = whyNotWielded(gear);
  if (obstacle) throw new Refusal(`${scope.option}: ${obstacle}.`, { options: [scope.option] });
  return weaponOf(gear);
}

const { shape, expects, tidy, partsOf, suggest, show } = weapon.spec;

export const defenderOptions = {
  "monster-weapon": new Option<Weapon | "none">({
    ...{ shape, expects, tidy, partsOf, suggest, show },
    description: "What it wields, such as +2 long sword, or none",
    resolve: readWielded,
    phrase: (value) => (value === "none" ? "it has no weapon" : `it wields ${value}`),
  }).default("none"),
  ac: integer("Your armor class", -60, 20)
    .phrase((n) => `AC ${n}`)
    .forField("ac")
    .hears(numberBy("ac|armou?r class"))
    .default(10),
  mc: integer("Your magic cancellation", 0, 3)
    .phrase((n) => `MC ${n}`)
    .fromHero(["wearing", "intrinsics"], (saved, { game }) => derive(saved, game).mc)
    .hears((heard) => /\bmc([0-3])\b/.exec(heard.text)?.[1] ?? numberBy("mc|magic cancell?ation")(heard))
    .default(0),
  hp: hero.hp,
};

/** The weapon that it fights with. If it cannot use the one given, `caveat` is told. */
export function wieldedBy(
  monster: Monster,
  given: Weapon | "none",
  caveat: (text: string) => unknown,
): Weapon | undefined {
  if (given === "none") return undefined;
  if (wields(monster)) return given;
  caveat("It has no weapon attack, so its weapon changes nothing.");
  return undefined;
}

/** These leave part of the leg bare (mhitu.c hitmu), and count as none. */
const LOW_SHOES = ["low boots", "iron shoes"];

/** For `withHeroWords`: the words of DEFENDER_STATUS that a saved hero stands for. */
export function defenderWords({ wearing = [] }: Partial<Hero>, { has }: Derived): (typeof DEFENDER_STATUS)[number][] {
  const worn = wearing.map(({ item }) => item);
  return present([
    ...PROTECTIONS.filter(has),
    worn.some(({ slot }) => slot === "helmet") && "helmet",
    worn.some(({ slot, name }) => slot === "boots" && !LOW_SHOES.includes(name)) && "boots",
    worn.some(({ name }) => name === "oilskin cloak") && "oilskin",
  ] as const);
}

export const DEFENDER_ALIASES = {
  "magic-resistance": ["mr", "magic resistant"],
  "half-physical": ["half physical damage"],
  petrification: ["stoning", "stone"],
  breathless: ["magical breathing", "unbreathing"],
  helmet: ["helm"],
} as const;
