// UnNetHack: pray.c sacrifice_your_race and artifact.c mk_artifact.
import { hasHighAltar } from "../../gods/standing.ts";
import { callDemon, offThePlanes, stainAltar } from "../own-race.ts";
import type { SacrificeRules } from "../rules.ts";

export const asInUnnethack = (parent: SacrificeRules): SacrificeRules => ({
  ...parent,
  recordAfterConverting: () => 0,
  // The test for a high altar has taken the place of the one for a lawful or neutral altar.
  spillBlood(draft, blood) {
    const { place, altar, alignment } = draft.offering;
    const stains = hasHighAltar(place) && !(altar === "chaotic" && alignment === "chaotic");
    if (stains === draft.rules.isDark(altar, draft.offering)) draft.remark("misplaced stain");
    if (stains) stainAltar(draft, blood);
    else callDemon(draft);
  },
  lords: offThePlanes((offering) => (parent.isDark(offering.altar, offering) ? parent.lords(offering) : undefined)),
  giftPool: (tables, role) =>
    tables.gifts().map((gift) => (gift.role === role.id ? { ...gift, neverGivenTo: [] } : gift)),
});
