// How many missiles a volley has: dothrow.c throw_obj.

import { RANKS } from "../../hero/skills.ts";
import { at, present } from "../../lists.ts";
import { d } from "../../odds/amount.ts";
import { sorted } from "../../odds/arithmetic.ts";
import { Chance } from "../../odds/chance.ts";
import { Odds } from "../../odds/odds.ts";
import { given, plus } from "../attack/totals.ts";
import { isElvenPair, isPair, isSamuraiPair, isUnlaunched, launcherOf, type Shooter } from "./shooter.ts";

/** What changes the most that a volley can have. */
export interface Extra {
  readonly source: string;
  readonly shots: number;
  /** It counts only this seldom. */
  readonly oneIn?: number;
}

export interface Multishot {
  readonly extras: readonly Extra[];
  /** What holds the volley back, as a clause. */
  readonly limits: readonly string[];
  readonly shots: Odds<number>;
}

export const one = (source: string): Extra => ({ source, shots: 1 });

const upTo = (most: Odds<number>): Odds<number> => sorted(most.flatMap((n) => d(1, n).odds()));

const single = (why: string): Multishot => ({ extras: [], limits: [why], shots: Odds.certain(1) });
const UNLAUNCHED = single("ammunition needs its launcher");

const shotsIn = (extras: readonly Extra[]): number => extras.reduce((total, { shots }) => total + shots, 0);

function mostOf(extras: readonly Extra[]): Odds<number> {
  let most = Odds.certain(1);
  for (const { shots, oneIn } of extras)
    most = given(oneIn ? Chance.of(1, oneIn) : Chance.ALWAYS, (counts) => plus(most, counts ? shots : 0));
  return most;
}

function bySkill({ main: { rank } }: Shooter, lost = 0): Extra | false {
  const shots = rank - 1 - lost;
  return shots > 0 && { source: at(RANKS, rank), shots };
}

const isRacialBow = (shooter: Shooter): boolean =>
  isElvenPair(shooter) || (shooter.race.name === "orc" && isPair(shooter, "orcish arrow", "orcish bow"));

const isRoleWeapon = (shooter: Shooter): boolean =>
  isSamuraiPair(shooter) || (shooter.role.id === "rogue" && shooter.missile.item.skill === "dagger");

/** 3.4.3. `byGear` is what a variant adds. */
export function volleyOfFewWeapons(shooter: Shooter, byGear: readonly Extra[] = []): Multishot {
  const { missile, role, race } = shooter;
  if (isUnlaunched(shooter)) return UNLAUNCHED;
  if (!launcherOf(shooter) && !["dagger", "dart", "shuriken"].includes(missile.item.skill ?? ""))
    return single("only daggers, darts, shuriken and ammunition fly in volleys");
  const extras = present([
    bySkill(shooter),
    (role.id === "ranger" || isRoleWeapon(shooter)) && one(role.name),
    isRacialBow(shooter) && one(race.name),
    ...byGear,
  ]);
  return { extras, limits: [], shots: upTo(mostOf(extras)) };
}

/** Who gets less from skill, and nothing from race. */
function weaknessOf({ role, dexterity, gauntlets, missile: { item } }: Shooter): string | undefined {
  const isUntrained =
    ["wizard", "priest"].includes(role.id) ||
    (role.id === "healer" && item.skill !== "knife") ||
    (role.id === "tourist" && item.skill !== "dart");
  if (isUntrained) return role.name;
  if (gauntlets === "gauntlets-of-fumbling") return "fumbling";
  return dexterity <= 6 ? "low Dexterity" : undefined;
}

function isRoleSkill({ role, missile: { item } }: Shooter): boolean {
  if (role.id === "ranger") return item.skill !== "dagger";
  if (role.id === "caveman") return item.skill === "sling" || item.skill === "spear";
  return role.id === "monk" && item.skill === "shuriken";
}

/** From 3.6. A weak shooter does not get `byGear` either. */
export function volleyOfAnyWeapon(shooter: Shooter, byGear: readonly Extra[] = []): Multishot {
  const { missile, role, race, strength } = shooter;
  if (isUnlaunched(shooter)) return UNLAUNCHED;
  if (missile.item.class === "tool") return single("a tool does not fly in volleys");
  const isCrossbow = launcherOf(shooter)?.item.skill === "crossbow";
  const byRole = (isRoleSkill(shooter) || isRoleWeapon(shooter)) && one(role.name);
  const byRace = (isRacialBow(shooter) || (race.name === "gnome" && isCrossbow)) && one(race.name);
  const weakness = weaknessOf(shooter);
  const full = present([bySkill(shooter), byRole, byRace, ...byGear]);
  const lost = weakness ? shotsIn(full) - shotsIn(present([bySkill(shooter, 1), byRole])) : 0;
  const extras = present([...full, weakness && lost > 0 && { source: weakness, shots: -lost }]);
  const most = mostOf(extras);
  const toLoad = race.name === "gnome" ? 16 : 18;
  const loadsSlowly = isCrossbow && strength < toLoad && shotsIn(extras) > 0;
  const limits = present([loadsSlowly && `below Strength ${toLoad} a crossbow seldom reaches its most`]);
  return { extras, limits, shots: upTo(loadsSlowly ? upTo(most) : most) };
}

/** 5.0.0: a launcher that is the hero's own quest artifact. */
export const byQuestLauncher = (shooter: Shooter): Extra[] =>
  shooter.role.id === "ranger" && launcherOf(shooter)?.artifact?.name === "The Longbow of Diana"
    ? [one("the Longbow")]
    : [];
