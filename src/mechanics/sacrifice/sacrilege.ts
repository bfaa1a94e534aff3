// Offerings that offend: pray.c dosacrifice and gods_upset (5.0.0: sacrifice_your_race, desecrate_altar).
import { withArticle } from "../../words.ts";
import { godSays } from "../gods/messages.ts";
import { hasHighAltar, inGehennom } from "../gods/standing.ts";
import type { OfferingDraft, Verdict } from "./draft.ts";
import { SACRIFICE_MESSAGES as SAYS } from "./messages.ts";

export function desecrate(draft: OfferingDraft): Verdict {
  const { altar, alignment } = draft.offering;
  if (altar === alignment) {
    const { record, anger } = draft.rules.ownTemplePenalty;
    draft.changeRecord(record);
    draft.after.anger += anger;
  }
  draft.print(SAYS.charged);
  draft.print(SAYS.noticed, { god: draft.altarGod });
  draft.tell(godSays(draft.altarGod, SAYS.desecrate, draft.dice));
  draft.sufferSmiting(altar);
  return "desecration";
}

/** Insulting a rival pleases your own god a little. */
export function insult(draft: OfferingDraft): Verdict {
  const { altar, alignment } = draft.offering;
  draft.after.anger = Math.max(0, draft.after.anger + (altar === alignment ? 1 : -1));
  draft.sufferWrath(altar);
  return "insult";
}

/** minion.c dlord */
function summonDemon(draft: OfferingDraft): void {
  const { lordsOnThePlanes, wording } = draft.rules;
  if (draft.has("lords-met") || (!lordsOnThePlanes && draft.offering.place === "astral")) {
    draft.after.demon = "lesser";
    return;
  }
  const lord = draft.dice.among(["Juiblex", "Yeenoghu"]);
  draft.after.demon = `${draft.offering.alignment === "chaotic" ? "peaceful" : "hostile"} ${lord}`;
  const seen = draft.has("hallucinating") ? "<a random monster>" : lord;
  draft.print(SAYS.summoned, { demon: draft.has("blind") ? wording.unseenDemon : seen });
  if (wording.demonTerrifies) draft.print(SAYS.terrified);
}

function spillBlood(draft: OfferingDraft, blood: string): void {
  const { altar, alignment, place } = draft.offering;
  if (altar === "lawful" || altar === "neutral") {
    draft.tell(SAYS.stained, { race: blood });
    if (place !== "astral") draft.after.altar = "chaotic";
    draft.angerPriest();
    return;
  }
  if (altar === "chaotic" && alignment !== "chaotic") {
    draft.tell(SAYS.floods, { color: withArticle(draft.color("black")) });
    draft.after.altar = "gone";
    draft.angerPriest();
  } else {
    draft.tell(draft.rules.wording.bloodCovers);
    draft.changeLuck(altar === "moloch" ? -2 : 2);
  }
  summonDemon(draft);
}

/** The wrath is rolled before Luck falls. */
function punishKinslayer(draft: OfferingDraft): void {
  draft.changeRecord(-5);
  draft.after.anger += 3;
  draft.after.wisdom -= 1;
  if (!inGehennom(draft.offering.place)) draft.sufferWrath(draft.god);
  draft.changeLuck(-5);
}

export function offerOwnRace(draft: OfferingDraft, blood: string): Verdict {
  const { altar, alignment, place, race } = draft.offering;
  const { kinDesecrates, racesThatRelishKin } = draft.rules;
  const chaotic = alignment === "chaotic";
  if (draft.has("demon") || racesThatRelishKin.includes(race.name)) draft.print(SAYS.satisfying);
  else if (!chaotic) draft.print(SAYS.infamous);
  if (kinDesecrates && hasHighAltar(place) && !(chaotic && altar === "chaotic")) return desecrate(draft);
  spillBlood(draft, blood);
  if (chaotic) draft.changeRecord(5);
  else punishKinslayer(draft);
  draft.after.corpse = "consumed";
  return "own race";
}
