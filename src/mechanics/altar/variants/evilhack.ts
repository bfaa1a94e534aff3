import { heededTrouble, onlyIfNext } from "../limits.ts";
import type { AltarRules } from "../rules.ts";

export const asInEvilhack = (parent: AltarRules): AltarRules => ({
  ...parent,
  limits: [
    ...parent.limits,
    heededTrouble(({ status }) => status.has("abused")),
    onlyIfNext("an altar cracks after giving one", [0, 1]),
  ],
  warning: () =>
    "An artifact cracks the altar, which then gives no more. Ordinary gifts are not the goal, and are drawn here as if the game did not avoid repeats.",
});
