// NetHack brass: pray.c dosacrifice.
import { d } from "../../../odds/amount.ts";
import type { OfferingDraft } from "../draft.ts";
import { SACRIFICE_MESSAGES as SAYS } from "../messages.ts";
import type { Verdict } from "../outcome.ts";
import { giveArtifact, raiseLuck, winsGiftRoll } from "../own-altar.ts";
import type { SacrificeRules } from "../rules.ts";

/** A corpse that is too slight for an artifact may enchant the weapon, taken to be +0, instead. */
function giftFor(draft: OfferingDraft, value: number): Verdict | undefined {
  const worthy = d(2, 5)
    .odds()
    .chance((roll) => value > Math.floor(roll / 2));
  if (draft.dice.happens(worthy)) return giveArtifact(draft, value);
  if (!draft.dice.chance(1, 2)) return undefined;
  draft.quoteNothing();
  draft.after.gift = "enchantment";
  return "favor";
}

export const asInBrass = (parent: SacrificeRules): SacrificeRules => ({
  ...parent,
  recordCap: () => 25,
  onAltarWon(draft) {
    const { level } = draft.offering;
    draft.print(SAYS.veryAngry, { god: draft.altarGod });
    draft.after.minions += 1 + [10, 20].filter((outOf) => draft.dice.chance(Math.min(level, outOf), outOf)).length;
  },
  reward: (draft, value) => (winsGiftRoll(draft) ? giftFor(draft, value) : undefined) ?? raiseLuck(draft, value),
});
