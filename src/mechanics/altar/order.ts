import { groupBy } from "../../lists.ts";
import type { Gift } from "../../tables/rows.ts";
import { type GiftRules, giftBar, nextGift, shortlistChance } from "../gods/gifts.ts";
import type { Offering } from "../sacrifice/rules.ts";
import { afterGift } from "./goal.ts";

/** Gifts with the same likeness have equal odds now and later, so one stands for them all. */
function likeness(gift: Gift, hero: Offering): string {
  const { ways, outOf } = shortlistChance(gift, hero);
  const stillRestricted = gift.maxSkill?.[hero.role.id] === "restricted" && !hero.unrestricted?.includes(gift.name);
  const skill = stillRestricted ? [gift.name, ...(gift.sameSkillAs ?? [])].sort()[0] : "";
  return `${gift.role === hero.role.id} ${ways}/${outOf} ${skill} ${gift.weight?.[hero.role.id]}`;
}

/** For each gift in turn, the chance that it is the wanted one if none before it was. */
export function chancesInTurn(wanted: string, start: Offering, value: number, rules: GiftRules): number[] {
  const chances: number[] = [];
  let pools = [{ hero: start, weight: 1 }];
  while (pools.length) {
    const next = new Map<string, { hero: Offering; weight: number }>();
    let [hit, all] = [0, 0];
    for (const { hero, weight } of pools) {
      const draws = nextGift(hero.giftPool, hero, value, rules)?.entries() ?? [];
      const kindOf = (gift: Gift, asker: Offering): string => `${gift.name === wanted} ${likeness(gift, asker)}`;
      for (const alike of groupBy(draws, ([gift]) => kindOf(gift, hero)).values()) {
        const share = alike.reduce((sum, [, chance]) => sum + weight * chance.toNumber(), 0);
        const gift = alike[0]?.[0];
        all += share;
        if (!gift || gift.name === wanted) {
          hit += share;
          continue;
        }
        const after = afterGift(hero, gift);
        const left = hero.giftPool.filter((other) => !giftBar(other, after, value));
        const key = left
          .map((other) => kindOf(other, after))
          .sort()
          .join();
        next.set(key, { hero: after, weight: share + (next.get(key)?.weight ?? 0) });
      }
    }
    chances.push(all ? hit / all : 0);
    pools = [...next.values()];
  }
  return chances;
}
