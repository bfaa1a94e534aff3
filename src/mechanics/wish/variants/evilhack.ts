// objnam.c readobjnam.
import { Chance } from "../../../odds/chance.ts";
import { barredTo } from "../artifact.ts";
import { naturalCount, usualCount } from "../count.ts";
import type { WishRules } from "../rules.ts";

export const RANGER_BOWS = ["The Longbow of Diana", "The Crossbow of Carl"];

export const evilhack = {
  barred: barredTo({ ranger: RANGER_BOWS }),
  owner: ({ quest }, { wishes }) => (quest ? Chance.of(1, 1) : Chance.of(wishes, wishes + 1)),
  // A count of 1 is never enforced.
  count: (wish, dice) => (wish.count === 1 ? naturalCount : usualCount)(wish, dice),
} satisfies Partial<WishRules>;
