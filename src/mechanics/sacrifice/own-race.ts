// A corpse of the hero's own race: pray.c dosacrifice (5.0.0: sacrifice_your_race).
import { Odds } from "../../odds/odds.ts";
import { withArticle } from "../../words.ts";
import { hasHighAltar, inGehennom } from "../gods/standing.ts";
import type { OfferingDraft } from "./draft.ts";
import { SACRIFICE_MESSAGES as SAYS } from "./messages.ts";
import type { Verdict } from "./outcome.ts";
import type { Lord, SacrificeRules } from "./rules.ts";
import { desecrate } from "./sacrilege.ts";

export const chaoticOrMoloch: SacrificeRules["isDark"] = (god) => god === "chaotic" || god === "moloch";

export const chaoticLords =
  (...names: readonly string[]): SacrificeRules["lords"] =>
  ({ alignment }) =>
    Odds.even(names.map((name): Lord => ({ name, peaceful: alignment === "chaotic" })));

export const offThePlanes =
  (lords: SacrificeRules["lords"]): SacrificeRules["lords"] =>
  (offering) =>
    offering.place === "astral" ? undefined : lords(offering);

/** minion.c dlord */
function summonDemon(draft: OfferingDraft): void {
  const { wording } = draft.rules;
  const lords = draft.has("lords-met") ? undefined : draft.rules.lords(draft.offering);
  if (!lords) {
    draft.after.demon = "lesser";
    return;
  }
  const { name, peaceful } = draft.dice.pick(lords);
  draft.after.demon = `${peaceful ? "peaceful" : "hostile"} ${name}`;
  const seen = draft.has("hallucinating") ? "<a random monster>" : name;
  draft.print(SAYS.summoned, { demon: draft.has("blind") ? wording.unseenDemon : seen });
  if (wording.demonTerrifies) draft.print(SAYS.terrified);
}

export function stainAltar(draft: OfferingDraft, blood: string): void {
  draft.tell(SAYS.stained, { race: blood });
  if (draft.offering.place !== "astral") draft.after.altar = draft.god === "moloch" ? "moloch" : "chaotic";
  draft.angerPriest();
}

/** A dark altar is spared by a hero whose god is dark too. Moloch's side is not spared by a chaotic altar. */
export function callDemon(draft: OfferingDraft): void {
  const { offering, rules, god } = draft;
  const welcome = god !== "moloch" && rules.isDark(god, offering);
  if (offering.altar !== "moloch" && rules.isDark(offering.altar, offering) && !welcome) {
    draft.tell(SAYS.floods, { color: withArticle(draft.color("black")) });
    draft.after.altar = rules.floodedAltar;
    draft.angerPriest();
  } else {
    draft.tell(rules.wording.bloodCovers);
    draft.changeLuck(offering.altar === "moloch" && !draft.atHome ? -2 : 2);
  }
  summonDemon(draft);
}

export function stainOrSummon(draft: OfferingDraft, blood: string): void {
  if (draft.rules.isDark(draft.offering.altar, draft.offering)) callDemon(draft);
  else stainAltar(draft, blood);
}

/** The wrath is rolled before Luck falls. */
function punishKinslayer(draft: OfferingDraft): void {
  draft.changeRecord(-draft.rules.recordLost.kin);
  draft.after.anger += 3;
  draft.after.wisdom -= 1;
  if (!inGehennom(draft.offering.place)) draft.sufferWrath(draft.god);
  draft.changeLuck(-5);
}

export function offerOwnRace(draft: OfferingDraft, blood: string): Verdict {
  const { offering, rules } = draft;
  const dark = rules.isDark(draft.god, offering);
  if (draft.has("demon") || rules.relishesKin?.(offering)) draft.print(SAYS.satisfying);
  else if (!dark || rules.scoldsTheDark?.(offering)) draft.print(SAYS.infamous);
  if (rules.kinDesecrates && hasHighAltar(offering.place) && !(dark && draft.atHome)) return desecrate(draft);
  rules.spillBlood(draft, blood);
  if (dark) draft.changeRecord(5);
  else punishKinslayer(draft);
  draft.after.corpse = "consumed";
  if (dark) rules.rewardKinslayer?.(draft);
  return "own race";
}

/** Turns the wielded weapon of a Knight in good standing into Dirge. Says whether it did. */
export function forgeDirge(draft: OfferingDraft, weapon: string): boolean {
  const { role, artifacts } = draft.offering;
  const { anger, record } = draft.after;
  if (role.id !== "knight" || anger > 0 || record <= 0 || artifacts.names.includes("Dirge")) return false;
  draft.print(SAYS.melts, { weapon });
  draft.after.gift = "Dirge";
  return true;
}
