// A corpse at another god's altar: pray.c dosacrifice (5.0.0: offer_different_alignment_altar).

import type { Alignment } from "../../hero/hero.ts";
import { Chance } from "../../odds/chance.ts";
import { godSays } from "../gods/messages.ts";
import { inGehennom, leaningOf } from "../gods/standing.ts";
import type { OfferingDraft } from "./draft.ts";
import { SACRIFICE_MESSAGES as SAYS } from "./messages.ts";
import type { Verdict } from "./outcome.ts";
import type { SacrificeRules } from "./rules.ts";

const GLOWS = { lawful: "white", neutral: "gray", chaotic: "black", unaligned: "red" } as const;

/** Lawfuls gain half the cap on leaving their god, and chaotics lose it. */
export function recordShiftedByOldGod(record: number, from: Alignment, cap: number): number {
  return record + { lawful: 1, neutral: 0, chaotic: -1 }[from] * Math.trunc(cap / 2);
}

function convertHero(draft: OfferingDraft, to: Alignment): Verdict {
  const { offering, after } = draft;
  draft.print(SAYS.godIsAngry, { god: draft.ownGod });
  draft.consume();
  draft.print(SAYS.allegiance, { god: draft.altarGod });
  draft.tell(SAYS.newDirection);
  draft.changeLuck(-3);
  after.alignment = to;
  after.protection = "lost";
  after.timeout = offering.timeout + 300;
  after.record = draft.rules.recordAfterConverting(after.record, leaningOf(offering.alignment), offering.recordCap);
  draft.rules.onConverting?.(draft);
  return "converted";
}

function reject(draft: OfferingDraft): Verdict {
  draft.print(SAYS.rejects, { god: draft.altarGod });
  draft.tell(godSays(draft.altarGod, SAYS.infidel, draft.dice));
  draft.after.anger += 3;
  draft.after.wisdom -= 2;
  draft.changeRecord(-draft.rules.recordLost.rejection);
  draft.changeLuck(-5);
  if (draft.rules.rejectionIsPunished(draft.offering.place)) draft.sufferWrath(draft.god);
  return "rejected";
}

export const byLevel: SacrificeRules["winChance"] = ({ level }) => Chance.of(level + 2, level + 8);

/** A minion comes if a roll of 1 to the record exceeds this. */
export function minionIfAbove(draft: OfferingDraft, limit: number): void {
  const { record } = draft.after;
  if (record <= Math.max(0, limit) || !draft.dice.chance(record - limit, record)) return;
  draft.after.minions += 1;
  // A demon may fail to come, and then nothing is printed, so the line has no exact chance.
  const comes = draft.offering.altar === "lawful" || draft.offering.altar === "neutral";
  if (comes) draft.print(SAYS.indiscretion, { thy: draft.rules.wording.thy });
}

/** The altar's god minds only a high-level hero whose record is near its cap. */
export function riskMinion(draft: OfferingDraft, won: boolean): void {
  const { level, recordCap } = draft.offering;
  const limit = Math.floor(recordCap * (won ? 3 / 4 : 7 / 8));
  if (draft.after.record > limit && draft.rollsAbove(6, level)) minionIfAbove(draft, limit);
  if (won) draft.angerPriest();
}

function winAltar(draft: OfferingDraft): Verdict {
  const { alignment } = draft.offering;
  draft.tell(SAYS.increase, { god: draft.ownGod });
  draft.rules.onAltarWon?.(draft);
  draft.after.altar = draft.god;
  draft.changeLuck(1);
  if (!draft.has("blind")) draft.print(SAYS.altarGlows, { color: draft.color(GLOWS[alignment]) });
  draft.rules.defendAltar(draft, true);
  return "altar won";
}

function loseAltar(draft: OfferingDraft): Verdict {
  draft.tell(SAYS.decrease, { god: draft.ownGod });
  draft.changeLuck(-1);
  draft.rules.defendAltar(draft, false);
  return "altar lost";
}

export function offerAtRivalAltar(draft: OfferingDraft): Verdict {
  const { altar, place, converted } = draft.offering;
  const unwanted = converted || draft.god === "moloch";
  if (draft.after.record < 0) return altar === "moloch" || unwanted ? reject(draft) : convertHero(draft, altar);
  if (altar === "moloch" && inGehennom(place)) return reject(draft);
  draft.consume();
  draft.print(SAYS.conflict, { god: draft.ownGod, rival: draft.altarGod });
  return draft.dice.happens(draft.rules.winChance(draft.offering)) ? winAltar(draft) : loseAltar(draft);
}
