// In SLASH'EM Extended an offering can destroy your own altar: pray.c dosacrifice.
import { SACRIFICE_MESSAGES as SAYS } from "../messages.ts";
import { payOrReward } from "../own-altar.ts";
import type { SacrificeRules } from "../rules.ts";
import { riskAvengers } from "./slashem.ts";

export const asInSlex = (parent: SacrificeRules): SacrificeRules => ({
  ...parent,
  atOwnAltar(draft, value) {
    draft.consume();
    if (draft.offering.place !== "astral" && draft.dice.chance(1, draft.has("priest") ? 500 : 100)) {
      draft.print(SAYS.altarVanishes);
      draft.after.altar = "gone";
    }
    return payOrReward(draft, value);
  },
  onAltarWon(draft) {
    riskAvengers(draft);
    draft.after.timeout = Math.max(0, draft.offering.timeout - 1000);
  },
});
