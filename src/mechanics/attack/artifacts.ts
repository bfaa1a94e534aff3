// What an artifact adds to a blow: artifact.c spec_applies, spec_dbon, artifact_hit and Mb_hit.
import { alignmentOf } from "../../hero/hero.ts";
import { d, oddsOf, type Quantity } from "../../odds/amount.ts";
import { Chance } from "../../odds/chance.ts";
import { Odds } from "../../odds/odds.ts";
import type { Artifact, Monster } from "../../tables/rows.ts";
import { hasTrait } from "../../tables/rows.ts";
import { HIGHEST_LEVEL, type HitPointRules } from "../monster/hit-points.ts";
import { isBig, isGhostly, resists } from "./fighter.ts";
import type { Blow, BlowRules, Power, Struck } from "./rules.ts";
import { amountOf, FATAL, plus } from "./wound.ts";

const UNALIGNED = -128;
const ELEMENTS: readonly unknown[] = ["fire", "cold", "shock"];

function isBane(kind: string, { alignment }: Artifact, monster: Monster): boolean {
  if (kind === "cross-aligned") return monster.alignment === UNALIGNED || alignmentOf(monster.alignment) !== alignment;
  return kind === `class ${monster.symbol}` || hasTrait(monster, kind);
}

export function applies(artifact: Artifact, monster: Monster): Chance {
  const { baneOf, attack = "physical" } = artifact;
  if (baneOf) return Chance.when(baneOf.some((kind) => isBane(kind, artifact, monster)));
  if (attack === "stun") return Chance.of(100 - monster.mr, 100);
  return Chance.when(!resists(monster, attack === "drain life" ? "drain" : attack));
}

const damageApplies = (artifact: Artifact, monster: Monster, rules: BlowRules): Chance =>
  rules.hurtAll.includes(artifact.name) ? Chance.ALWAYS : rules.applies(artifact, monster);

/** weapon.c dmgval takes an artifact that would add this much to a blow of as much for one that doubles. */
const DOUBLING_TEST = 25;

export const doubles = (artifact: Artifact, monster: Monster, rules: BlowRules): boolean =>
  (artifact.damageMultiplier !== undefined || Number(artifact.damageBonus) >= DOUBLING_TEST) &&
  damageApplies(artifact, monster, rules).certain;

export const drains = (artifact: Artifact | undefined, monster: Monster, rules: BlowRules): boolean =>
  artifact?.traits?.includes("drains life") === true &&
  !resists(monster, "drain") &&
  rules.applies(artifact, monster).certain;

export const just = (total: Odds<number>): Odds<Struck> => Odds.certain({ total });

export const beheading = (upTo: number, alwaysBeheads?: string): Power => ({
  upTo,
  strike: (total, face, { target: { monster } }, applies) => {
    if (!applies || (face > upTo && monster.name !== alwaysBeheads)) return undefined;
    if (hasTrait(monster, "no head")) return Odds.certain({ total: Odds.certain(0), canFizzle: true });
    if (isGhostly(monster) || hasTrait(monster, "amorphous")) return Odds.certain({ total, canFizzle: true });
    return just(Odds.certain(FATAL));
  },
});

export const bisecting = (upTo: number): Power => ({
  upTo,
  strike: (total, face, { target }) =>
    face > upTo
      ? undefined
      : Odds.certain({ total: total.map((n) => (isBig(target.monster) ? 2 * n : FATAL)), canFizzle: true }),
});

/** It probes, and may also stun, scare and cancel, for a d4 each. */
export const magicbane: Power = {
  upTo: 8,
  strike: (total, face, { weapon }, applies) => {
    if (face > magicbane.upTo) return undefined;
    const enchantment = Math.max(0, weapon?.plus ?? 0);
    const scares = 4 >> Math.min(3, Math.floor(enchantment / 3));
    const roll = applies ? face : face + 1;
    const dice = 1 + Number(roll <= scares) + Number(roll <= scares >> 1);
    const draws = applies ? 11 : 7;
    const stuns = Odds.yesOrNo(Chance.of(draws - 1 - enchantment, draws));
    return stuns.map((does) => ({ total: plus(total, d(does === "yes" ? dice + 1 : dice, 4)) }));
  },
};

/** makemon.c monhp_per_lvl */
export function hitPointsPerLevel({ name, level, symbol }: Monster, { golems }: HitPointRules): Quantity {
  const golem = golems[name];
  if (golem) return Math.floor(golem / level);
  if (level > HIGHEST_LEVEL) return d(1, 4).plus(4);
  return symbol === "D" && !name.startsWith("baby ") ? d(1, 5).plus(3) : d(1, 8);
}

export function withArtifact(before: Odds<number>, face: number, blow: Blow, rules: BlowRules): Odds<Struck> {
  const { monster } = blow.target;
  const artifact = blow.weapon?.artifact;
  if (!artifact) return just(before);
  const boosted = artifact.damageMultiplier
    ? before.map((n) => n + Math.max(1, n))
    : plus(before, amountOf(artifact.damageBonus));
  return Odds.yesOrNo(damageApplies(artifact, monster, rules)).flatMap((does): Odds<Struck> => {
    const total = does === "yes" ? boosted : before;
    const special = rules.powers[artifact.name]?.strike(total, face, blow, does === "yes");
    if (special) return special;
    if (!drains(artifact, monster, rules))
      return Odds.certain({ total, canFizzle: ELEMENTS.includes(artifact.attack) });
    return oddsOf(rules.drainDie(monster, rules.hitPoints)).map((drain) => ({ total: plus(total, drain), drain }));
  });
}
