import type { GameId } from "../../games/games.ts";
import { completeCharacter } from "../../hero/character.ts";
import { kinOf } from "../../hero/derive.ts";
import { hasTrait } from "../../tables/rows.ts";
import { GODS } from "../gods/games.ts";
import { LOWEST_GIFT_LEVEL } from "../gods/gifts.ts";
import { WRATH_MESSAGES } from "../gods/messages.ts";
import { timeoutAfterGift } from "../gods/rules.ts";
import { inGehennom, recordCap } from "../gods/standing.ts";
import { TORMENTS } from "../gods/variants/notdnethack.ts";
import { SENTENCES } from "../gods/variants/slashthem.ts";
import { allMarked, byGame, read } from "../shared/by-game.ts";
import { SACRIFICE_MESSAGES as SAYS } from "./messages.ts";
import { fatalTouch, standardOffer, standardWorth, wraithsPleaseAll } from "./offer.ts";
import { giftOrLuck, offerAtOwnAltar, standardGiftDraw, standardGiftRoll } from "./own-altar.ts";
import { chaoticLords, chaoticOrMoloch, offerOwnRace, offThePlanes, stainOrSummon } from "./own-race.ts";
import { byLevel, offerAtRivalAltar, recordShiftedByOldGod, riskMinion } from "./rival-altar.ts";
import type { SacrificeRules } from "./rules.ts";
import { fullLuckGain, luckGainUpToValue } from "./value.ts";
import { asInBrass } from "./variants/brass.ts";
import { asInDnethack } from "./variants/dnethack.ts";
import { asInEvilhack, CRACK_MESSAGES, withInfidels } from "./variants/evilhack.ts";
import { ORDINARY_MESSAGES } from "./variants/evilhack-gifts.ts";
import { asInHackem, RECEDES } from "./variants/hackem.ts";
import { asInNotdnethack, twentyLower } from "./variants/notdnethack.ts";
import { asInSlashem } from "./variants/slashem.ts";
import { asInSlashthem } from "./variants/slashthem.ts";
import { asInSlex } from "./variants/slex.ts";
import { asInSplicehack, SPLICE_MESSAGES } from "./variants/splicehack.ts";
import { asInUnnethack } from "./variants/unnethack.ts";

const v343: SacrificeRules = {
  ...GODS["3.4.3"],
  ownStatus: [],
  character: (game, known, status) => completeCharacter(game, known, status.has("converted")),
  recordCap,
  isKin: (monster, race) => hasTrait(monster, kinOf(race)),
  offer: standardOffer,
  handle: fatalTouch,
  worth: standardWorth,
  ownRace: offerOwnRace,
  atOwnAltar: offerAtOwnAltar,
  reward: giftOrLuck,
  atRivalAltar: offerAtRivalAltar,
  needsClearHead: false,
  keeps: ["acid blob"],
  staleValue: () => 0,
  staleStillCounts: true,
  undeadPleases: ({ alignment }) => alignment !== "chaotic",
  luckGain: fullLuckGain,
  recordAfterConverting: recordShiftedByOldGod,
  kinDesecrates: false,
  isDark: chaoticOrMoloch,
  spillBlood: stainOrSummon,
  floodedAltar: "gone",
  lords: chaoticLords("Juiblex", "Yeenoghu"),
  winChance: byLevel,
  defendAltar: riskMinion,
  rejectionIsPunished: (place) => !inGehennom(place),
  recordAfterOwnUnicorn: () => -1,
  recordLost: { kin: 5, pet: 3, rejection: 5, priest: 5 },
  lowestGiftLevel: LOWEST_GIFT_LEVEL,
  giftPool: (tables) => tables.gifts(),
  giftRoll: standardGiftRoll,
  giftDraw: standardGiftDraw,
  giftTimeout: (offering, _gift, rules) => timeoutAfterGift(offering, rules),
  ownTemplePenalty: { record: 0, anger: 0 },
  wording: {
    neutralConsumed: SAYS.flame,
    bloodCovers: SAYS.covers,
    namesGift: false,
    demonTerrifies: true,
    unseenDemon: "it",
    thy: "thy",
  },
};

const v367: SacrificeRules = {
  ...v343,
  ...GODS["3.6.7"],
  recordAfterConverting: () => 0,
  kinDesecrates: true,
  lords: offThePlanes(v343.lords),
  wording: { ...v343.wording, unseenDemon: "something dreadful", thy: "thine" },
};

const v500: SacrificeRules = {
  ...v367,
  ...GODS["5.0.0"],
  needsClearHead: true,
  staleStillCounts: false,
  undeadPleases: wraithsPleaseAll,
  luckGain: luckGainUpToValue,
  ownTemplePenalty: { record: -20, anger: 5 },
  wording: { ...v367.wording, neutralConsumed: SAYS.smoke, namesGift: true },
};

const slashem = asInSlashem({ ...v343, ...GODS.slashem });

/** A demon's hatred of silver can shrink the pool of gifts, which was not measured in these games. */
const variant = (parent: SacrificeRules, id: keyof typeof GODS): SacrificeRules => ({
  ...parent,
  ...GODS[id],
  uncovered: ({ status, corpse }) =>
    status.has("demon") && !corpse.kin ? "a demon offering any race but their own" : undefined,
});

export const SACRIFICE = {
  "3.4.3": v343,
  "3.6.7": v367,
  "5.0.0": v500,
  slashem,
  slashthem: asInSlashthem(variant(slashem, "slashthem")),
  xnethack: variant(v500, "xnethack"),
  evilhack: asInEvilhack(withInfidels(variant(v367, "evilhack"))),
  hackem: asInHackem(withInfidels(variant(v367, "hackem"))),
  splicehack: asInSplicehack(variant(v367, "splicehack")),
  unnethack: asInUnnethack(variant(v343, "unnethack")),
  dnethack: asInDnethack({ ...v343, ...GODS.dnethack }),
  notdnethack: asInNotdnethack(asInDnethack({ ...v343, ...GODS.notdnethack })),
  notnotdnethack: { ...asInDnethack({ ...v343, ...GODS.notnotdnethack }), recordAfterOwnUnicorn: twentyLower },
  brass: asInBrass(variant(v343, "brass")),
} as const;

/** The games that the wiki's page describes, and for which the asides on that page and on quests were checked. */
export const ON_THE_WIKI: readonly GameId[] = ["3.4.3", "3.6.7", "5.0.0", "slashem", "slex"];

const messages = { Sacrifice: Object.values(SAYS), Anger: Object.values(WRATH_MESSAGES) };
const variantMessages = {
  Sacrifice: Object.values({ ...CRACK_MESSAGES, ...ORDINARY_MESSAGES, ...SPLICE_MESSAGES, RECEDES }),
  Anger: Object.values({ ...TORMENTS, ...SENTENCES }),
};

export const offerings = byGame<SacrificeRules>(
  { topic: "sacrifice", messages, variantMessages },
  {
    ...allMarked<SacrificeRules>("checked", SACRIFICE),
    slex: read(
      asInSlex(slashem),
      "An approximation from reading the source: SLASH'EM's rules, roles and gifts, plus this game's risks to the altar. " +
        "Your own altar's alignment is also rerolled 1 time in 100, or 1 in 5,000 with a priest.",
    ),
  },
);
