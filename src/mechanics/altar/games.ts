import { SACRIFICE } from "../sacrifice/games.ts";
import type { SacrificeRules } from "../sacrifice/rules.ts";
import { byGame, checked } from "../shared/by-game.ts";
import type { AltarRules } from "./rules.ts";

const byGiftCount = (rules: SacrificeRules): AltarRules => ({
  ...rules,
  stateKey: ({ gifts, record }) => `${gifts} ${record < 0}`,
});

export const camping = byGame<AltarRules>(
  { topic: "altar camping" },
  {
    "3.4.3": checked(byGiftCount(SACRIFICE["3.4.3"])),
    "3.6.7": checked(byGiftCount(SACRIFICE["3.6.7"])),
    "5.0.0": checked(byGiftCount(SACRIFICE["5.0.0"])),
    slashem: checked(byGiftCount(SACRIFICE.slashem)),
  },
);
