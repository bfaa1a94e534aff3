import { Odds } from "../../odds/odds.ts";
import { allMarked, byGame } from "../shared/by-game.ts";
import { curesByDice, type Harm, HORN_MESSAGES, type HornRules, TROUBLES } from "./horn.ts";
import { slashem } from "./variants/slashem.ts";

const HARMS = ["sick", "blind", "confused", "stunned", "hallucinating"] as const;

/** Deafness is half as likely as each of the rest. */
const withDeafness = (harms: readonly Harm[]): Odds<Harm> => Odds.even([...harms, ...harms, "deaf"]);

const v343: HornRules = {
  troubles: TROUBLES.filter((trouble) => trouble !== "deaf"),
  restores: 3,
  cures: curesByDice,
  harms: Odds.even([...HARMS, "attribute"]),
};
const v367: HornRules = { ...v343, troubles: TROUBLES, harms: withDeafness([...HARMS, "attribute"]) };

export const horns = byGame<HornRules>(
  { topic: "applying a unicorn horn", messages: { "Unicorn horn": Object.values(HORN_MESSAGES) } },
  allMarked<HornRules>("checked", {
    "3.4.3": v343,
    "3.6.7": v367,
    "5.0.0": { ...v367, restores: 0, harms: withDeafness([...HARMS, "nauseous"]) },
    slashem: { ...v343, ...slashem },
  }),
);
