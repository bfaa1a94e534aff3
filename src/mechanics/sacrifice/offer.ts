// One corpse on an altar: pray.c dosacrifice (5.0.0: offer_corpse, eval_offering).

import type { Alignment } from "../../hero/hero.ts";
import type { Dice } from "../../odds/dice.ts";
import { hasHighAltar } from "../gods/standing.ts";
import { OfferingDraft } from "./draft.ts";
import { SACRIFICE_MESSAGES as SAYS } from "./messages.ts";
import type { OfferingOutcome, Verdict } from "./outcome.ts";
import type { Offering, SacrificeRules } from "./rules.ts";
import { desecrate, insult } from "./sacrilege.ts";
import { baseValue } from "./value.ts";

const CAUSES = { lawful: "law", neutral: "balance", chaotic: "chaos" } as const;

export const UNICORN_RECORD = 5;
export const UNICORN_BONUS = 3;

export function standardWorth(offering: Offering, rules: SacrificeRules): number {
  const { corpse } = offering;
  const value = baseValue(corpse, rules);
  if (value === 0 && !rules.staleStillCounts) return 0;
  if (corpse.undead) return rules.undeadPleases(offering) ? value + 1 : value;
  if (!corpse.unicorn) return value;
  return corpse.unicorn === offering.alignment ? 1 : value + UNICORN_BONUS;
}

export const wraithsPleaseAll: SacrificeRules["undeadPleases"] = ({ alignment, corpse, status }) =>
  alignment !== "chaotic" || (corpse.name === "wraith" && !status.has("vegetarian"));

export function fatalTouch(draft: OfferingDraft): Verdict | undefined {
  const { corpse } = draft.offering;
  if (!corpse.petrifies || !draft.has("bare-handed")) return undefined;
  draft.tell(SAYS.fatalTouch, { monster: corpse.name });
  draft.after.petrified = "yes";
  return "petrified";
}

function betrayPet(draft: OfferingDraft): "insult" {
  draft.tell(SAYS.disloyal);
  draft.changeRecord(-draft.rules.recordLost.pet);
  draft.after.aggravate = "yes";
  return "insult";
}

function judgeUnicorn(draft: OfferingDraft, unicorn: Alignment): "insult" | undefined {
  const { altar, alignment, record, recordCap } = draft.offering;
  if (unicorn === altar) {
    draft.tell(SAYS.insult, { cause: CAUSES[unicorn] });
    draft.after.wisdom -= 1;
    return "insult";
  }
  if (draft.atHome) {
    draft.print(record < recordCap ? SAYS.appropriate : SAYS.rightPath, { alignment });
    draft.changeRecord(UNICORN_RECORD);
  } else if (unicorn === alignment) {
    draft.after.record = draft.rules.recordAfterOwnUnicorn(record);
  }
  return undefined;
}

function appraise(draft: OfferingDraft): number | "insult" {
  if (draft.has("pet") && !draft.rules.forgivesPets?.(draft.offering)) return betrayPet(draft);
  const value = draft.rules.worth(draft.offering, draft.rules);
  const { unicorn } = draft.offering.corpse;
  return (unicorn && value > 0 ? judgeUnicorn(draft, unicorn) : undefined) ?? value;
}

function perform(draft: OfferingDraft): Verdict {
  const { corpse, place } = draft.offering;
  if (draft.rules.needsClearHead && (draft.has("confused") || draft.has("stunned"))) {
    draft.tell(SAYS.impaired);
    return "impaired";
  }
  const end = draft.rules.handle(draft);
  if (end) return end;
  if (corpse.kin) return draft.rules.ownRace(draft, corpse.kin);
  const value = appraise(draft);
  if (value === 0) {
    draft.tell(SAYS.nothing);
    return "worthless";
  }
  if (!draft.atHome && hasHighAltar(place)) return desecrate(draft);
  if (value === "insult") return insult(draft);
  return draft.atHome ? draft.rules.atOwnAltar(draft, value) : draft.rules.atRivalAltar(draft);
}

export function standardOffer(offering: Offering, rules: SacrificeRules, dice: Dice): OfferingOutcome {
  const draft = new OfferingDraft(offering, rules, dice);
  rules.begin?.(draft);
  const verdict = perform(draft);
  rules.finish?.(draft, verdict);
  return draft.end(verdict);
}
