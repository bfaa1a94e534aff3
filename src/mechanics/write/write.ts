// One try at writing with a magic marker: write.c dowrite and cost.

import type { Beatitude } from "../../hero/gear.ts";
import type { Hero } from "../../hero/hero.ts";
import { type Amount, between } from "../../odds/amount.ts";
import { Chance } from "../../odds/chance.ts";
import type { Dice } from "../../odds/dice.ts";
import type { Outcome } from "../../odds/outcome.ts";
import { chanceAtMost } from "../../odds/spread.ts";
import type { Item } from "../../tables/rows.ts";
import { ownTable, type Tables } from "../../tables/tables.ts";
import { type RandomRules, rnl } from "../random/random.ts";
import { type Message, say } from "../shared/message.ts";
import { WRITING_MESSAGES as SAYS } from "./messages.ts";
import type { InkTable } from "./schemas.ts";

export const KNOWLEDGE = ["yes", "no", "label", "called", "fresh", "fading"] as const;

export interface Writing extends Pick<Hero, "role"> {
  readonly item: Item;
  readonly ink: number;
  readonly charges: number;
  readonly known: (typeof KNOWLEDGE)[number];
  /** With the luckstone. */
  readonly luck: number;
  readonly buc: Beatitude;
  readonly paper: Beatitude;
  readonly count: number;
  readonly status: ReadonlySet<"blind">;
}

export interface WriteRules {
  readonly random: RandomRules;
  /** The N of the rnl(N) that must come up 0 for a kind that is not identified, unless no roll is needed. */
  readonly guess: (writing: Writing, isWizard: boolean) => number | undefined;
  /** The same for a scroll written blind. A game that has this allows no book then. */
  readonly blindGuess?: number;
  readonly unknown: Message;
}

export const isBook = ({ item }: Pick<Writing, "item">): boolean => item.class === "spellbook";

const inkTable = ownTable<InkTable>("write.json");

/** Nothing, for what cannot be written. */
export const inkOf = ({ name, spellLevel }: Item, tables: Tables): number | undefined =>
  spellLevel ? 10 * spellLevel : inkTable(tables).ink[name];

const costOf = (ink: number): Amount => between(ink / 2, ink - 1);

/** For a marker that can start. */
export const driesAtOnce = ({ ink, charges }: Writing): Chance => Chance.of(ink - 1 - charges, ink / 2);

export type Stop = "too dry" | "dried";

function spend(charges: number, cost: number, ink: number): { charges: number; stop?: Stop } {
  if (charges < ink / 2) return { charges, stop: "too dry" };
  return cost > charges ? { charges: 0, stop: "dried" } : { charges: charges - cost };
}

const SIGNS = { blessed: 1, uncursed: 0, cursed: -1 } as const;

export function blessingOf({ buc, paper }: Writing): Beatitude {
  const sum = SIGNS[buc] + SIGNS[paper];
  return sum > 0 ? "blessed" : sum < 0 ? "cursed" : "uncursed";
}

export interface Ending {
  readonly result: "written" | "failed" | Stop;
  readonly says: readonly string[];
}

export function cutShort(stop: Stop, writing: Writing): Ending {
  const lines = stop === "too dry" ? [SAYS.tooDry] : [SAYS.dried, isBook(writing) ? SAYS.unfinished : SAYS.useless];
  return { result: stop, says: lines.map(({ text }) => text) };
}

function badGuess(writing: Writing, { unknown }: WriteRules): string[] {
  if (isBook(writing)) return [unknown.text, SAYS.diary.text];
  return writing.known === "label" ? [SAYS.unknownLabel.text] : [unknown.text, say(SAYS.graffiti, { any: "<name>" })];
}

const passes = (sides: number | false | undefined, { luck }: Writing, { random }: WriteRules): Chance =>
  sides ? chanceAtMost(rnl(sides, luck, random).odds(), 0) : Chance.ALWAYS;

const guessChance = (writing: Writing, rules: WriteRules): Chance =>
  passes(writing.known !== "yes" && rules.guess(writing, writing.role.id === "wizard"), writing, rules);

const blindChance = (writing: Writing, rules: WriteRules): Chance =>
  passes(writing.status.has("blind") && rules.blindGuess, writing, rules);

/** The chance of a try whose ink has been paid. */
export const knackOf = (writing: Writing, rules: WriteRules): Chance =>
  guessChance(writing, rules).times(blindChance(writing, rules));

/** What comes of a try whose ink has been paid. */
export function finish(writing: Writing, rules: WriteRules, dice: Dice): Ending {
  if (!dice.happens(guessChance(writing, rules))) return { result: "failed", says: badGuess(writing, rules) };
  if (!dice.happens(blindChance(writing, rules))) return { result: "failed", says: [SAYS.blind.text] };
  if (!isBook(writing)) return { result: "written", says: [] };
  const color = dice.wording("<color>", ["red", "orange", "yellow", "cyan", "magenta"]);
  return { result: "written", says: [say(SAYS.warps, { color })] };
}

export const keepsBlank = (result: Ending["result"], writing: Writing): boolean =>
  result === "too dry" || (isBook(writing) && result !== "written");

export type Try = Outcome<{
  readonly result: Ending["result"];
  readonly buc: Beatitude | "none";
  readonly blank: "kept" | "gone";
  readonly written: number;
  readonly charges: number;
}>;

export function tryWriting(writing: Writing, rules: WriteRules, dice: Dice): Try {
  const { charges, stop } = spend(writing.charges, dice.pick(costOf(writing.ink).odds()), writing.ink);
  const { result, says } = stop ? cutShort(stop, writing) : finish(writing, rules, dice);
  const isWritten = result === "written";
  const blank = keepsBlank(result, writing) ? "kept" : "gone";
  return {
    says,
    values: { result, buc: isWritten ? blessingOf(writing) : "none", blank, written: +isWritten, charges },
  };
}
