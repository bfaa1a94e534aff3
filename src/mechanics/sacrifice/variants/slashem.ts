// SLASH'EM's gods also give spellbooks, blessings and minions: pray.c dosacrifice and god_gives_benefit.
import { godSays } from "../../gods/messages.ts";
import { leaningOf } from "../../gods/standing.ts";
import type { OfferingDraft } from "../draft.ts";
import { SACRIFICE_MESSAGES as SAYS } from "../messages.ts";
import type { Verdict } from "../outcome.ts";
import { giveArtifact, raiseLuck, winsGiftRoll } from "../own-altar.ts";
import type { SacrificeRules } from "../rules.ts";
import { type Servants, servantFor } from "./slashem-minions.ts";

const OMENS = {
  lawful: { seen: SAYS.fog, blind: SAYS.goodness },
  neutral: { seen: SAYS.graySmoke, blind: SAYS.rumble },
  chaotic: { seen: SAYS.miasma, blind: SAYS.chuckle },
} as const;

function giveSpellbook(draft: OfferingDraft): Verdict {
  draft.tell(SAYS.spellbook);
  draft.after.gift = "spellbook";
  return "favor";
}

export function sendServant(draft: OfferingDraft, servant: string): Verdict {
  draft.after.gift = "minion";
  draft.after.servant = servant;
  draft.print(OMENS[leaningOf(draft.offering.alignment)][draft.has("blind") ? "blind" : "seen"]);
  draft.tell(godSays(draft.ownGod, SAYS.servant, draft.dice));
  return "favor";
}

export function blessWeapon(draft: OfferingDraft): Verdict {
  draft.after.gift = "blessing";
  if (!draft.has("blind")) draft.tell(SAYS.blessing, { item: "weapon", color: draft.color("amber") });
  return "favor";
}

function tryLesserFavor(draft: OfferingDraft, servants: Servants): Verdict | undefined {
  const { alignment, level } = draft.offering;
  const lucky = (): boolean => draft.rollsBelow(1, 30 + level);
  if (!lucky()) return undefined;
  return lucky() ? sendServant(draft, draft.dice.pick(servants(leaningOf(alignment), level))) : blessWeapon(draft);
}

export const giftOrFavor =
  (servants: Servants): SacrificeRules["reward"] =>
  (draft, value) =>
    winsGiftRoll(draft)
      ? (giveArtifact(draft, value) ?? giveSpellbook(draft))
      : (tryLesserFavor(draft, servants) ?? raiseLuck(draft, value));

/** The god who loses an altar may send two minions. */
export function riskAvengers(draft: OfferingDraft): void {
  if (!draft.rollsAbove(3, draft.offering.level)) return;
  draft.print(SAYS.veryAngry, { god: draft.altarGod });
  draft.after.minions += 2;
}

export const asInSlashem = (parent: SacrificeRules): SacrificeRules => ({
  ...parent,
  begin({ after }) {
    after.servant = "none";
    if (after.priest === "peaceful" && after.altar === "moloch") after.priest = "angry";
  },
  reward: giftOrFavor(servantFor),
  onAltarWon(draft) {
    riskAvengers(draft);
    draft.after.timeout = 0;
  },
  staleValue: ({ eaten }) => (eaten > 0 ? 1 : 0),
  relishesKin: ({ race }) => race.name === "lycanthrope",
  wording: { ...parent.wording, bloodCovers: SAYS.coversDarkly, demonTerrifies: false },
});
