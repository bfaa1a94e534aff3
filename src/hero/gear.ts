// What a hero wields and wears.
import { present } from "../lists.ts";
import type { Part, PartKind } from "../names/parts.ts";
import type { Artifact, Item } from "../tables/rows.ts";
import type { Tables } from "../tables/tables.ts";

export const BEATITUDES = ["blessed", "uncursed", "cursed"] as const;
export type Beatitude = (typeof BEATITUDES)[number];

export interface Gear {
  /** For an artifact, its base item. */
  readonly item: Item;
  readonly artifact?: Artifact;
  /** What is known of its state, in the game's order. */
  readonly parts: readonly Part[];
}

/** What is kept of a pasted item. */
export const GEAR_PARTS: readonly PartKind[] = ["buc", "poison", "erosion", "proof", "plus", "material"];

const placeOf = ({ kind }: Part): number => GEAR_PARTS.indexOf(kind);

export function gearOf(thing: Item | Artifact, tables: Tables, said: readonly Part[] = []): Gear {
  const parts = said.filter((part) => placeOf(part) >= 0).sort((a, b) => placeOf(a) - placeOf(b));
  return "base" in thing ? { item: tables.item(thing.base), artifact: thing, parts } : { item: thing, parts };
}

export const gearName = ({ item, artifact }: Gear): string => (artifact ?? item).name;

/** As it would be typed. */
export const gearText = (gear: Gear): string => [...gear.parts.map(({ value }) => value), gearName(gear)].join(" ");

/** Where an item is worn, if it can be. */
export function slotOf({ item }: Gear): string | undefined {
  if (item.class === "ring" || item.name === "meat ring") return "ring";
  if (item.class === "amulet") return "amulet";
  return (
    item.slot ?? (/^(blindfold|towel|lenses|.*mask|.*goggles|sunglasses)$/.test(item.name) ? "eyewear" : undefined)
  );
}

/** Why these cannot all be worn at once, if they cannot. */
export function whyUnwearable(pieces: readonly Gear[]): string | undefined {
  return present(
    pieces.map((piece) => {
      const slot = slotOf(piece);
      if (!slot) return `${gearName(piece)} cannot be worn`;
      const rivals = pieces.filter((other) => slotOf(other) === slot).map(gearName);
      return rivals.length > (slot === "ring" ? 2 : 1) && `${rivals.join(" and ")} cannot be worn together`;
    }),
  )[0];
}
