import { onlyIfNext } from "../limits.ts";
import type { AltarRules } from "../rules.ts";

export const asInSplicehack = (parent: AltarRules): AltarRules => ({
  ...parent,
  limits: [...parent.limits, onlyIfNext("each minion on the way changes the odds of every later one", [0, 1])],
  warning: ({ alignment }) =>
    alignment === "chaotic" ? "The game can crash when a chaotic god looks for a minion to send." : undefined,
});
