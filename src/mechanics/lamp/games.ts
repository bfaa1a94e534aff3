import { byGame, checked, each } from "../shared/by-game.ts";
import { DJINNI_MESSAGES, type DjinniRules } from "./djinni.ts";
import { GHOST } from "./potion.ts";

export const djinn = byGame<DjinniRules>(
  { topic: "freeing a djinni", messages: { Djinni: Object.values(DJINNI_MESSAGES), Ghost: [GHOST] } },
  {
    ...each(["3.4.3", "slashem"], checked({ turnsHostile: false })),
    ...each(["3.6.7", "5.0.0"], checked({ turnsHostile: true })),
  },
);
