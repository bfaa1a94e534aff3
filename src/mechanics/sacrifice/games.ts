import { GODS } from "../gods/games.ts";
import { WRATH_MESSAGES } from "../gods/messages.ts";
import { byGame, checked, read } from "../shared/by-game.ts";
import { SACRIFICE_MESSAGES as SAYS } from "./messages.ts";
import { standardOffer, standardWorth } from "./offer.ts";
import { giftOrLuck, offerAtOwnAltar } from "./own-altar.ts";
import { offerAtRivalAltar, recordShiftedByOldGod } from "./rival-altar.ts";
import type { SacrificeRules } from "./rules.ts";
import { offerOwnRace } from "./sacrilege.ts";
import { fullLuckGain, luckGainUpToValue } from "./value.ts";
import { asInSlashem } from "./variants/slashem.ts";
import { asInSlex } from "./variants/slex.ts";

const v343: SacrificeRules = {
  ...GODS["3.4.3"],
  offer: standardOffer,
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
  lordsOnThePlanes: true,
  ownTemplePenalty: { record: 0, anger: 0 },
  racesThatRelishKin: [],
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
  lordsOnThePlanes: false,
  wording: { ...v343.wording, unseenDemon: "something dreadful", thy: "thine" },
};

const v500: SacrificeRules = {
  ...v367,
  ...GODS["5.0.0"],
  needsClearHead: true,
  staleStillCounts: false,
  undeadPleases: ({ alignment, corpse, status }) =>
    alignment !== "chaotic" || (corpse.name === "wraith" && !status.has("vegetarian")),
  luckGain: luckGainUpToValue,
  ownTemplePenalty: { record: -20, anger: 5 },
  wording: { ...v367.wording, neutralConsumed: SAYS.smoke, namesGift: true },
};

const slashem = asInSlashem({ ...v343, ...GODS.slashem });

export const SACRIFICE = { "3.4.3": v343, "3.6.7": v367, "5.0.0": v500, slashem } as const;

export const offerings = byGame<SacrificeRules>(
  { topic: "sacrifice", messages: { Sacrifice: Object.values(SAYS), Anger: Object.values(WRATH_MESSAGES) } },
  {
    "3.4.3": checked(v343),
    "3.6.7": checked(v367),
    "5.0.0": checked(v500),
    slashem: checked(slashem),
    slex: read(
      asInSlex(slashem),
      "An approximation from reading the source: SLASH'EM's rules, roles and gifts, plus this game's risks to the altar. " +
        "Your own altar's alignment is also rerolled 1 time in 100, or 1 in 5,000 with a priest.",
    ),
  },
);
