import { DNETHACKS } from "../../games/games.ts";
import { ABSENT, allMarked, byGame, each, read, SAME } from "../shared/by-game.ts";
import { BLOW_STEPS, damageBy } from "./blow.ts";
import { LIGHTSABER_MESSAGES } from "./messages.ts";
import type { SaberRules } from "./rules.ts";
import { dnethack } from "./variants/dnethack.ts";
import { hackem } from "./variants/hackem.ts";
import { slashthem } from "./variants/slashthem.ts";

const WITHOUT = each(
  ["3.4.3", "3.6.7", "5.0.0", "xnethack", "splicehack", "evilhack", "unnethack", "brass"],
  ABSENT as typeof ABSENT,
);

const slashem: SaberRules = {
  sabers: new Map([
    ["red", "red lightsaber"],
    ["green", "green lightsaber"],
    ["blue", "blue lightsaber"],
    ["double", "red double lightsaber"],
  ]),
  fullPower: 1500,
  skillBonus: ({ mode, skill }) => (mode === "unlit" || skill === "basic" ? 0 : -2),
  damage: damageBy(BLOW_STEPS),
  harmless: () => LIGHTSABER_MESSAGES.harmless,
  leftOut: ({ skill }) =>
    skill === "skilled" || skill === "expert" ? ["skill", "nobody gets past Basic in lightsabers"] : undefined,
};

export const saberOdds = byGame<SaberRules>(
  { topic: "lightsaber odds", messages: { Shade: Object.values(LIGHTSABER_MESSAGES) } },
  {
    ...WITHOUT,
    ...allMarked<SaberRules>("checked", {
      slashem,
      slashthem: { ...slashem, ...slashthem },
      hackem: { ...slashem, ...hackem },
      ...each(DNETHACKS, dnethack),
    }),
  },
);

export const saberInfo = byGame(
  { topic: "lightsabers" },
  {
    ...WITHOUT,
    ...each(["slashem", "slashthem", "slex", "hackem", ...DNETHACKS], read(SAME)),
  },
);
