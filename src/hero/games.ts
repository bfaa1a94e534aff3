import type { GameId } from "../games/games.ts";
import type { Gear } from "./gear.ts";
import type { Hero } from "./hero.ts";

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

export type StoneBearer = Pick<Hero, "luckstone"> & Partial<Pick<Hero, "role">>;

/** What a carried luckstone adds, where that is not the usual (attrib.c set_moreluck, stone_luck). */
type StoneRule = (hero: StoneBearer) => number | undefined;

const lessForConvicts: StoneRule = ({ role, luckstone }) =>
  role?.id === "convict" && luckstone !== "cursed" ? 1 : undefined;

export const STONE_RULES: Readonly<Partial<Record<GameId, StoneRule>>> = {
  hackem: () => 3,
  dnethack: lessForConvicts,
  notdnethack: lessForConvicts,
  notnotdnethack: lessForConvicts,
};
