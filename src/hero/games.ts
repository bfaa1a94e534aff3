import type { GameId } from "../games/games.ts";
import type { Gear } from "./gear.ts";

export interface GearRules {
  /** What protection from gear adds to magic cancellation (mhitu.c magic_negation). */
  readonly protectionBonus: (wearing: readonly Gear[]) => number;
  /** The least magic cancellation of a hero with divine protection. */
  readonly divineFloor: number;
}

const v343: GearRules = { protectionBonus: () => 0, divineFloor: 0 };
const v367: GearRules = { protectionBonus: () => 1, divineFloor: 1 };

/** The games whose gear and innate properties were read. Each has a properties.json. */
export const GEAR_RULES: Readonly<Partial<Record<GameId, GearRules>>> = {
  "3.4.3": v343,
  "3.6.7": v367,
  "5.0.0": {
    ...v367,
    protectionBonus: (wearing) => (wearing.some(({ item }) => item.name === "amulet of guarding") ? 2 : 1),
  },
  slashem: v343,
};
