import { allMarked, byGame } from "../shared/by-game.ts";

export interface ElberethRules {
  /** Whether it works in Gehennom and on the Planes (monmove.c onscary). */
  readonly everywhere: boolean;
}

export const elbereth = byGame(
  { topic: "Elbereth" },
  allMarked<ElberethRules>("measured", {
    "3.4.3": { everywhere: true },
    "3.6.7": { everywhere: false },
    "5.0.0": { everywhere: false },
    slashem: { everywhere: true },
  }),
);
