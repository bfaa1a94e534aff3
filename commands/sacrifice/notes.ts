// Warnings, and short notes on the outcomes that they bear on.

import { present, range } from "../../src/lists.ts";
import { LOWEST_GIFT_LEVEL } from "../../src/mechanics/gods/gifts.ts";
import { luckAfter, timeoutAllowed } from "../../src/mechanics/gods/standing.ts";
import type { OfferingOutcome, Verdict } from "../../src/mechanics/sacrifice/draft.ts";
import type { Offering } from "../../src/mechanics/sacrifice/rules.ts";
import {
  angerRelief,
  FRESH_FOR,
  freshValue,
  fullLuckGain,
  isStale,
  plainCorpse,
} from "../../src/mechanics/sacrifice/value.ts";
import type { Chance } from "../../src/odds/chance.ts";
import type { Odds } from "../../src/odds/odds.ts";
import { odds } from "../../src/reply/numbers.ts";
import { capitalized } from "../../src/words.ts";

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

type Note = (offering: Offering, outcomes: Odds<OfferingOutcome>) => (string | false | undefined)[];

const ICE_BOX = "Time in an ice box does not age a corpse.";
const FERAL = "A pet that had gone feral is no pet, and can be offered as usual.";
const ATHEIST = "Any offering ends atheist conduct.";

const giftNotes: Note = ({ gifts, artifacts }, outcomes) => [
  "A gift arrives erodeproof, uncursed and at least +0, and unrestricts its skill.",
  gifts === 0 &&
    String(outcomes.chance(({ verdict }) => verdict === "artifact")) === "1/6" &&
    "The wiki's 1 in 10 is out of date in this version.",
  artifacts.count > artifacts.names.length && "Name the artifacts that exist to take them out of the pool.",
];

const contestNotes: Note = () => ["The chance grows with your level. A win exercises Wisdom, and a loss abuses it."];

const NOTES: Readonly<Partial<Record<Verdict, Note>>> = {
  artifact: giftNotes,
  luck: ({ corpse, luck }, outcomes) => {
    const usual = luckAfter(luck, fullLuckGain(luck, freshValue(corpse)));
    const capped =
      !isStale(corpse) && outcomes.values.some(({ verdict, values }) => verdict === "luck" && values.luck < usual);
    return [capped && "In this version a corpse cannot lift base Luck above its value; the wiki leaves that out."];
  },
  anger: ({ alignment }) => [
    `Lowering anger takes a corpse of difficulty ${range(1, 50).find((n) => angerRelief(freshValue(plainCorpse(n)), alignment))} or more.`,
  ],
  record: () => ["The record rises by the corpse's value, not by its level as the wiki says."],
  timeout: () => [
    `In trouble you can pray sooner: at a timeout of ${timeoutAllowed("minor", "none")} if it is minor, ${timeoutAllowed("major", "none")} if major.`,
  ],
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

export function notesFor(offering: Offering, outcomes: Odds<OfferingOutcome>): string[] {
  const { corpse, status } = offering;
  const verdicts = outcomes.map(({ verdict }) => verdict).values;
  const any = (holds: (values: OfferingOutcome["values"]) => boolean): boolean =>
    outcomes.values.some(({ values }) => holds(values));
  const accepted = !corpse.kin && any((values) => values.corpse === "consumed");
  return present([
    corpse.petrifies && !status.has("bare-handed") && "Keep your gloves on: a bare touch turns you to stone.",
    ...verdicts.flatMap((verdict) => NOTES[verdict]?.(offering, outcomes) ?? []),
    isStale(corpse) && accepted && "This corpse still counts when old, whatever the wiki says.",
    corpse.age > 0 && !isStale(corpse) && !corpse.neverAges && `It is good until ${FRESH_FOR} turns old. ${ICE_BOX}`,
    outcomes.values.some(({ suffered }) => suffered?.mayTakeIntrinsic) && "A curse may take an intrinsic instead.",
    accepted && !verdicts.includes("altar won") && `It also exercises Wisdom. ${ATHEIST}`,
  ]);
}

/** Why a hero in good standing has no chance of an artifact. */
export function whyNoGift({ level, luck }: Offering): string {
  if (level < LOWEST_GIFT_LEVEL) return `gifts start at level ${LOWEST_GIFT_LEVEL}`;
  return luck < 0 ? "base Luck must be 0 or more" : "your god has none to give for this corpse";
}
