import { ABSENT, byGame, checked, each, read, SAME } from "../shared/by-game.ts";
import { LIGHTSABER_MESSAGES } from "./lightsaber.ts";

const WITHOUT = each(
  ["3.4.3", "3.6.7", "5.0.0", "xnethack", "splicehack", "evilhack", "unnethack", "brass"],
  ABSENT as typeof ABSENT,
);

export const saberOdds = byGame(
  { topic: "lightsaber odds", messages: { Shade: Object.values(LIGHTSABER_MESSAGES) } },
  { ...WITHOUT, slashem: checked(SAME) },
);

export const saberInfo = byGame(
  { topic: "lightsabers" },
  {
    ...WITHOUT,
    ...each(["slashem", "slashthem", "slex", "hackem", "dnethack", "notdnethack", "notnotdnethack"], read(SAME)),
  },
);
