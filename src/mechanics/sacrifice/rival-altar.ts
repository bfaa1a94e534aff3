// A corpse at another god's altar: pray.c dosacrifice (5.0.0: offer_different_alignment_altar).
import { godSays } from "../gods/messages.ts";
import { inGehennom } from "../gods/standing.ts";
import type { Alignment } from "../hero.ts";
import { SACRIFICE_MESSAGES as SAYS } from "./messages.ts";
import type { Rite, Verdict } from "./rite.ts";

const GLOWS = { lawful: "white", neutral: "gray", chaotic: "black" } as const;

/** Lawfuls gain half the cap on leaving their god, and chaotics lose it. */
export function recordShiftedByOldGod(record: number, from: Alignment, cap: number): number {
  return record + { lawful: 1, neutral: 0, chaotic: -1 }[from] * Math.floor(cap / 2);
}

function convertHero(rite: Rite, to: Alignment): Verdict {
  const { offering, after } = rite;
  rite.print(SAYS.godIsAngry, { god: rite.ownGod });
  rite.consume();
  rite.print(SAYS.allegiance, { god: rite.altarGod });
  rite.tell(SAYS.newDirection);
  rite.changeLuck(-3);
  after.alignment = to;
  after.protection = "lost";
  after.timeout = offering.timeout + 300;
  after.record = rite.rules.sacrifice.recordAfterConverting(after.record, offering.alignment, offering.recordCap);
  return "converted";
}

function reject(rite: Rite): Verdict {
  rite.print(SAYS.rejects, { god: rite.altarGod });
  rite.tell(godSays(rite.altarGod, SAYS.infidel, rite.dice));
  rite.after.anger += 3;
  rite.after.wisdom -= 2;
  rite.changeRecord(-5);
  rite.changeLuck(-5);
  if (!inGehennom(rite.offering.place)) rite.sufferWrath(rite.offering.alignment);
  return "rejected";
}

/** The altar's god minds only a high-level hero whose record is above this share of the cap. */
function riskMinion(rite: Rite, share: number): void {
  const { level, recordCap } = rite.offering;
  const { record } = rite.after;
  const excess = record - Math.floor(recordCap * share);
  if (excess <= 0 || !rite.luckRoll(level, (roll) => roll > 6) || !rite.dice.chance(excess, record)) return;
  rite.after.minions += 1;
  // A demon may fail to come, and then nothing is printed, so the line has no exact chance.
  const comes = rite.offering.altar === "lawful" || rite.offering.altar === "neutral";
  if (comes) rite.print(SAYS.indiscretion, { thy: rite.rules.sacrifice.wording.thy });
}

function winAltar(rite: Rite): Verdict {
  const { alignment, level, timeout } = rite.offering;
  const { avengers, timeoutAfterWinningAltar } = rite.rules.sacrifice;
  rite.tell(SAYS.increase, { god: rite.ownGod });
  if (avengers && rite.luckRoll(level, (roll) => roll > 3)) {
    rite.print(SAYS.veryAngry, { god: rite.altarGod });
    rite.after.minions += avengers;
  }
  rite.after.timeout = timeoutAfterWinningAltar(timeout);
  rite.after.altar = alignment;
  rite.changeLuck(1);
  if (!rite.has("blind")) rite.print(SAYS.altarGlows, { color: rite.color(GLOWS[alignment]) });
  riskMinion(rite, 3 / 4);
  rite.angerPriest();
  return "altar won";
}

function loseAltar(rite: Rite): Verdict {
  rite.tell(SAYS.decrease, { god: rite.ownGod });
  rite.changeLuck(-1);
  riskMinion(rite, 7 / 8);
  return "altar lost";
}

export function offerAtRivalAltar(rite: Rite): Verdict {
  const { altar, place, level, converted } = rite.offering;
  if (rite.after.record < 0) return altar === "moloch" || converted ? reject(rite) : convertHero(rite, altar);
  if (altar === "moloch" && inGehennom(place)) return reject(rite);
  rite.consume();
  rite.print(SAYS.conflict, { god: rite.ownGod, rival: rite.altarGod });
  return rite.dice.chance(level + 2, level + 8) ? winAltar(rite) : loseAltar(rite);
}
