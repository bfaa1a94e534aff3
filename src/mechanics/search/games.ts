import { RANDOM } from "../random/games.ts";
import { allMarked, byGame } from "../shared/by-game.ts";
import { SEARCH_MESSAGES, type SearchRules } from "./search.ts";

export const searching = byGame<SearchRules>(
  { topic: "searching", messages: { Search: Object.values(SEARCH_MESSAGES) } },
  allMarked<SearchRules>("checked", {
    "3.4.3": { random: RANDOM["3.4.3"], says: {} },
    "3.6.7": { random: RANDOM["3.6.7"], says: SEARCH_MESSAGES },
    "5.0.0": { random: RANDOM["5.0.0"], says: SEARCH_MESSAGES },
    slashem: { random: RANDOM.slashem, says: {} },
  }),
);
