import type { Gift } from "../../tables/rows.ts";
import type { GiftRules, Supplicant } from "../gods/gifts.ts";
import type { God, Place, Standing } from "../gods/standing.ts";
import type { WrathRules } from "../gods/wrath.ts";
import type { Alignment } from "../hero.ts";
import type { Message } from "../message.ts";
import type { RandomRules } from "../random.ts";

export const SACRIFICE_STATUS = [
  "blind",
  "hallucinating",
  "confused",
  "stunned",
  "bare-handed",
  "pet",
  "converted",
  "demon",
  "punished",
  "priest",
  "vegetarian",
  "lords-met",
] as const;
export type SacrificeStatus = (typeof SACRIFICE_STATUS)[number];

export interface Corpse {
  readonly name: string;
  readonly difficulty: number;
  readonly age: number;
  /** Percent. */
  readonly eaten: number;
  readonly neverAges: boolean;
  readonly petrifies: boolean;
  readonly undead: boolean;
  readonly unicorn?: Alignment;
  /** Set when it is of the hero's own race: the word for its blood. */
  readonly kin?: string;
}

export interface Offering extends Standing, Supplicant {
  readonly corpse: Corpse;
  readonly altar: God;
  readonly place: Place;
  readonly recordCap: number;
  readonly status: ReadonlySet<SacrificeStatus>;
  readonly godName: (god: God) => string;
  readonly giftPool: readonly Gift[];
  /** The base item of an artifact. */
  readonly baseOf: (artifact: string) => string;
}

export interface SacrificeRules {
  readonly needsClearHead: boolean;
  /** What a corpse over 50 turns old is worth. */
  readonly staleValue: (corpse: Corpse) => number;
  /** Whether the bonuses and insults of unicorns and undead apply to a worthless corpse too. */
  readonly staleStillCounts: boolean;
  readonly undeadPleases: (offering: Offering) => boolean;
  readonly luckGain: (luck: number, value: number) => number;
  readonly recordAfterConverting: (record: number, from: Alignment, cap: number) => number;
  readonly kinDesecrates: boolean;
  /** For desecrating the high altar of one's own god. */
  readonly ownTemplePenalty: { readonly record: number; readonly anger: number };
  readonly racesThatRelishKin: readonly string[];
  readonly molochsPriestsAreHostile: boolean;
  readonly hornRestoresWisdom: boolean;
  readonly timeoutAfterWinningAltar: (timeout: number) => number;
  /** Minions that a god may add on losing an altar. */
  readonly avengers: number;
  /** Spellbooks, blessings and tame minions. */
  readonly lesserFavors: boolean;
  /** An accepted corpse destroys the hero's own altar one time in this many. */
  readonly altarLossOneIn?: (tended: boolean) => number;
  readonly wording: {
    readonly neutralConsumed: Message;
    readonly bloodCovers: Message;
    readonly namesGift: boolean;
    readonly demonTerrifies: boolean;
    readonly unseenDemon: string;
    readonly thy: string;
  };
}

/** All the rules that an offering can touch. */
export interface AltarRules {
  readonly sacrifice: SacrificeRules;
  readonly gifts: GiftRules;
  readonly wrath: WrathRules;
  readonly random: RandomRules;
}
