// What takes a fight beyond two HP totals, the order of moves and a grip.
import type { Monster } from "../../tables/rows.ts";
import { actsInMelee } from "../threat/round.ts";

const WAYS = ["passive", "gaze", "engulf", "explode", "explode on death", "cast", "multiply"] as const;

const EFFECTS = [
  "paralysis",
  "tickle",
  "sleep",
  "drain life",
  "drain intelligence",
  "petrification",
  "slime",
  "disease",
  "death",
  "pestilence",
  "famine",
  "blind",
  "confusion",
  "teleport",
  "polymorph",
  "seduction",
  "steal item",
  "charm and steal",
  "steal gold",
] as const;

export type Obstacle = (typeof WAYS)[number] | (typeof EFFECTS)[number];

export const obstaclesOf = ({ attacks }: Monster): Obstacle[] => [
  ...WAYS.filter((way) => attacks.some(({ how }) => how === way)),
  ...EFFECTS.filter((known) =>
    attacks.some((attack) => attack.effect === known && actsInMelee(attack) && !WAYS.some((way) => way === attack.how)),
  ),
];
