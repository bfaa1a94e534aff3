// What an offering changed, in a player's words.
import { present } from "../../src/lists.ts";
import { WRATH_MESSAGES } from "../../src/mechanics/gods/messages.ts";
import { canPray, godOf, grudge, inGehennom } from "../../src/mechanics/gods/standing.ts";
import { holinessOf } from "../../src/mechanics/gods/worshippers.ts";
import { type Punishment, type Wrath, type WrathRules, wisdomLost } from "../../src/mechanics/gods/wrath.ts";
import type { OfferingOutcome, OfferingValues, Verdict } from "../../src/mechanics/sacrifice/outcome.ts";
import type { Offering } from "../../src/mechanics/sacrifice/rules.ts";
import { remembered } from "../../src/odds/amount.ts";
import type { Tail } from "../../src/odds/tail.ts";
import type { Tone } from "../../src/reply/card.ts";
import { amount, longTail } from "../../src/reply/numbers.ts";
import { counted, grouped, signed } from "../../src/words.ts";
import type { Scene } from "./scene.ts";

const PUNISHMENTS: Readonly<Record<Punishment, string>> = {
  displeased: "only a rebuke",
  drain: "lose a level",
  curse: "items cursed",
  "ball and chain": "ball and chain",
  minion: "a hostile minion",
  smite: "smitten",
  blinding: "stumbling blind for 150 to 229 turns",
  agony: "heavy damage, and Constitution -3 or wounded legs",
  salt: "turning to salt",
  penance: "a heavier ball and chain",
  horde: "a horde of hostile minions",
  flood: "pack soaked",
  withering: "pack withered",
  intrinsics: "intrinsics lost",
};

export function punishmentText(punishment: Punishment, rules: WrathRules): string {
  const wisdom = wisdomLost(punishment, rules);
  return PUNISHMENTS[punishment] + (wisdom ? ` and ${wisdom} Wisdom` : "");
}

/** The line that tells one punishment from another. */
export const punishmentLine = ({ punishment, says }: Wrath): string | undefined =>
  punishment === "smite" ? WRATH_MESSAGES.lightning.text : says.at(-1);

const FAVORS: Readonly<Record<string, string>> = {
  spellbook: "a blessed spellbook",
  blessing: "a weapon or worn item blessed",
  minion: "a tame minion",
  curse: "a weapon or worn item cursed",
  enchantment: "+1 on your weapon, if it is +0",
  weapon: "an ordinary weapon or armor",
  armor: "an ordinary weapon or armor",
  Dirge: "your weapon becomes Dirge",
};

const UNREWARDED: readonly Verdict[] = ["worthless", "impaired", "altar lost", "own race"];

function giftText(
  { verdict, values: { gift, servant, item, cracked }, remark }: OfferingOutcome,
  named: boolean,
): string | undefined {
  if (verdict === "artifact") return named ? gift : "an artifact";
  if (gift === "blessing" && remark === "any small favor") return "a small favor";
  // Where ordinary gifts exist, a book is one of them and is not known to be blessed.
  if (gift === "spellbook" && cracked) return "a spellbook";
  if (named && gift === "minion" && servant) return `a tame ${servant}`;
  return named && item && item !== "none" ? `an ordinary gift: ${item}` : FAVORS[gift];
}

const change = (name: string, before: number, after: number): string =>
  before === after ? "" : `${name} ${signed(after - before)}`;

function timeoutChange({ timeout }: Offering, after: OfferingValues): string {
  if (after.timeout === timeout) return "";
  const falls = typeof after.timeout === "number" && after.timeout < timeout && after.wrath === "none";
  if (falls) return `timeout down to ${amount(after.timeout)}`;
  return typeof after.timeout === "number" ? `timeout ${amount(after.timeout)}` : "";
}

/** A longer timeout that the hero keeps can hide the whole tail. */
function spreadOf(timeout: Tail): string {
  if (timeout.percentile(5) === timeout.percentile(95)) return amount(timeout);
  return longTail((share) => timeout.percentile(share));
}

/** A timeout that is yet to be rolled takes too many words for a first reply. */
export const newTimeout = ({ values: { timeout } }: OfferingOutcome): string =>
  typeof timeout === "number" ? "" : remembered(`timeout ${timeout.text}`, () => `new timeout ${spreadOf(timeout)}`);

function altarChange({ altar, alignment }: Offering, after: OfferingValues): string {
  if (after.altar === altar) return "";
  if (after.altar === "gone") return "altar destroyed";
  if (after.altar === godOf(alignment)) return "the altar becomes yours";
  return after.altar === "moloch" ? "the altar becomes Moloch's" : `the altar turns ${after.altar}`;
}

/** With `named`, gifts and minions are spelled out; the odds list those apart. */
export function changes({ offering, rules }: Scene, outcome: OfferingOutcome, named: boolean): string[] {
  const { verdict, values: after } = outcome;
  if (verdict === "petrified") return ["you turn to stone"];
  return present([
    giftText(outcome, named),
    verdict === "favor" && (after.gifts ?? 0) > offering.gifts && "which counts as a gift",
    after.petrified === "yes" && "you start turning to stone",
    after.alignment !== offering.alignment && `you become ${after.alignment}`,
    after.wrath !== "none" && punishmentText(after.wrath, rules.wrath),
    altarChange(offering, after),
    after.cracked === "yes" && !offering.status.has("cracked") && "the altar cracks",
    after.demon !== "none" && (after.demon === "lesser" ? "a lesser demon may come" : `${after.demon} comes`),
    (named || after.wrath === "smite") &&
      after.wrath !== "horde" &&
      after.wrath !== "minion" &&
      after.minions &&
      counted(after.minions, "hostile minion"),
    change("Luck", offering.luck, after.luck),
    change("anger", offering.anger, after.anger),
    change("record", offering.record, after.record),
    change("Wisdom", -wisdomLost(after.wrath, rules.wrath), after.wisdom),
    timeoutChange(offering, after),
    after.protection === "lost" && "protection lost",
    after.aggravate === "yes" && "you aggravate monsters",
    after.priest === "angry" && "the priest is angry",
    after.reprieve && `Moloch content for ${grouped(after.reprieve)} turns`,
  ]);
}

/** Whether it is then safe to pray. */
export function prayerAfter(offering: Offering, { values: after }: OfferingOutcome): string {
  if (after.petrified === "yes" || after.wrath === "smite") return "";
  const { luck, anger, record, alignment, timeout } = after;
  const { luckstone, stoneBonus, worshipper, race } = offering;
  const heardAnywhere = alignment === "unaligned" || (alignment === "chaotic" && worshipper?.lolth);
  const place = heardAnywhere ? "dungeon" : offering.place;
  if (typeof timeout !== "number" || inGehennom(place)) return "do not pray";
  const standing = { luck, anger, record, alignment, timeout, luckstone, stoneBonus };
  if (canPray(standing, place)) {
    const god = godOf(alignment);
    const dark = worshipper ? holinessOf(god, worshipper) === "unholy" : god === "chaotic" || god === "moloch";
    if (!dark && ["vampire", "ghoul"].includes(race.name)) return "ask /pray safe first: some gods reject the undead";
    return after.altar === god || after.altar === "gone" ? "safe to pray" : "safe to pray, but off this altar";
  }
  const reason = grudge(standing, place);
  return reason ? `do not pray: ${reason}` : `do not pray for ${grouped(timeout)} turns`;
}

export function toneOf({ verdict, values }: OfferingOutcome): Tone {
  const { petrified, wrath, demon, minions, priest } = values;
  if (petrified === "yes" || verdict === "converted" || wrath === "smite" || wrath === "salt") return "deadly";
  if (demon.startsWith("hostile")) return "deadly";
  if (wrath !== "none" || minions || priest === "angry" || verdict === "rejected") return "risky";
  return UNREWARDED.includes(verdict) ? "plain" : "good";
}
