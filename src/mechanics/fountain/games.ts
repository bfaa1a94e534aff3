import { allMarked, byGame } from "../shared/by-game.ts";
import { doubledDepth, WATER_DEMON } from "../shared/fountain.ts";
import type { FountainRules } from "./fountain.ts";
import { QUAFF_MESSAGES } from "./messages.ts";
import { slashemDemon } from "./variants/slashem.ts";

export const fountains = byGame<FountainRules>(
  { topic: "quaffing from a fountain", messages: { Fountain: Object.values(QUAFF_MESSAGES) } },
  allMarked<FountainRules>("checked", {
    "3.4.3": WATER_DEMON,
    "3.6.7": WATER_DEMON,
    "5.0.0": { ...WATER_DEMON, aggravated: doubledDepth },
    slashem: slashemDemon,
  }),
);
