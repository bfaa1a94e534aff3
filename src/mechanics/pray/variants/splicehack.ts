import { d, type Quantity } from "../../../odds/amount.ts";

/** pray.c pleased: the first meal is free. */
export const forPrayedMeals = (fed: number): Quantity => (fed > 1 ? d(1, 100).times(fed) : 0);
