// What an artifact adds to a blow: artifact.c spec_applies, spec_dbon, artifact_hit and Mb_hit.
import { alignmentOf } from "../../hero/hero.ts";
import { d, oddsOf, type Quantity } from "../../odds/amount.ts";
import { sorted } from "../../odds/arithmetic.ts";
import { Chance } from "../../odds/chance.ts";
import { Odds } from "../../odds/odds.ts";
import type { Artifact, Monster } from "../../tables/rows.ts";
import { hasTrait } from "../../tables/rows.ts";
import { diceIn } from "../combat/dice.ts";
import { HIGHEST_LEVEL, type HitPointRules } from "../monster/hit-points.ts";
import { isBig, isGhostly, resists } from "./fighter.ts";
import type { Blow, BlowRules, Power, Struck } from "./rules.ts";
import { changed, given, NOTHING, OUTRIGHT, plus, sum } from "./totals.ts";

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

const drains = (artifact: Artifact, monster: Monster, rules: BlowRules): boolean =>
  artifact.traits?.includes("drains life") === true &&
  !resists(monster, "drain") &&
  rules.applies(artifact, monster).certain;

export const ORDINARY = Odds.certain(undefined);

/** `struck` on the faces up to `upTo`. */
export const onFaces = (faces: Odds<number>, upTo: number, struck: Struck): Odds<Struck | undefined> =>
  faces.map((face) => (face <= upTo ? struck : undefined));

function beheaded(total: Odds<number>, monster: Monster): Struck {
  if (hasTrait(monster, "no head")) return { total: NOTHING, canFizzle: true };
  return isGhostly(monster) || hasTrait(monster, "amorphous") ? { total, canFizzle: true } : { total: OUTRIGHT };
}

export const beheading =
  (upTo: number, alwaysBeheads?: string): Power =>
  (total, faces, { target: { monster } }, applies) =>
    applies ? onFaces(faces, monster.name === alwaysBeheads ? Infinity : upTo, beheaded(total, monster)) : ORDINARY;

export const bisecting =
  (upTo: number): Power =>
  (total, faces, { target }) =>
    onFaces(faces, upTo, { total: isBig(target.monster) ? changed(total, (n) => 2 * n) : OUTRIGHT, canFizzle: true });

/** On a face up to 8 it probes, and may also stun, scare and cancel, for a d4 each. */
export const magicbane: Power = (total, faces, { weapon }, applies) => {
  const enchantment = Math.max(0, weapon?.plus ?? 0);
  const scares = 4 >> Math.min(3, Math.floor(enchantment / 3));
  const draws = applies ? 11 : 7;
  const stuns = Chance.of(draws - 1 - enchantment, draws);
  const diceOn = (face: number): number => {
    const roll = applies ? face : face + 1;
    return face > 8 ? 0 : 1 + Number(roll <= scares) + Number(roll <= scares >> 1);
  };
  const bonus = faces
    .map(diceOn)
    .flatMap((dice) => (dice ? given(stuns, (does) => d(dice + Number(does), 4).odds()) : NOTHING));
  return Odds.certain({ total: sum(total, sorted(bonus)) });
};

/** makemon.c monhp_per_lvl */
export function hitPointsPerLevel({ name, level, symbol }: Monster, { golems }: HitPointRules): Quantity {
  const golem = golems[name];
  if (golem) return Math.floor(golem / level);
  if (level > HIGHEST_LEVEL) return d(1, 4).plus(4);
  return symbol === "D" && !name.startsWith("baby ") ? d(1, 5).plus(3) : d(1, 8);
}

export function withArtifact(
  artifact: Artifact,
  before: Odds<number>,
  faces: Odds<number>,
  blow: Blow,
  rules: BlowRules,
): Odds<Struck> {
  const { monster } = blow.target;
  const boosted = (): Odds<number> =>
    artifact.damageMultiplier ? changed(before, (n) => n + Math.max(1, n)) : plus(before, diceIn(artifact.damageBonus));
  const ordinary = (total: Odds<number>): Odds<Struck> =>
    drains(artifact, monster, rules)
      ? oddsOf(rules.drainDie(monster, rules.hitPoints)).map((drain) => ({ total: plus(total, drain), drain }))
      : Odds.certain({ total, canFizzle: ELEMENTS.includes(artifact.attack) });
  return given(damageApplies(artifact, monster, rules), (does) => {
    const total = does ? boosted() : before;
    const special = rules.powers[artifact.name]?.(total, faces, blow, does);
    return special ? special.flatMap((struck) => (struck ? Odds.certain(struck) : ordinary(total))) : ordinary(total);
  });
}
