// A corpse accepted at the altar of the hero's god: pray.c dosacrifice (5.0.0: offer_corpse, bestow_artifact).

import { Chance } from "../../odds/chance.ts";
import type { Odds } from "../../odds/odds.ts";
import { withArticle } from "../../words.ts";
import { LOWEST_GIFT_LEVEL, nextGift } from "../gods/gifts.ts";
import { godSays } from "../gods/messages.ts";
import type { Message } from "../shared/message.ts";
import type { OfferingDraft } from "./draft.ts";
import { SACRIFICE_MESSAGES as SAYS } from "./messages.ts";
import type { Verdict } from "./outcome.ts";
import type { Offering, SacrificeRules } from "./rules.ts";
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
  const { left, luck } = repay(before, debt, value);
  draft.after[debt] = left;
  draft.after.luck = luck;
  const [sober, tripping] = debtNews(debt, before[debt], left);
  draft.tell(draft.has("hallucinating") ? tripping : sober, { god: draft.ownGod });
  return debt;
}

export const mayBeGifted = ({ level, luck }: Offering): boolean => level >= LOWEST_GIFT_LEVEL && luck >= 0;

export const standardGiftRoll: SacrificeRules["giftRoll"] = (offering, { gifts }) =>
  mayBeGifted(offering) ? Chance.of(1, gifts.oneIn(offering)) : Chance.NEVER;

export const standardGiftDraw: SacrificeRules["giftDraw"] = (offering, value, { gifts }) =>
  nextGift(offering.giftPool, offering, value, gifts)?.map(({ name }) => name);

export const winsGiftRoll = ({ offering, dice, rules }: OfferingDraft): boolean =>
  dice.happens(rules.giftRoll(offering, rules));

/** The rule runs again for each artifact in the draw, which is too dear to work out as often. */
const draws = new WeakMap<Offering, Odds<string> | undefined>();

/** Unless none is left to give. */
export function giveArtifact(draft: OfferingDraft, value: number): Verdict | undefined {
  const { offering, rules } = draft;
  if (!draws.has(offering)) draws.set(offering, rules.giftDraw(offering, value, rules));
  const pool = draws.get(offering);
  if (!pool) return undefined;
  const artifact = draft.dice.pick(pool);
  const item = (): string =>
    draft.has("hallucinating") ? "a doodad" : withArticle(offering.tables.artifact(artifact).base);
  if (draft.has("blind")) draft.print(SAYS.somethingLands);
  else if (draft.rules.wording.namesGift) draft.print(SAYS.namedAppears, { item: item(), artifact });
  else draft.print(SAYS.objectAppears);
  draft.tell(godSays(draft.ownGod, SAYS.useWisely, draft.dice));
  draft.after.gift = artifact;
  draft.after.timeout = rules.giftTimeout(offering, artifact, rules);
  if (draft.after.gifts !== undefined) draft.after.gifts += 1;
  return "artifact";
}

export function raiseLuck(draft: OfferingDraft, value: number): Verdict {
  const before = draft.after.luck;
  draft.after.luck = luckAfterOffering(before, value, draft.rules);
  const sighted = draft.has("hallucinating") ? SAYS.crabgrass : SAYS.clover;
  if (draft.after.luck !== before) draft.tell(draft.has("blind") ? SAYS.brushed : sighted);
  return "luck";
}

export const tryArtifact = (draft: OfferingDraft, value: number): Verdict | undefined =>
  winsGiftRoll(draft) ? giveArtifact(draft, value) : undefined;

export const giftOrLuck = (draft: OfferingDraft, value: number): Verdict =>
  tryArtifact(draft, value) ?? raiseLuck(draft, value);

export function payOrReward(draft: OfferingDraft, value: number): Verdict {
  const debt = firstDebt(draft.standing);
  return debt ? payDebt(draft, debt, value) : draft.rules.reward(draft, value);
}

export function offerAtOwnAltar(draft: OfferingDraft, value: number): Verdict {
  draft.consume();
  return payOrReward(draft, value);
}
