import { GODS } from "../gods/games.ts";
import { allMarked, byGame } from "../shared/by-game.ts";
import { PRAYER_MESSAGES } from "./boon.ts";
import type { PrayerRules } from "./timeout.ts";

const v343: PrayerRules = { ...GODS["3.4.3"], lateness: () => 0, demonsMayPrayTo: "chaotic" };

export const prayers = byGame<PrayerRules>(
  { topic: "prayer", messages: { Prayer: Object.values(PRAYER_MESSAGES) } },
  allMarked<PrayerRules>("checked", {
    "3.4.3": v343,
    "3.6.7": { ...v343, ...GODS["3.6.7"] },
    "5.0.0": {
      ...GODS["5.0.0"],
      lateness: (turn) => Math.max(0, Math.floor((turn - 100_000) / 100)),
      demonsMayPrayTo: "neutral",
    },
    slashem: { ...v343, ...GODS.slashem },
  }),
);
