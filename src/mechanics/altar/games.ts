import { SACRIFICE } from "../sacrifice/games.ts";
import { allMarked, byGame } from "../shared/by-game.ts";
import { coveredOffering, heededTrouble, livingPrayers, roomForRecord } from "./limits.ts";
import type { AltarRules, Limit } from "./rules.ts";
import { asInBrass } from "./variants/brass.ts";
import { asInDnethack } from "./variants/dnethack.ts";
import { asInEvilhack } from "./variants/evilhack.ts";
import { asInSplicehack } from "./variants/splicehack.ts";

type Id = keyof typeof SACRIFICE;

const core = (id: Id): AltarRules => ({ ...SACRIFICE[id], limits: [] });

const variant = (id: Id, ...own: Limit[]): AltarRules => ({
  ...SACRIFICE[id],
  limits: [coveredOffering, roomForRecord, ...own],
});

export const camping = byGame<AltarRules>(
  { topic: "altar camping" },
  {
    ...allMarked("checked", {
      "3.4.3": core("3.4.3"),
      "3.6.7": core("3.6.7"),
      "5.0.0": core("5.0.0"),
      slashem: core("slashem"),
    }),
    ...allMarked("read", {
      slashthem: variant("slashthem", heededTrouble(), livingPrayers(["ghoul", "vampire"], "chaotic")),
      xnethack: variant("xnethack"),
      evilhack: asInEvilhack(variant("evilhack")),
      hackem: variant("hackem", heededTrouble()),
      splicehack: asInSplicehack(variant("splicehack")),
      unnethack: variant("unnethack", livingPrayers(["vampire"], "chaotic")),
      dnethack: asInDnethack(variant("dnethack")),
      notdnethack: asInDnethack(variant("notdnethack")),
      notnotdnethack: asInDnethack(variant("notnotdnethack")),
      brass: asInBrass(variant("brass")),
    }),
  },
);
