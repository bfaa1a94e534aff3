// What an offering changed, in a player's words.
import { present } from "../../src/lists.ts";
import { WRATH_MESSAGES } from "../../src/mechanics/gods/messages.ts";
import { canPray, grudge, inGehennom } from "../../src/mechanics/gods/standing.ts";
import type { Punishment, Wrath } from "../../src/mechanics/gods/wrath.ts";
import type { OfferingOutcome, OfferingValues } from "../../src/mechanics/sacrifice/draft.ts";
import type { Offering } from "../../src/mechanics/sacrifice/rules.ts";
import type { Tone } from "../../src/reply/card.ts";
import { amount } from "../../src/reply/numbers.ts";
import { counted, grouped, signed } from "../../src/words.ts";

const PUNISHMENTS: Readonly<Record<Punishment, string>> = {
  displeased: "only a rebuke",
  drain: "lose a level",
  curse: "items cursed",
  "ball and chain": "ball and chain",
  minion: "a hostile minion",
  smite: "smitten",
};

export const punishmentText = ({ punishment, wisdom }: Wrath): string =>
  PUNISHMENTS[punishment] + (wisdom ? ` and ${-wisdom} Wisdom` : "");

/** The line that tells one punishment from another. */
export const punishmentLine = ({ punishment, says }: Wrath): string | undefined =>
  punishment === "smite" ? WRATH_MESSAGES.lightning.text : says.at(-1);

const FAVORS: Readonly<Record<string, string>> = {
  spellbook: "a blessed spellbook",
  blessing: "a weapon or worn item blessed",
  minion: "a tame minion",
};

const change = (name: string, before: number, after: number): string =>
  before === after ? "" : `${name} ${signed(after - before)}`;

function timeoutChange({ timeout }: Offering, after: OfferingValues): string {
  if (after.timeout === timeout) return "";
  const falls = typeof after.timeout === "number" && after.timeout < timeout && after.wrath === "none";
  if (falls) return `timeout down to ${amount(after.timeout)}`;
  return typeof after.timeout === "number" ? `timeout ${amount(after.timeout)}` : "";
}

/** A timeout that is yet to be rolled takes too many words for a first reply. */
export const newTimeout = ({ values: { timeout } }: OfferingOutcome): string =>
  typeof timeout === "number" ? "" : `new timeout ${amount(timeout)}`;

function altarChange({ altar, alignment }: Offering, after: OfferingValues): string {
  if (after.altar === altar) return "";
  if (after.altar === "gone") return "altar destroyed";
  return after.altar === alignment ? "the altar becomes yours" : `the altar turns ${after.altar}`;
}

/** With `named`, gifts and minions are spelled out; the odds list those apart. */
export function changes(
  offering: Offering,
  { verdict, values: after, suffered }: OfferingOutcome,
  named: boolean,
): string[] {
  if (verdict === "petrified") return ["you turn to stone"];
  const servant = named && after.gift === "minion" && `a tame ${after.servant}`;
  const gift = verdict === "artifact" ? (named ? after.gift : "an artifact") : servant || FAVORS[after.gift];
  return present([
    gift,
    after.alignment !== offering.alignment && `you become ${after.alignment}`,
    suffered && punishmentText(suffered),
    altarChange(offering, after),
    after.demon !== "none" && (after.demon === "lesser" ? "a lesser demon may come" : `${after.demon} comes`),
    (named || after.wrath === "smite") &&
      after.wrath !== "minion" &&
      after.minions &&
      counted(after.minions, "hostile minion"),
    change("Luck", offering.luck, after.luck),
    change("anger", offering.anger, after.anger),
    change("record", offering.record, after.record),
    change("Wisdom", suffered?.wisdom ?? 0, after.wisdom),
    timeoutChange(offering, after),
    after.protection === "lost" && "protection lost",
    after.aggravate === "yes" && "you aggravate monsters",
    after.priest === "angry" && "the priest is angry",
  ]);
}

/** Whether it is then safe to pray. */
export function prayerAfter({ luckstone, place }: Offering, { values: after }: OfferingOutcome): string {
  if (after.petrified === "yes" || after.wrath === "smite") return "";
  const { luck, anger, record, alignment, timeout } = after;
  if (typeof timeout !== "number" || inGehennom(place)) return "do not pray";
  const standing = { luck, anger, record, alignment, timeout, luckstone };
  if (canPray(standing, place)) {
    return after.altar === alignment || after.altar === "gone" ? "safe to pray" : "safe to pray, but off this altar";
  }
  const reason = grudge(standing, place);
  return reason ? `do not pray: ${reason}` : `do not pray for ${grouped(timeout)} turns`;
}

export function toneOf({ verdict, values }: OfferingOutcome): Tone {
  if (verdict === "petrified" || verdict === "converted" || values.wrath === "smite") return "deadly";
  if (values.demon.startsWith("hostile")) return "deadly";
  if (values.wrath !== "none" || values.minions || values.priest === "angry" || verdict === "rejected") return "risky";
  return ["worthless", "impaired", "altar lost", "own race"].includes(verdict) ? "plain" : "good";
}
