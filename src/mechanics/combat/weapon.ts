// A weapon as a blow sees it, in the hero's hand or a monster's.

import type { Beatitude, Gear } from "../../hero/gear.ts";
import { BEATITUDES } from "../../hero/gear.ts";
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

export function weaponOf({ item, artifact, parts }: Gear): Weapon {
  let plus: number | undefined;
  let buc: Beatitude | undefined;
  let erosion = 0;
  let poisoned = false;
  for (const { kind, value } of parts) {
    if (kind === "plus") plus ??= Number(value);
    else if (kind === "buc") buc ??= BEATITUDES.find((word) => word === value);
    else if (kind === "erosion") erosion = Math.max(erosion, degreeOf(value));
    else if (kind === "poison") poisoned = true;
  }
  return { item, artifact, parts, plus: plus ?? 0, buc: buc ?? "uncursed", erosion, poisoned };
}
