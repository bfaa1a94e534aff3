// A corpse at another god's altar: pray.c dosacrifice (5.0.0: offer_different_alignment_altar).

import type { Alignment } from "../../hero/hero.ts";
import { godSays } from "../gods/messages.ts";
import { inGehennom, leaningOf } from "../gods/standing.ts";
import type { OfferingDraft, Verdict } from "./draft.ts";
import { SACRIFICE_MESSAGES as SAYS } from "./messages.ts";

const GLOWS = { lawful: "white", neutral: "gray", chaotic: "black" } as const;

/** Lawfuls gain half the cap on leaving their god, and chaotics lose it. */
export function recordShiftedByOldGod(record: number, from: Alignment, cap: number): number {
  return record + { lawful: 1, neutral: 0, chaotic: -1 }[from] * Math.floor(cap / 2);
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
  return "converted";
}

function reject(draft: OfferingDraft): Verdict {
  draft.print(SAYS.rejects, { god: draft.altarGod });
  draft.tell(godSays(draft.altarGod, SAYS.infidel, draft.dice));
  draft.after.anger += 3;
  draft.after.wisdom -= 2;
  draft.changeRecord(-5);
  draft.changeLuck(-5);
  if (!inGehennom(draft.offering.place)) draft.sufferWrath(draft.god);
  return "rejected";
}

/** The altar's god minds only a high-level hero whose record is above this share of the cap. */
function riskMinion(draft: OfferingDraft, share: number): void {
  const { level, recordCap } = draft.offering;
  const { record } = draft.after;
  const excess = record - Math.floor(recordCap * share);
  if (excess <= 0 || !draft.luckRoll(level, (roll) => roll > 6) || !draft.dice.chance(excess, record)) return;
  draft.after.minions += 1;
  // A demon may fail to come, and then nothing is printed, so the line has no exact chance.
  const comes = draft.offering.altar === "lawful" || draft.offering.altar === "neutral";
  if (comes) draft.print(SAYS.indiscretion, { thy: draft.rules.wording.thy });
}

function winAltar(draft: OfferingDraft): Verdict {
  const { alignment } = draft.offering;
  draft.tell(SAYS.increase, { god: draft.ownGod });
  draft.rules.onAltarWon?.(draft);
  draft.after.altar = draft.god;
  draft.changeLuck(1);
  if (!draft.has("blind")) draft.print(SAYS.altarGlows, { color: draft.color(GLOWS[leaningOf(alignment)]) });
  riskMinion(draft, 3 / 4);
  draft.angerPriest();
  return "altar won";
}

function loseAltar(draft: OfferingDraft): Verdict {
  draft.tell(SAYS.decrease, { god: draft.ownGod });
  draft.changeLuck(-1);
  riskMinion(draft, 7 / 8);
  return "altar lost";
}

export function offerAtRivalAltar(draft: OfferingDraft): Verdict {
  const { altar, place, level, converted } = draft.offering;
  if (draft.after.record < 0) return altar === "moloch" || converted ? reject(draft) : convertHero(draft, altar);
  if (altar === "moloch" && inGehennom(place)) return reject(draft);
  draft.consume();
  draft.print(SAYS.conflict, { god: draft.ownGod, rival: draft.altarGod });
  return draft.dice.chance(level + 2, level + 8) ? winAltar(draft) : loseAltar(draft);
}
