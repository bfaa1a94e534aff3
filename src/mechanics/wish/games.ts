import { allMarked, byGame } from "../shared/by-game.ts";
import { plainOddRing, richOddRing, WISH_MESSAGES, type WishRules } from "./wish.ts";

const v343: WishRules = { copiesStack: true, wereFigurines: false, oddRing: plainOddRing };
const v367: WishRules = { ...v343, copiesStack: false };

export const wishing = byGame(
  { topic: "wishing", messages: { Wish: Object.values(WISH_MESSAGES) } },
  allMarked<WishRules>("checked", {
    "3.4.3": v343,
    "3.6.7": v367,
    "5.0.0": { ...v367, wereFigurines: true },
    slashem: { ...v343, oddRing: richOddRing },
  }),
);
