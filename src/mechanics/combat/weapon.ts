// A weapon as a blow sees it, in the hero's hand or a monster's.

import type { Beatitude, Gear } from "../../hero/gear.ts";
import { BEATITUDES } from "../../hero/gear.ts";
import type { PartKind } from "../../names/parts.ts";
import { ownTable } from "../../tables/tables.ts";
import type { WeaponLists } from "./schemas.ts";

export const weaponLists = ownTable<WeaponLists>("combat.json");

export interface Weapon extends Gear {
  readonly plus: number;
  readonly buc: Beatitude;
  /** From 0 to 3. Of two kinds, the worse counts (obj.h greatest_erosion). */
  readonly erosion: number;
  readonly poisoned: boolean;
}

const degreeOf = (erosion: string): number => (/^thoroughly/i.test(erosion) ? 3 : /^very/i.test(erosion) ? 2 : 1);

export function weaponOf(gear: Gear): Weapon {
  const said = (kind: PartKind): string[] => gear.parts.filter((part) => part.kind === kind).map(({ value }) => value);
  return {
    ...gear,
    plus: Number(said("plus")[0] ?? 0),
    buc: BEATITUDES.find((buc) => said("buc").includes(buc)) ?? "uncursed",
    erosion: Math.max(0, ...said("erosion").map(degreeOf)),
    poisoned: said("poison").length > 0,
  };
}
