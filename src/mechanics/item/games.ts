import { byGame, each, read, SAME } from "../shared/by-game.ts";

export const hazards = byGame(
  { topic: "the dangers of items" },
  each(["3.4.3", "3.6.7", "5.0.0", "slashem"], read(SAME)),
);
