import type { Game } from "../../games/games.ts";
import type { Character } from "../../hero/character.ts";
import type { Alignment } from "../../hero/hero.ts";
import type { Chance } from "../../odds/chance.ts";
import type { Dice } from "../../odds/dice.ts";
import type { Odds } from "../../odds/odds.ts";
import type { Tail } from "../../odds/tail.ts";
import type { Gift, Monster, Race, Role } from "../../tables/rows.ts";
import type { Tables } from "../../tables/tables.ts";
import type { Recipient } from "../gods/gifts.ts";
import type { GodRules } from "../gods/rules.ts";
import type { Worshipper } from "../gods/schemas.ts";
import type { God, Place, Standing } from "../gods/standing.ts";
import type { Message } from "../shared/message.ts";
import type { OfferingDraft } from "./draft.ts";
import type { OfferingOutcome, Verdict } from "./outcome.ts";

const COMMON_STATUS = [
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

/** Each of these is known only to the games that list it in `ownStatus`. */
export const VARIANT_STATUS = [
  ...(["abused", "cracked", "wished", "wished-twice", "idol", "long-sword", "knife", "has-pet", "quest-done"] as const),
  ...(["female", "two-handed-sword", "naginata", "weaponless"] as const),
] as const;

export const SACRIFICE_STATUS = [...COMMON_STATUS, ...VARIANT_STATUS] as const;
export type SacrificeStatus = (typeof SACRIFICE_STATUS)[number];

/** A character, with their row where the game's gods differ by character. */
export interface Believer extends Character {
  readonly row?: Worshipper;
}

export interface Lord {
  readonly name: string;
  readonly peaceful: boolean;
}

export interface Corpse {
  readonly name: string;
  readonly species?: Monster;
  /** The monster that died, when it was of another species. */
  readonly leftBy?: Monster;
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
  readonly tables: Tables;
  readonly worshipper?: Worshipper;
}

/** Who can offer what. */
interface SceneRules {
  readonly ownStatus: readonly SacrificeStatus[];
  /** Fills in what the player left out, or refuses the character. */
  readonly character: (game: Game, known: Partial<Character>, status: ReadonlySet<string>) => Believer;
  readonly recordCap: (turn: number, hero: Believer) => number;
  readonly isKin: (monster: Monster, race: Race, tables: Tables) => boolean;
  /** Even when fresh. */
  readonly isWorthless?: (monster: Monster) => boolean;
  /** Names a case whose outcome is not known. */
  readonly uncovered?: (offering: Offering, rules: SacrificeRules) => string | undefined;
}

interface OwnRaceRules {
  /** Whether this god welcomes the blood. */
  readonly isDark: (god: God, offering: Offering) => boolean;
  readonly relishesKin?: (offering: Offering) => boolean;
  /** Whether even a dark god's follower is told of an infamous offense. */
  readonly scoldsTheDark?: (offering: Offering) => boolean;
  readonly kinDesecrates: boolean;
  readonly spillBlood: (draft: OfferingDraft, blood: string) => void;
  readonly floodedAltar: God | "gone";
  /** Without any, a lesser demon is called. */
  readonly lords: (offering: Offering) => Odds<Lord> | undefined;
  readonly rewardKinslayer?: (draft: OfferingDraft) => void;
}

interface RivalAltarRules {
  readonly winChance: (offering: Offering) => Chance;
  readonly onAltarWon?: (draft: OfferingDraft) => void;
  /** What the altar's god and priest do after a contest. */
  readonly defendAltar: (draft: OfferingDraft, won: boolean) => void;
  readonly recordAfterConverting: (record: number, from: Alignment, cap: number) => number;
  readonly onConverting?: (draft: OfferingDraft) => void;
  readonly rejectionIsPunished: (place: Place) => boolean;
}

/** The steps to an artifact, which /altar can take by themselves. */
interface ArtifactRules {
  readonly lowestGiftLevel: number;
  readonly giftPool: (tables: Tables, role: Role, status: ReadonlySet<string>) => readonly Gift[];
  /** The chance that a hero who owes nothing wins the roll for an artifact. */
  readonly giftRoll: (offering: Offering, rules: SacrificeRules) => Chance;
  /** Which one a won roll brings, if any is left. */
  readonly giftDraw: (offering: Offering, value: number, rules: SacrificeRules) => Odds<string> | undefined;
  readonly giftTimeout: (offering: Offering, gift: string, rules: SacrificeRules) => Tail;
}

/** A variant replaces a value, one of the steps, or `offer`, the whole procedure. */
export interface SacrificeRules extends GodRules, SceneRules, OwnRaceRules, RivalAltarRules, ArtifactRules {
  readonly offer: (offering: Offering, rules: SacrificeRules, dice: Dice) => OfferingOutcome;
  /** What a corpse that gives no offense is worth. */
  readonly worth: (offering: Offering, rules: SacrificeRules) => number;
  readonly begin?: (draft: OfferingDraft) => void;
  /** Taking hold of the corpse, which may end the offering. */
  readonly handle: (draft: OfferingDraft) => Verdict | undefined;
  readonly ownRace: (draft: OfferingDraft, blood: string) => Verdict;
  readonly atOwnAltar: (draft: OfferingDraft, value: number) => Verdict;
  /** What a hero who owes nothing gets. */
  readonly reward: (draft: OfferingDraft, value: number) => Verdict;
  readonly atRivalAltar: (draft: OfferingDraft) => Verdict;
  readonly finish?: (draft: OfferingDraft, verdict: Verdict) => void;
  readonly forgivesPets?: (offering: Offering) => boolean;
  readonly recordAfterOwnUnicorn: (record: number) => number;
  /** `priest` is for angering one of the hero's own god. */
  readonly recordLost: Readonly<Record<"kin" | "pet" | "rejection" | "priest", number>>;
  readonly needsClearHead: boolean;
  /** The corpses that never grow too old. */
  readonly keeps: readonly string[];
  /** What a corpse over 50 turns old is worth. */
  readonly staleValue: (corpse: Corpse) => number;
  /** Whether the bonuses and insults of unicorns and undead apply to a worthless corpse too. */
  readonly staleStillCounts: boolean;
  readonly undeadPleases: (offering: Offering) => boolean;
  readonly luckGain: (luck: number, value: number) => number;
  /** For desecrating the high altar of one's own god. */
  readonly ownTemplePenalty: { readonly record: number; readonly anger: number };
  readonly wording: {
    readonly neutralConsumed: Message;
    readonly bloodCovers: Message;
    readonly namesGift: boolean;
    readonly demonTerrifies: boolean;
    readonly unseenDemon: string;
    readonly thy: string;
    /** A hallucinating hero sees one of many more ways for the corpse to go. */
    readonly moreJokes?: boolean;
  };
}
