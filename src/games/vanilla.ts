import { alignedFirst, alignedIfAny, bySkill } from "../mechanics/gods/gifts.ts";
import { roundedBend, truncatedBend } from "../mechanics/random.ts";
import { SACRIFICE_MESSAGES } from "../mechanics/sacrifice/messages.ts";
import { recordShiftedByOldGod } from "../mechanics/sacrifice/rival-altar.ts";
import { fullLuckGain, luckGainUpToValue } from "../mechanics/sacrifice/value.ts";
import { defineGame, type Mechanic, variantOf } from "./game.ts";

/** Recorded in all four core games. */
export const CORE: readonly Mechanic[] = ["dice", "sacrifice"];

export const nethack343 = defineGame(
  { id: "3.4.3", title: "NetHack 3.4.3", aliases: [], checked: CORE },
  {
    random: { luckBend: truncatedBend },
    gifts: { baseOneIn: 10, draw: alignedFirst },
    wrath: {
      wisdomDrained: 1,
      keepsLongerTimeout: false,
      curseMayTakeIntrinsic: false,
      minionsAfterSmiting: { atHighAltar: 3, elsewhere: 0 },
    },
    sacrifice: {
      needsClearHead: false,
      staleValue: () => 0,
      staleStillCounts: true,
      undeadPleases: ({ alignment }) => alignment !== "chaotic",
      luckGain: fullLuckGain,
      recordAfterConverting: recordShiftedByOldGod,
      kinDesecrates: false,
      ownTemplePenalty: { record: 0, anger: 0 },
      racesThatRelishKin: [],
      molochsPriestsAreHostile: false,
      hornRestoresWisdom: true,
      timeoutAfterWinningAltar: (timeout) => timeout,
      avengers: 0,
      lesserFavors: false,
      wording: {
        neutralConsumed: SACRIFICE_MESSAGES.flame,
        bloodCovers: SACRIFICE_MESSAGES.covers,
        namesGift: false,
        demonTerrifies: true,
        unseenDemon: "it",
        thy: "thy",
      },
    },
  },
);

export const nethack367 = variantOf(
  nethack343,
  { id: "3.6.7", title: "NetHack 3.6.7", aliases: [], checked: CORE },
  {
    random: { luckBend: roundedBend },
    gifts: { draw: alignedIfAny },
    sacrifice: {
      recordAfterConverting: () => 0,
      kinDesecrates: true,
      wording: { ...nethack343.rules.sacrifice.wording, unseenDemon: "something dreadful", thy: "thine" },
    },
  },
);

export const nethack500 = variantOf(
  nethack367,
  { id: "5.0.0", title: "NetHack 5.0.0", aliases: ["vanilla", "nethack"], checked: CORE },
  {
    gifts: { baseOneIn: 6, draw: bySkill },
    wrath: { keepsLongerTimeout: true, curseMayTakeIntrinsic: true },
    sacrifice: {
      needsClearHead: true,
      hornRestoresWisdom: false,
      staleStillCounts: false,
      undeadPleases: ({ alignment, corpse, status }) =>
        alignment !== "chaotic" || (corpse.name === "wraith" && !status.has("vegetarian")),
      luckGain: luckGainUpToValue,
      ownTemplePenalty: { record: -20, anger: 5 },
      wording: { ...nethack367.rules.sacrifice.wording, neutralConsumed: SACRIFICE_MESSAGES.smoke, namesGift: true },
    },
  },
);
