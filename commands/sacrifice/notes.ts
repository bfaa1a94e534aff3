// Short notes on the outcomes that they bear on.

import type { Game } from "../../src/games/games.ts";
import { present, unique } from "../../src/lists.ts";
import { luckAfter, timeoutAllowed } from "../../src/mechanics/gods/standing.ts";
import { ON_THE_WIKI } from "../../src/mechanics/sacrifice/games.ts";
import type { OfferingOutcome, Remark, Verdict } from "../../src/mechanics/sacrifice/outcome.ts";
import type { Offering, SacrificeRules } from "../../src/mechanics/sacrifice/rules.ts";
import { FRESH_FOR, freshValue, fullLuckGain, isStale, VALUE_PER_ANGER } from "../../src/mechanics/sacrifice/value.ts";
import type { Odds } from "../../src/odds/odds.ts";
import type { Scene } from "./scene.ts";
import { versionOf } from "./warnings.ts";

type Note = (offering: Offering, outcomes: Odds<OfferingOutcome>) => (string | false | undefined)[];
type Notes = Readonly<Partial<Record<Verdict, Note>>>;

const ICE_BOX = "Time in an ice box does not age a corpse.";
const FERAL = "A pet that had gone feral is no pet, and can be offered as usual.";
const ATHEIST = "Any offering ends atheist conduct.";

const unnamedNote = ({ artifacts }: Offering): string | false =>
  artifacts.count > artifacts.names.length && "Name the artifacts that exist to take them out of the pool.";

const giftNotes: Note = (offering, outcomes) => [
  "A gift arrives erodeproof, uncursed and at least +0, and unrestricts its skill.",
  offering.gifts === 0 &&
    outcomes.chance(({ verdict }) => verdict === "artifact").ways * 6n === outcomes.total &&
    "The wiki's 1 in 10 is out of date in this version.",
  unnamedNote(offering),
];

function isLuckCapped({ corpse, luck }: Offering, outcomes: Odds<OfferingOutcome>): boolean {
  const usual = luckAfter(luck, fullLuckGain(luck, freshValue(corpse)));
  return !isStale(corpse) && outcomes.values.some(({ verdict, values }) => verdict === "luck" && values.luck < usual);
}

const contestNotes: Note = () => ["The chance grows with your level. A win exercises Wisdom, and a loss abuses it."];

const NOTES: Notes = {
  artifact: giftNotes,
  luck: (offering, outcomes) => [
    isLuckCapped(offering, outcomes) &&
      "In this version a corpse cannot lift base Luck above its value; the wiki leaves that out.",
  ],
  anger: ({ alignment }) => [`Lowering anger takes a corpse of difficulty ${VALUE_PER_ANGER[alignment] - 1} or more.`],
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

/** In place of the notes that correct the wiki's page, or rest on what was read only for its games. */
const VARIANT_NOTES: Notes = {
  ...NOTES,
  artifact: (offering, outcomes) => [
    outcomes.values.some(({ values }) => values.cracked === "yes") && "A cracked altar gives no more artifacts.",
    unnamedNote(offering),
  ],
  favor: (_, outcomes) => [
    outcomes.values.some(({ values }) => values.item) &&
      "An ordinary gift counts as a gift only if it is magical. The game avoids repeating recent gifts; these odds assume none.",
    outcomes.values.some(({ values }) => values.gift === "minion" && values.gifts !== undefined && values.servant) &&
      "No minion comes with a pet on the level or if you never had one (status:has-pet), or after the quest (status:quest-done).",
  ],
  luck: (offering, outcomes) => [isLuckCapped(offering, outcomes) && "A corpse cannot lift base Luck above its value."],
  record: () => [],
  worthless: ({ corpse }) => [isStale(corpse) && `Only acid blobs keep past ${FRESH_FOR} turns. ${ICE_BOX}`],
  converted: () => ["This happens once a game. A second try is rejected."],
  rejected: (offering, outcomes) =>
    offering.alignment === "unaligned"
      ? ["No other god takes an Infidel."]
      : (NOTES.rejected?.(offering, outcomes) ?? []),
  desecration: () => ["High altars cannot be converted."],
  "own race": ({ corpse }) => [isStale(corpse) && "Your own race counts at any age."],
};

const REMARKS: Readonly<Partial<Record<Remark, (game: Game) => string>>> = {
  "gifts by worth": () =>
    "The odds fall with the worth of your gifts so far. Name those first in artifacts; an unnamed one is taken to be worth 4, and a bare count changes nothing.",
  "any small favor": () =>
    "A small favor is an attribute, an enchantment, an identification, a resistance, a repair or a blessed item.",
  "botched gift": (game) =>
    `${versionOf(game)} fails to make a Monk's Fire Brand or Frost Brand, and gives plain gauntlets.`,
  "misplaced stain": (game) =>
    `${versionOf(game)} stains high altars, and not ordinary lawful or neutral ones. It looks like a slip, but the game does it.`,
};

export function notesFor({ offering, rules }: Scene, outcomes: Odds<OfferingOutcome>, game: Game): string[] {
  const onWiki = ON_THE_WIKI.includes(game.id);
  const { corpse, status } = offering;
  const each = outcomes.values;
  const verdicts = unique(each.map(({ verdict }) => verdict));
  const accepted = !corpse.kin && each.some(({ values }) => values.corpse === "consumed");
  const { callsKops, curseMayTakeIntrinsic } = rules.wrath;
  const notes: ReturnType<Note> = [
    corpse.petrifies && !status.has("bare-handed") && "Keep your gloves on: a bare touch turns you to stone.",
  ];
  for (const remark of new Set(each.map(({ remark }) => remark))) notes.push(remark && REMARKS[remark]?.(game));
  if (callsKops && each.some(({ values }) => values.wrath !== "none") && !verdicts.includes("desecration"))
    notes.push("An angry god may also call Kops.");
  for (const verdict of verdicts)
    notes.push(...((onWiki ? NOTES : VARIANT_NOTES)[verdict]?.(offering, outcomes) ?? []));
  notes.push(
    isStale(corpse) && accepted && `This corpse still counts when old${onWiki ? ", whatever the wiki says" : ""}.`,
    corpse.age > 0 && !isStale(corpse) && !corpse.neverAges && `It is good until ${FRESH_FOR} turns old. ${ICE_BOX}`,
    curseMayTakeIntrinsic &&
      each.some(({ values }) => values.wrath === "curse") &&
      "A curse may take an intrinsic instead.",
    onWiki && accepted && !verdicts.includes("altar won") && `It also exercises Wisdom. ${ATHEIST}`,
  );
  return present(notes);
}

/** Why a hero in good standing has no chance of an artifact. */
export function whyNoGift({ level, luck, status }: Offering, { lowestGiftLevel }: SacrificeRules): string {
  if (level < lowestGiftLevel) return `gifts start at level ${lowestGiftLevel}`;
  if (status.has("cracked")) return "the altar is cracked";
  return luck < 0 ? "base Luck must be 0 or more" : "your god has none to give for this corpse";
}
