import { d } from "../../odds/amount.ts";
import { Chance } from "../../odds/chance.ts";
import { hasTrait, type Monster } from "../../tables/rows.ts";
import { hitPoints } from "../monster/games.ts";
import { allMarked, byGame } from "../shared/by-game.ts";
import { applies, beheading, bisecting, hitPointsPerLevel, magicbane } from "./artifacts.ts";
import { isGhostly, isSeared, isShade } from "./fighter.ts";
import type { AttackRules } from "./rules.ts";
import { letsSleep, rousesEachRoll, rousesOnce, wieldsCleaver } from "./stroke.ts";
import { dexterityToHit, strengthDamage, strengthToHit, twoWeaponSkill, weaponSkill } from "./tables.ts";
import { matchToHit } from "./to-hit.ts";
import { slashem } from "./variants/slashem.ts";

const v343: AttackRules = {
  ...{ dexterityToHit, strengthDamage, weaponSkill, matchToHit, applies },
  hitPoints: hitPoints.rulesIn({ id: "3.4.3" }),
  uncoveredRaces: [],
  luckToHit: (luck) => luck,
  strengthToHit: strengthToHit(51),
  monkToHit: ({ status, main, level }) => {
    if (status.has("body-armor")) return -20;
    return main.weapon || status.has("shield") ? 0 : Math.floor(level / 3) + 2;
  },
  twoWeaponSkill: ({ rank }, { twoWeaponRank }) => twoWeaponSkill(Math.min(rank, twoWeaponRank)),
  bareToHit: () => 0,
  isMartial: ({ role }) => role.id === "monk" || role.id === "samurai",
  martialBlow: ({ target }) => (isShade(target.monster) ? 0 : d(1, 4)),
  bash: ({ item }, monster) => (isShade(monster) && item.name !== "silver arrow" ? 0 : d(1, 2)),
  hurtsShades: ({ item }) => item.material === "silver",
  matchDamage: () => 0,
  hurtAll: [],
  powers: { Magicbane: magicbane, "Vorpal Blade": beheading(1, "jabberwock"), "The Tsurugi of Muramasa": bisecting(1) },
  drainDie: () => d(1, 8),
  sparesMaximum: false,
  withBonuses: (total, { fighter, strengthDamage, skillDamage }, isSolid) =>
    total + (total > 0 ? fighter.damageBonus + strengthDamage : 0) + (isSolid ? skillDamage : 0),
  venom: {},
  poisonsInMelee: false,
  offhandArtifacts: false,
  gripStrength: (bonus) => bonus,
  backstabs: ({ off }, { status }) => !off && status.has("fleeing"),
  doublePunch: () => Chance.NEVER,
  stroke: rousesOnce,
  sharesRoll: true,
  answersSecondMiss: false,
  strikesWhileFrozen: true,
};

const v367: AttackRules = {
  ...v343,
  hitPoints: hitPoints.rulesIn({ id: "3.6.7" }),
  bareToHit: (rank, isMartial) => (isMartial ? rank + 2 : Math.floor((rank + 2) / 2)),
  bash: (weapon, monster) => (isSeared(monster, weapon) ? d(1, 2).plus(d(1, 20)) : isShade(monster) ? 0 : d(1, 2)),
  hurtsShades: ({ item, artifact }) => item.material === "silver" || artifact?.name === "Sunsword",
  matchDamage: ({ artifact }, { monster }) =>
    artifact?.name === "Sunsword" && monster.name === "gremlin" ? d(1, 8) : 0,
  hurtAll: ["Grimtooth"],
  drainDie: hitPointsPerLevel,
  backstabs: (fighter, target, now) => !wieldsCleaver(fighter) && v343.backstabs(fighter, target, now),
  stroke: rousesEachRoll,
  sharesRoll: false,
};

/** uhitm.c backstabbable */
const hasBack = (monster: Monster): boolean =>
  !hasTrait(monster, "amorphous") &&
  !"beFv".includes(monster.symbol) &&
  monster.name !== "air elemental" &&
  !isGhostly(monster);

const GRIPS = { "one hand": 1, "two hands": 3 / 2, "two blows": 3 / 4 } as const;

const v500: AttackRules = {
  ...v367,
  hitPoints: hitPoints.rulesIn({ id: "5.0.0" }),
  luckToHit: (luck) => Math.sign(luck) * Math.ceil(Math.abs(luck) / 3),
  strengthToHit: strengthToHit(50),
  sparesMaximum: true,
  withBonuses: (total, { fighter, target, weapon, isBash, strengthDamage, skillDamage }) => {
    const usesSkill = weapon ? !isBash : !isShade(target.monster);
    return total > 0 ? Math.max(1, total + fighter.damageBonus + strengthDamage + (usesSkill ? skillDamage : 0)) : 0;
  },
  venom: { Grimtooth: 5 },
  gripStrength: (bonus, grip) => Math.sign(bonus) * Math.round(Math.abs(bonus) * GRIPS[grip]),
  backstabs: (fighter, { monster, status }, { asleep, paralyzed }) =>
    !fighter.off && !wieldsCleaver(fighter) && hasBack(monster) && (status.has("fleeing") || asleep || paralyzed),
  doublePunch: ({ main, status }) => Chance.of(main.weapon || status.has("shield") ? 0 : main.rank - 1, 5),
  stroke: letsSleep,
  strikesWhileFrozen: false,
};

export const attacking = byGame<AttackRules>(
  { topic: "melee" },
  allMarked<AttackRules>("checked", {
    "3.4.3": v343,
    "3.6.7": v367,
    "5.0.0": v500,
    slashem: { ...v343, ...slashem, hitPoints: hitPoints.rulesIn({ id: "slashem" }) },
  }),
);
