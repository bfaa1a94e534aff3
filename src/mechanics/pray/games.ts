import { GODS } from "../gods/games.ts";
import { allMarked, byGame } from "../shared/by-game.ts";
import { PRAYER_MESSAGES } from "./boon.ts";
import type { PrayerRules } from "./timeout.ts";
import { aSeventh, shareByLevel } from "./trouble.ts";

const v343: PrayerRules = {
  ...GODS["3.4.3"],
  lateness: () => 0,
  demonsMayPrayTo: "chaotic",
  lowShare: aSeventh,
  lowHpCountsPolymorphed: true,
};

const v367: PrayerRules = { ...v343, ...GODS["3.6.7"], lowShare: shareByLevel };

export const prayers = byGame<PrayerRules>(
  { topic: "prayer", messages: { Prayer: Object.values(PRAYER_MESSAGES) } },
  allMarked<PrayerRules>("checked", {
    "3.4.3": v343,
    "3.6.7": v367,
    "5.0.0": {
      ...v367,
      ...GODS["5.0.0"],
      lateness: (turn) => Math.max(0, Math.floor((turn - 100_000) / 100)),
      demonsMayPrayTo: "neutral",
      lowHpCountsPolymorphed: false,
      molochsMockery: 2,
    },
    slashem: { ...v343, ...GODS.slashem },
  }),
);
