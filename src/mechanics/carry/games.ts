import { allMarked, byGame } from "../shared/by-game.ts";
import type { CarryRules } from "./carry.ts";

const v343: CarryRules = { leastCapacity: 0, lighten: (contents, by) => 1 + Math.floor(contents / by) };
const v367: CarryRules = { ...v343, lighten: (contents, by) => Math.ceil(contents / by) };

export const carrying = byGame<CarryRules>(
  { topic: "carrying capacity" },
  allMarked<CarryRules>("checked", {
    "3.4.3": v343,
    "3.6.7": v367,
    "5.0.0": { ...v367, leastCapacity: 1 },
    slashem: v367,
  }),
);
