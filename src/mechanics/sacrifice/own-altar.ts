// A corpse accepted at the altar of the hero's god: pray.c dosacrifice (5.0.0: offer_corpse, bestow_artifact).
import { withArticle } from "../../words.ts";
import { LOWEST_GIFT_LEVEL, nextGift } from "../gods/gifts.ts";
import { godSays } from "../gods/messages.ts";
import { timeoutAfterGift } from "../gods/rules.ts";
import type { Message } from "../shared/message.ts";
import type { OfferingDraft, Verdict } from "./draft.ts";
import { SACRIFICE_MESSAGES as SAYS } from "./messages.ts";
import { type Debt, firstDebt, luckAfterOffering, repay } from "./value.ts";

/** The sober and the hallucinated form of the news. */
function debtNews(debt: Debt, before: number, left: number): [Message, Message] {
  if (debt === "record") return [SAYS.absolved, SAYS.absolved];
  if (debt === "timeout") return left ? [SAYS.hopeful, SAYS.unlikeUs] : [SAYS.reconciled, SAYS.onions];
  if (left === before) return [SAYS.inadequate, SAYS.tall];
  return left ? [SAYS.slightlyMollified, SAYS.groovy] : [SAYS.mollified, SAYS.cosmic];
}

function payDebt(draft: OfferingDraft, debt: Debt, value: number): Verdict {
  const before = draft.standing;
  const after = repay(before, debt, value);
  draft.after[debt] = after[debt];
  draft.after.luck = after.luck;
  const [sober, tripping] = debtNews(debt, before[debt], after[debt]);
  draft.tell(draft.has("hallucinating") ? tripping : sober, { god: draft.ownGod });
  return debt;
}

export function winsGiftRoll({ offering, dice, rules }: OfferingDraft): boolean {
  return offering.level >= LOWEST_GIFT_LEVEL && offering.luck >= 0 && dice.chance(1, rules.gifts.oneIn(offering));
}

/** Unless none is left to give. */
export function giveArtifact(draft: OfferingDraft, value: number): Verdict | undefined {
  const { offering, rules } = draft;
  const pool = nextGift(offering.giftPool, offering, value, rules.gifts);
  if (!pool) return undefined;
  const artifact = draft.dice.pick(pool).name;
  const item = (): string => (draft.has("hallucinating") ? "a doodad" : withArticle(offering.baseOf(artifact)));
  if (draft.has("blind")) draft.print(SAYS.somethingLands);
  else if (draft.rules.wording.namesGift) draft.print(SAYS.namedAppears, { item: item(), artifact });
  else draft.print(SAYS.objectAppears);
  draft.tell(godSays(draft.ownGod, SAYS.useWisely, draft.dice));
  draft.after.gift = artifact;
  draft.after.timeout = timeoutAfterGift(offering, rules);
  return "artifact";
}

export function raiseLuck(draft: OfferingDraft, value: number): Verdict {
  const before = draft.after.luck;
  draft.after.luck = luckAfterOffering(before, value, draft.rules);
  const sighted = draft.has("hallucinating") ? SAYS.crabgrass : SAYS.clover;
  if (draft.after.luck !== before) draft.tell(draft.has("blind") ? SAYS.brushed : sighted);
  return "luck";
}

export const giftOrLuck = (draft: OfferingDraft, value: number): Verdict =>
  (winsGiftRoll(draft) ? giveArtifact(draft, value) : undefined) ?? raiseLuck(draft, value);

export function payOrReward(draft: OfferingDraft, value: number): Verdict {
  const debt = firstDebt(draft.standing);
  return debt ? payDebt(draft, debt, value) : draft.rules.reward(draft, value);
}

export function offerAtOwnAltar(draft: OfferingDraft, value: number): Verdict {
  draft.consume();
  return payOrReward(draft, value);
}
