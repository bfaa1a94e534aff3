// A corpse accepted at the altar of the hero's god: pray.c dosacrifice (5.0.0: offer_corpse, bestow_artifact).
import { withArticle } from "../../words.ts";
import { giftOneIn, LOWEST_GIFT_LEVEL, nextGift, timeoutAfterGift } from "../gods/gifts.ts";
import { godSays } from "../gods/messages.ts";
import { servantFor } from "../gods/servants.ts";
import type { Message } from "../message.ts";
import { SACRIFICE_MESSAGES as SAYS } from "./messages.ts";
import type { Rite, Verdict } from "./rite.ts";
import { type Debt, firstDebt, luckAfterOffering, repay } from "./value.ts";

/** The sober and the hallucinated form of the news. */
function debtNews(debt: Debt, before: number, left: number): [Message, Message] {
  if (debt === "record") return [SAYS.absolved, SAYS.absolved];
  if (debt === "timeout") return left ? [SAYS.hopeful, SAYS.unlikeUs] : [SAYS.reconciled, SAYS.onions];
  if (left === before) return [SAYS.inadequate, SAYS.tall];
  return left ? [SAYS.slightlyMollified, SAYS.groovy] : [SAYS.mollified, SAYS.cosmic];
}

function payDebt(rite: Rite, debt: Debt, value: number): Verdict {
  const before = rite.standing;
  const after = repay(before, debt, value);
  rite.after[debt] = after[debt];
  rite.after.luck = after.luck;
  const [sober, tripping] = debtNews(debt, before[debt], after[debt]);
  rite.tell(rite.has("hallucinating") ? tripping : sober, { god: rite.ownGod });
  return debt;
}

function giveArtifact(rite: Rite, artifact: string): Verdict {
  const { offering } = rite;
  const item = (): string => (rite.has("hallucinating") ? "a doodad" : withArticle(offering.baseOf(artifact)));
  if (rite.has("blind")) rite.print(SAYS.somethingLands);
  else if (rite.rules.sacrifice.wording.namesGift) rite.print(SAYS.namedAppears, { item: item(), artifact });
  else rite.print(SAYS.objectAppears);
  rite.tell(godSays(rite.ownGod, SAYS.useWisely, rite.dice));
  rite.after.gift = artifact;
  rite.after.timeout = timeoutAfterGift(offering.artifacts, offering.level);
  return "artifact";
}

function answerGiftRoll(rite: Rite, value: number): Verdict | undefined {
  const gift = nextGift(rite.offering.giftPool, rite.offering, value, rite.rules.gifts);
  if (gift) return giveArtifact(rite, rite.dice.pick(gift).name);
  if (!rite.rules.sacrifice.lesserFavors) return undefined;
  rite.tell(SAYS.spellbook);
  rite.after.gift = "spellbook";
  return "favor";
}

const SERVANT_OMENS = {
  lawful: { seen: SAYS.fog, blind: SAYS.goodness },
  neutral: { seen: SAYS.graySmoke, blind: SAYS.rumble },
  chaotic: { seen: SAYS.miasma, blind: SAYS.chuckle },
} as const;

const favorDie = (level: number): number => 30 + level;

/** SLASH'EM's pray.c god_gives_benefit */
function tryLesserFavor(rite: Rite): Verdict | undefined {
  const { alignment, level } = rite.offering;
  const lucky = (): boolean => rite.luckRoll(favorDie(level), (roll) => roll === 0);
  if (!rite.rules.sacrifice.lesserFavors || !lucky()) return undefined;
  if (lucky()) {
    rite.after.gift = "minion";
    rite.after.servant = rite.dice.pick(servantFor(alignment, level));
    rite.print(SERVANT_OMENS[alignment][rite.has("blind") ? "blind" : "seen"]);
    rite.tell(godSays(rite.ownGod, SAYS.servant, rite.dice));
  } else {
    rite.after.gift = "blessing";
    if (!rite.has("blind")) rite.tell(SAYS.blessing, { item: "weapon", color: rite.color("amber") });
  }
  return "favor";
}

function raiseLuck(rite: Rite, value: number): Verdict {
  const before = rite.after.luck;
  rite.after.luck = luckAfterOffering(before, value, rite.rules.sacrifice);
  const sighted = rite.has("hallucinating") ? SAYS.crabgrass : SAYS.clover;
  if (rite.after.luck !== before) rite.tell(rite.has("blind") ? SAYS.brushed : sighted);
  return "luck";
}

/** SLASH'EM Extended's pray.c dosacrifice */
function riskAltar(rite: Rite): void {
  const oneIn = rite.rules.sacrifice.altarLossOneIn?.(rite.has("priest"));
  if (!oneIn || rite.offering.place === "astral" || !rite.dice.chance(1, oneIn)) return;
  rite.print(SAYS.altarVanishes);
  rite.after.altar = "gone";
}

export function offerAtOwnAltar(rite: Rite, value: number): Verdict {
  rite.consume();
  riskAltar(rite);
  const debt = firstDebt(rite.standing);
  if (debt) return payDebt(rite, debt, value);
  const { offering, dice, rules } = rite;
  const worthy = offering.level >= LOWEST_GIFT_LEVEL && offering.luck >= 0;
  const won = worthy && dice.chance(1, giftOneIn(offering, rules.gifts));
  return (won ? answerGiftRoll(rite, value) : tryLesserFavor(rite)) ?? raiseLuck(rite, value);
}
