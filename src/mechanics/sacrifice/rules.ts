import type { Alignment } from "../../hero/hero.ts";
import type { Dice } from "../../odds/dice.ts";
import type { Gift } from "../../tables/rows.ts";
import type { Recipient } from "../gods/gifts.ts";
import type { GodRules } from "../gods/rules.ts";
import type { God, Place, Standing } from "../gods/standing.ts";
import type { Message } from "../shared/message.ts";
import type { OfferingDraft, OfferingOutcome, Verdict } from "./draft.ts";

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

export interface Offering extends Standing, Recipient {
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

/** A variant replaces a value, one of the steps, or `offer`, the whole procedure. */
export interface SacrificeRules extends GodRules {
  readonly offer: (offering: Offering, rules: SacrificeRules, dice: Dice) => OfferingOutcome;
  /** What a corpse that gives no offense is worth. */
  readonly worth: (offering: Offering, rules: SacrificeRules) => number;
  readonly begin?: (draft: OfferingDraft) => void;
  readonly ownRace: (draft: OfferingDraft, blood: string) => Verdict;
  readonly atOwnAltar: (draft: OfferingDraft, value: number) => Verdict;
  /** What a hero who owes nothing gets. */
  readonly reward: (draft: OfferingDraft, value: number) => Verdict;
  readonly atRivalAltar: (draft: OfferingDraft) => Verdict;
  readonly onAltarWon?: (draft: OfferingDraft) => void;
  readonly needsClearHead: boolean;
  /** The corpses that never grow too old. */
  readonly keeps: readonly string[];
  /** What a corpse over 50 turns old is worth. */
  readonly staleValue: (corpse: Corpse) => number;
  /** Whether the bonuses and insults of unicorns and undead apply to a worthless corpse too. */
  readonly staleStillCounts: boolean;
  readonly undeadPleases: (offering: Offering) => boolean;
  readonly luckGain: (luck: number, value: number) => number;
  readonly recordAfterConverting: (record: number, from: Alignment, cap: number) => number;
  readonly kinDesecrates: boolean;
  readonly lordsOnThePlanes: boolean;
  /** For desecrating the high altar of one's own god. */
  readonly ownTemplePenalty: { readonly record: number; readonly anger: number };
  readonly racesThatRelishKin: readonly string[];
  readonly wording: {
    readonly neutralConsumed: Message;
    readonly bloodCovers: Message;
    readonly namesGift: boolean;
    readonly demonTerrifies: boolean;
    readonly unseenDemon: string;
    readonly thy: string;
  };
}
