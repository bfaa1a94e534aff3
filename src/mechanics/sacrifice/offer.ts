// One corpse on an altar: pray.c dosacrifice (5.0.0: offer_corpse, eval_offering).
import type { Dice } from "../../odds/dice.ts";
import { hasHighAltar } from "../gods/standing.ts";
import type { Alignment } from "../hero.ts";
import { SACRIFICE_MESSAGES as SAYS } from "./messages.ts";
import { offerAtOwnAltar } from "./own-altar.ts";
import { type OfferingOutcome, Rite, type Verdict } from "./rite.ts";
import { offerAtRivalAltar } from "./rival-altar.ts";
import type { AltarRules, Offering, SacrificeRules } from "./rules.ts";
import { desecrate, insult, offerOwnRace } from "./sacrilege.ts";
import { baseValue } from "./value.ts";

const CAUSES = { lawful: "law", neutral: "balance", chaotic: "chaos" } as const;

export const UNICORN_RECORD = 5;
export const UNICORN_BONUS = 3;

/** What a corpse that gives no offense is worth. */
export function worth(offering: Offering, rules: SacrificeRules): number {
  const { corpse } = offering;
  const value = baseValue(corpse, rules);
  if (value === 0 && !rules.staleStillCounts) return 0;
  if (corpse.undead) return rules.undeadPleases(offering) ? value + 1 : value;
  if (!corpse.unicorn) return value;
  return corpse.unicorn === offering.alignment ? 1 : value + UNICORN_BONUS;
}

function betrayPet(rite: Rite): "insult" {
  rite.tell(SAYS.disloyal);
  rite.changeRecord(-3);
  rite.after.aggravate = "yes";
  return "insult";
}

function judgeUnicorn(rite: Rite, unicorn: Alignment): "insult" | undefined {
  const { altar, alignment, record, recordCap } = rite.offering;
  if (unicorn === altar) {
    rite.tell(SAYS.insult, { cause: CAUSES[unicorn] });
    rite.after.wisdom -= 1;
    return "insult";
  }
  if (altar === alignment) {
    rite.print(record < recordCap ? SAYS.appropriate : SAYS.rightPath, { alignment });
    rite.changeRecord(UNICORN_RECORD);
  } else if (unicorn === alignment) {
    rite.after.record = -1;
  }
  return undefined;
}

function appraise(rite: Rite): number | "insult" {
  if (rite.has("pet")) return betrayPet(rite);
  const value = worth(rite.offering, rite.rules.sacrifice);
  const { unicorn } = rite.offering.corpse;
  return (unicorn && value > 0 ? judgeUnicorn(rite, unicorn) : undefined) ?? value;
}

function perform(rite: Rite): Verdict {
  const { corpse, altar, alignment, place } = rite.offering;
  if (rite.rules.sacrifice.needsClearHead && (rite.has("confused") || rite.has("stunned"))) {
    rite.tell(SAYS.impaired);
    return "impaired";
  }
  if (corpse.petrifies && rite.has("bare-handed")) {
    rite.tell(SAYS.fatalTouch, { monster: corpse.name });
    rite.after.petrified = "yes";
    return "petrified";
  }
  if (corpse.kin) return offerOwnRace(rite, corpse.kin);
  const value = appraise(rite);
  if (value === 0) {
    rite.tell(SAYS.nothing);
    return "worthless";
  }
  if (altar !== alignment && hasHighAltar(place)) return desecrate(rite);
  if (value === "insult") return insult(rite);
  return altar === alignment ? offerAtOwnAltar(rite, value) : offerAtRivalAltar(rite);
}

export function offer(offering: Offering, rules: AltarRules, dice: Dice): OfferingOutcome {
  const rite = new Rite(offering, rules, dice);
  return rite.end(perform(rite));
}
