import { Odds } from "../../../odds/odds.ts";
import { type GiftRules, offeredNow } from "../gifts.ts";

/** The role's own gift only weighs far more than the rest (artifact.c mk_artifact). */
export const byWeight: GiftRules["draw"] = (candidates, hero) => {
  const offered = offeredNow(candidates, hero);
  return offered.length ? Odds.weighted(offered.map((gift) => [gift, gift.weight?.[hero.role.id] ?? 0])) : undefined;
};
