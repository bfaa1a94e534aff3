// spell.c study_book: one reading of a book whose spell is new.
import type { Beatitude } from "../../hero/gear.ts";
import type { Hero } from "../../hero/hero.ts";
import { clamp, present } from "../../lists.ts";
import { d, type Quantity } from "../../odds/amount.ts";
import type { Dice } from "../../odds/dice.ts";
import type { Outcome } from "../../odds/outcome.ts";
import type { Message } from "../shared/message.ts";
import { wound } from "../shared/wound.ts";
import {
  type Backfire,
  type BackfireRules,
  type BadEffect,
  backfire,
  type ReaderStatus,
  type ReaderWord,
} from "./backfire.ts";
import { READING_MESSAGES as SAYS } from "./messages.ts";
import type { Book } from "./spells.ts";
import { readingTime, studyTime } from "./study.ts";

export interface Reader extends Pick<Hero, "role" | "level" | "int" | "wis">, Partial<Pick<Hero, "hp">> {
  readonly book: Book;
  readonly buc: Beatitude;
  /** 0 in a game whose books have none. */
  readonly charges: number;
  readonly status: ReaderStatus;
}

export type Result = "learned" | "asleep" | "garbled" | BadEffect;

/** How a reading ends, before the damage is set against hit points. */
export interface Ending extends Pick<Backfire, "damage" | "strength"> {
  readonly result: Result;
  readonly lines: readonly Message[];
  readonly turns: Quantity;
  readonly isDestroyed?: boolean;
}

export interface ReadingRules extends BackfireRules {
  /** A step that can end the reading before the book's difficulty is tried. */
  readonly opening?: (reader: Reader, dice: Dice) => Ending | undefined;
  /** Whether a book that is too hard is studied all the same. */
  readonly forgives?: (reader: Reader) => boolean;
  /** From the book's reading time: the turns of work, and what is printed first. */
  readonly study: (
    reader: Reader,
    time: number,
    isTooHard: boolean,
  ) => { readonly work: number; readonly line?: Message };
  readonly hasCharges?: boolean;
  /** Whether its `opening` puts the reader of a dull book to sleep. */
  readonly hasDullBooks?: boolean;
}

export type Reading = Outcome<{
  readonly result: Result;
  readonly turns: Quantity;
  readonly book: "kept" | "destroyed";
  readonly damage: Quantity;
  readonly strength: Quantity;
  readonly died?: "yes" | "no";
}>;

const SURE_ABILITY = 20;
const WIDE_AWAKE = 25;

const abilityOf = ({ int, level, book, status }: Reader): number =>
  int + 4 + Math.trunc(level / 2) - 2 * book.level + (status.has("lenses") ? 2 : 0);

/** The lowest experience level, from the reader's on, at which an uncursed book never backfires. */
export const sureLevel = (reader: Reader): number =>
  Math.max(reader.level, 2 * (Math.trunc(reader.level / 2) + SURE_ABILITY - abilityOf(reader)));

/** The status words that change nothing in this game. */
export const idleStatus = ({ hasDullBooks, softens }: ReadingRules): ReaderWord[] =>
  present<ReaderWord>([!hasDullBooks && "dull", !hasDullBooks && "sleep-resistance", !softens && "half-physical"]);

/** The word by which a Wizard is warned, if they are. */
export function warningFor(reader: Reader, rules: ReadingRules): string | undefined {
  const { role, buc, status } = reader;
  if (role.id !== "wizard" || buc !== "uncursed" || status.has("confused") || rules.forgives?.(reader))
    return undefined;
  const ability = abilityOf(reader);
  return ability < 12 ? "very difficult" : ability < SURE_ABILITY ? "difficult" : undefined;
}

export const dozeOff: ReadingRules["opening"] = ({ book, wis, status }, dice) => {
  if (!status.has("dull") || status.has("confused") || status.has("sleep-resistance")) return undefined;
  if (!dice.chance(WIDE_AWAKE - wis, WIDE_AWAKE)) return undefined;
  return { result: "asleep", lines: [SAYS.dull], turns: d(1, WIDE_AWAKE - wis).plus(d(1, 2 * book.level)) };
};

export const plainStudy: ReadingRules["study"] = (_, work) => ({ work });

function isBeyond(reader: Reader, dice: Dice): boolean {
  if (reader.buc !== "uncursed") return reader.buc === "cursed";
  return dice.chance(SURE_ABILITY - clamp(abilityOf(reader), 0, SURE_ABILITY), SURE_ABILITY);
}

function misread({ book, status }: Reader, turns: number, rules: ReadingRules, dice: Dice): Ending {
  const { effect, line, damage, strength } = backfire(book.level, status, rules, dice);
  const crumbles = effect !== "exploded" && dice.chance(1, 3);
  const lines = present([line, crumbles && SAYS.crumbles]);
  return { result: effect, lines, turns, isDestroyed: crumbles || effect === "exploded", damage, strength };
}

/** spell.c confused_book */
function garble(turns: number, dice: Dice): Ending {
  const isDestroyed = dice.chance(1, 3);
  const lines = isDestroyed ? [SAYS.fumbles, SAYS.torn] : [SAYS.rereads];
  return { result: "garbled", lines, turns, isDestroyed };
}

function tryToLearn(reader: Reader, rules: ReadingRules, dice: Dice): Ending {
  const time = readingTime(reader.book.level, dice.pick(reader.book.delays));
  const isTooHard = isBeyond(reader, dice);
  if (isTooHard && !rules.forgives?.(reader)) return misread(reader, time, rules, dice);
  if (reader.status.has("confused")) return garble(time, dice);
  const { work, line } = rules.study(reader, time, isTooHard);
  const turns = studyTime(work, reader.status.has("lenses"));
  return { result: "learned", lines: present([line, SAYS.begins]), turns };
}

export function read(reader: Reader, rules: ReadingRules, dice: Dice): Reading {
  const ending = rules.opening?.(reader, dice) ?? tryToLearn(reader, rules, dice);
  const { result, lines, turns, isDestroyed, strength = 0 } = ending;
  const { damage, dies } = wound(ending.damage ?? 0, reader.hp, dice);
  const book = isDestroyed ? "destroyed" : "kept";
  return {
    says: lines.map(({ text }) => text),
    values: dies ? { result, turns, book, damage, strength, died: dies } : { result, turns, book, damage, strength },
  };
}
