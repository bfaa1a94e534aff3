// All that follows from a hero's role, race and gear. Nothing else works these out.
import type { Game } from "../games/games.ts";
import { present } from "../lists.ts";
import type { Race } from "../tables/rows.ts";
import { GEAR_RULES, STONE_RULES, type StoneBearer } from "./games.ts";
import type { Hero, Luckstone } from "./hero.ts";
import { type Property, propertyNamed } from "./properties.ts";

/** attrib.c set_moreluck */
export const stoneLuck = (stone: Luckstone): number => (stone === "none" ? 0 : stone === "cursed" ? -3 : 3);

export const stoneLuckIn = ({ id }: Game, hero: StoneBearer): number =>
  (hero.luckstone === "none" ? 0 : STONE_RULES[id]?.(hero)) ?? stoneLuck(hero.luckstone);

export interface Fortune extends Pick<Hero, "luck" | "luckstone"> {
  /** From `stoneLuckIn`. Without it, the stone is worth the usual. */
  readonly stoneBonus?: number;
}

export const totalLuck = ({ luck, luckstone, stoneBonus = stoneLuck(luckstone) }: Fortune): number => luck + stoneBonus;

/** The monster trait that marks a race's own kind (role.c `selfmask`). */
export const kinOf = (race: Race): string => race.kin ?? race.name;

export interface Derived {
  /** From role, race, level and play (attrib.c adjabil). */
  readonly intrinsic: ReadonlySet<Property>;
  /** From what is worn and wielded. */
  readonly extrinsic: ReadonlySet<Property>;
  /** Unknown while nothing is known to be worn. */
  readonly mc?: number;
  readonly has: (property: Property) => boolean;
}

const MOST_MC = 3;

/** Whether gear and roles have been read in this game. Elsewhere only the saved intrinsics count. */
export const derivesIn = ({ id }: Game): boolean => id in GEAR_RULES;

export function derive(hero: Partial<Hero>, game: Game): Derived {
  const { role, race, level = 1, weapon = "none", wearing, intrinsics = [] } = hero;
  const rules = GEAR_RULES[game.id];
  const { worn = {}, innate = {} } = rules && (role || race || wearing) ? game.tables.properties() : {};
  const born = present([role, race]).flatMap(({ name }) =>
    Object.entries(innate[name] ?? {}).flatMap(([property, from]) => (level >= from ? [property] : [])),
  );
  const held = [...(wearing ?? []), ...(weapon === "none" ? [] : [weapon])];
  const powers = held.flatMap(({ artifact }) => [...(artifact?.wielded ?? []), ...(artifact?.carried ?? [])]);
  const intrinsic = new Set([...intrinsics, ...(born as Property[])]);
  const extrinsic = new Set([
    ...(wearing ?? []).flatMap(({ item }) => (worn[item.name] ?? []) as Property[]),
    ...(rules ? present(powers.map(propertyNamed)) : []),
  ]);
  const has = (property: Property): boolean => intrinsic.has(property) || extrinsic.has(property);
  if (!rules || !wearing) return { intrinsic, extrinsic, has };
  const best = Math.max(0, ...wearing.map(({ item }) => item.magicCancellation ?? 0));
  const mc = extrinsic.has("protection")
    ? Math.min(MOST_MC, best + rules.protectionBonus(wearing))
    : Math.max(best, intrinsic.has("protection") ? rules.divineFloor : 0);
  return { intrinsic, extrinsic, has, mc };
}
