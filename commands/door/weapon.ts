// The weapon that forces a lock: typed, or the one that the saved hero wields.

import type { Context } from "../../src/command/define.ts";
import { integer, named } from "../../src/command/kinds.ts";
import type { FromHero } from "../../src/command/option.ts";
import { THINGS } from "../../src/command/options/gear.ts";
import { beatitude } from "../../src/command/options/items.ts";
import type { Takes } from "../../src/command/parts.ts";
import { type Gear, gearName, gearText } from "../../src/hero/gear.ts";
import { type Forcer, type Obstacle, obstacleTo } from "../../src/mechanics/door/force.ts";
import type { DoorRules } from "../../src/mechanics/door/rules.ts";
import { type PartKind, partOf } from "../../src/names/parts.ts";
import { Refusal } from "../../src/refusal.ts";
import { signed } from "../../src/words.ts";

/** The worse kind of erosion that a text tells of. */
export function erosionIn(text: string): number | undefined {
  const said = [...text.matchAll(/\b(very |thoroughly )?(?:rusty|rusted|burnt|corroded|rotted|cracked)\b/gi)];
  const degrees = said.map(([, how]) => (how ? (/very/i.test(how) ? 2 : 3) : 1));
  return degrees.length ? Math.max(...degrees) : undefined;
}

const ofWielded =
  (read: (weapon: Gear) => string | number | undefined): FromHero =>
  ({ weapon = "none" }, { given }) =>
    weapon === "none" || "item" in given ? undefined : read(weapon);

const wieldedPart = (wanted: PartKind): FromHero => ofWielded((weapon) => partOf(weapon, wanted)?.value);

export const weaponOptions = {
  item: named("The weapon, weapon-tool or artifact", THINGS)
    .phrase(String)
    .fromHero(["weapon"], ofWielded(gearName))
    .default("long sword"),
  enchantment: integer("Its enchantment", -7, 7)
    .phrase((n) => signed(Number(n)))
    .fromHero(["weapon"], wieldedPart("plus"))
    .default(0),
  erosion: integer("Its worse erosion: 1 rusty, 2 very, 3 thoroughly", 0, 3)
    .phrase((n) => (n ? `erosion ${n}` : "no erosion"))
    .fromHero(
      ["weapon"],
      ofWielded((weapon) => erosionIn(gearText(weapon))),
    )
    .default(0),
  buc: beatitude("weapon").fromHero(["weapon"], wieldedPart("buc")),
};

export const weaponTakes: Takes = {
  plus: "enchantment",
  buc: "buc",
  erosion: (_, { item }) => {
    const erosion = erosionIn(String(item));
    return erosion ? { erosion } : undefined;
  },
};

const OBSTACLES: Readonly<Record<Obstacle, string>> = {
  "no weapon": "is not a weapon or a weapon-tool",
  unfit: "cannot force a lock: no launcher, missile, flail, whip or unicorn horn can",
  lightsaber: "is a lightsaber, and those are not covered",
  digs: "digs through a door instead of forcing it",
};

export function refuseUnfit({ weapon, lock }: Forcer, { rules, game }: Context<DoorRules>): void {
  if (lock === "door" && !rules.forcesDoor)
    throw new Refusal(`lock: a door cannot be forced in ${game.title}. Try /door kick or /door unlock.`, {
      options: ["lock"],
    });
  const obstacle = obstacleTo(lock, weapon.item, rules);
  if (obstacle)
    throw new Refusal(`item: ${gearName(weapon)} ${OBSTACLES[obstacle]}. Try item:dagger.`, { options: ["item"] });
}
