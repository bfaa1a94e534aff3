import type { Hero } from "../../hero/hero.ts";
import type { Tail } from "../../odds/tail.ts";
import type { RandomRules } from "../random/random.ts";
import type { GiftRules } from "./gifts.ts";
import type { WrathRules } from "./wrath.ts";

/** What offerings and prayers share. A luckstone's worth is the hero's: see `stoneLuckIn`. */
export interface GodRules {
  readonly random: RandomRules;
  readonly gifts: GiftRules;
  readonly wrath: WrathRules;
}

export const timeoutAfterGift = (hero: Pick<Hero, "gifts" | "artifacts" | "level">, rules: GodRules): Tail =>
  rules.random.rnz(rules.gifts.usualTimeout(hero), hero.level);
