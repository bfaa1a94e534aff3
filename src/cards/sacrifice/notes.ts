// Warnings, and short notes on the outcomes that they bear on.
import { present } from "../../lists.ts";
import { LOWEST_GIFT_LEVEL } from "../../mechanics/gods/gifts.ts";
import { hasHighAltar } from "../../mechanics/gods/standing.ts";
import type { OfferingOutcome, Verdict } from "../../mechanics/sacrifice/rite.ts";
import type { AltarRules, Offering } from "../../mechanics/sacrifice/rules.ts";
import { baseValue, FRESH_FOR, fullLuckGain, isStale } from "../../mechanics/sacrifice/value.ts";
import type { Chance } from "../../odds/chance.ts";
import type { Odds } from "../../odds/odds.ts";
import { odds } from "../../reply/numbers.ts";
import { capitalized } from "../../words.ts";

export const SURVIVING_A_SMITING =
  "Only reflection or shock resistance, with disintegration resistance too, gets you through it.";

const risk = (chance: Chance, what: string): string =>
  !chance.possible ? "" : chance.certain ? capitalized(what) : `${odds(chance)}: ${what}`;

export function warningsFor(offering: Offering, outcomes: Odds<OfferingOutcome>): string[] {
  const chanceOf = (holds: (outcome: OfferingOutcome) => boolean): Chance => outcomes.chance(holds);
  return present([
    risk(
      chanceOf(({ verdict }) => verdict === "petrified"),
      "touching this corpse bare-handed turns you to stone. Wear gloves.",
    ),
    risk(
      chanceOf(({ values }) => values.wrath === "smite"),
      `a god smites you, which kills. ${SURVIVING_A_SMITING}`,
    ),
    risk(
      chanceOf(({ verdict }) => verdict === "converted"),
      "this converts you, not the altar. Before you are admitted to the quest, that makes the game unwinnable.",
    ),
    risk(
      chanceOf(({ values }) => values.demon.startsWith("hostile")),
      "a hostile demon lord appears beside you.",
    ),
    risk(
      chanceOf(({ values }) => values.altar === "gone" && !offering.corpse.kin),
      "the altar vanishes for good.",
    ),
  ]);
}

type Note = (offering: Offering, rules: AltarRules) => (string | false | undefined)[];

const ICE_BOX = "Time in an ice box does not age a corpse.";
const FERAL = "A pet that had gone feral is no pet, and can be offered as usual.";
const ATHEIST = "Any offering ends atheist conduct.";

const giftNotes: Note = ({ gifts, artifacts, existing }, rules) => [
  "A gift arrives erodeproof, uncursed and at least +0, and unrestricts its skill.",
  gifts === 0 && rules.gifts.baseOneIn !== 10 && "The wiki's 1 in 10 is out of date in this version.",
  artifacts > existing.length && "Name the artifacts that exist to take them out of the pool.",
];

const contestNotes: Note = ({ level }) => [
  `The chance is (level + 2) in (level + 8): ${level + 2} in ${level + 8}. A win exercises Wisdom, and a loss abuses it.`,
];

const NOTES: Readonly<Partial<Record<Verdict, Note>>> = {
  artifact: giftNotes,
  luck: (offering, { sacrifice }) => {
    const value = baseValue(offering.corpse, sacrifice);
    const capped = sacrifice.luckGain(offering.luck, value) < fullLuckGain(offering.luck, value);
    return [capped && "In this version a corpse cannot lift base Luck above its value; the wiki leaves that out."];
  },
  anger: ({ alignment }) => [
    `Lowering anger takes a corpse of difficulty ${alignment === "chaotic" ? 11 : 7} or more.`,
  ],
  record: () => ["The record rises by the corpse's value, not by its level as the wiki says."],
  timeout: () => ["In trouble you can pray sooner: at a timeout of 100 if it is minor, 200 if major."],
  worthless: () => [`Only acid blobs keep past ${FRESH_FOR} turns. ${ICE_BOX}`, "Even this ends atheist conduct."],
  "altar won": contestNotes,
  converted: () => ["This happens once a game, and always, where the wiki says it may. A second try is rejected."],
  rejected: ({ altar }) => [altar !== "moloch" && "You can change gods only once a game."],
  desecration: ({ corpse }) => [
    "High altars cannot be converted.",
    corpse.kin && "The wiki says that this only spares the altar; since 3.6 it is a desecration.",
  ],
  insult: ({ status, altar, alignment }) => [
    status.has("pet") && FERAL,
    altar !== alignment && "The corpse stays, and each such insult takes 1 off your own god's anger.",
  ],
  "own race": ({ alignment, altar, corpse, status }) => [
    corpse.name.startsWith("were") && "Werecreatures count as human.",
    isStale(corpse) && "Your own race counts at any age.",
    status.has("demon") ? "This exercises Wisdom." : alignment !== "chaotic" && "This also abuses Wisdom.",
    alignment !== "chaotic" && altar === "moloch" && "Moloch's altar costs 2 more Luck than the wiki's 5.",
    status.has("lords-met") && "Any ordinary demon can come, not only the wiki's foocubi.",
  ],
};

export function notesFor(offering: Offering, rules: AltarRules, outcomes: Odds<OfferingOutcome>): string[] {
  const { corpse, status, place } = offering;
  const verdicts = outcomes.map(({ verdict }) => verdict).values;
  const any = (holds: (values: OfferingOutcome["values"]) => boolean): boolean =>
    outcomes.values.some(({ values }) => holds(values));
  const accepted = !corpse.kin && any((values) => values.corpse === "consumed");
  const horn = rules.sacrifice.hornRestoresWisdom ? "restores" : "no longer restores";
  return present([
    corpse.petrifies && !status.has("bare-handed") && "Keep your gloves on: a bare touch turns you to stone.",
    ...verdicts.flatMap((verdict) => NOTES[verdict]?.(offering, rules) ?? []),
    isStale(corpse) && accepted && "This corpse still counts when old, whatever the wiki says.",
    corpse.age > 0 && !isStale(corpse) && !corpse.neverAges && `It is good until ${FRESH_FOR} turns old. ${ICE_BOX}`,
    any((values) => values.wisdom < 0) && `A unicorn horn ${horn} lost Wisdom.`,
    rules.wrath.curseMayTakeIntrinsic &&
      any((values) => values.wrath === "curse") &&
      "A curse may take an intrinsic instead.",
    rules.sacrifice.altarLossOneIn &&
      accepted &&
      !hasHighAltar(place) &&
      "Your own altar may also change alignment: it is rerolled 1 time in 100, or 1 in 5,000 with a priest.",
    accepted && !verdicts.includes("altar won") && `It also exercises Wisdom. ${ATHEIST}`,
  ]);
}

/** Why a hero in good standing has no chance of an artifact. */
export function whyNoGift({ level, luck }: Offering): string {
  if (level < LOWEST_GIFT_LEVEL) return `gifts start at level ${LOWEST_GIFT_LEVEL}`;
  return luck < 0 ? "base Luck must be 0 or more" : "your god has none to give for this corpse";
}
