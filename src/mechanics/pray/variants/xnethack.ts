import { type Ailments, WITH_WITHERING } from "../trouble.ts";

/** pray.c in_trouble and insufficient_food, which adds up the hero's nutrition and that of the food carried. */
export const unlessFoodIsCarried = (): Ailments => ({ ...WITH_WITHERING, hunger: { weakBelowNutrition: 150 } });
