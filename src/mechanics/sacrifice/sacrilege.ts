// Offerings that offend: pray.c dosacrifice and gods_upset (5.0.0: sacrifice_your_race, desecrate_altar).
import { withArticle } from "../../words.ts";
import { godSays } from "../gods/messages.ts";
import { hasHighAltar, inGehennom } from "../gods/standing.ts";
import { SACRIFICE_MESSAGES as SAYS } from "./messages.ts";
import type { Rite, Verdict } from "./rite.ts";

export function desecrate(rite: Rite): Verdict {
  const { altar, alignment } = rite.offering;
  if (altar === alignment) {
    const { record, anger } = rite.rules.sacrifice.ownTemplePenalty;
    rite.changeRecord(record);
    rite.after.anger += anger;
  }
  rite.print(SAYS.charged);
  rite.print(SAYS.noticed, { god: rite.altarGod });
  rite.tell(godSays(rite.altarGod, SAYS.desecrate, rite.dice));
  rite.sufferSmiting(altar);
  return "desecration";
}

/** Insulting a rival pleases your own god a little. */
export function insult(rite: Rite): Verdict {
  const { altar, alignment } = rite.offering;
  rite.after.anger = Math.max(0, rite.after.anger + (altar === alignment ? 1 : -1));
  rite.sufferWrath(altar);
  return "insult";
}

/** minion.c dlord. The games that call own-race offerings desecration also keep the lords off the Planes. */
function summonDemon(rite: Rite): void {
  const { kinDesecrates, wording } = rite.rules.sacrifice;
  if (rite.has("lords-met") || (kinDesecrates && rite.offering.place === "astral")) {
    rite.after.demon = "lesser";
    return;
  }
  const lord = rite.dice.among(["Juiblex", "Yeenoghu"]);
  rite.after.demon = `${rite.offering.alignment === "chaotic" ? "peaceful" : "hostile"} ${lord}`;
  const seen = rite.has("hallucinating") ? "<a random monster>" : lord;
  rite.print(SAYS.summoned, { demon: rite.has("blind") ? wording.unseenDemon : seen });
  if (wording.demonTerrifies) rite.print(SAYS.terrified);
}

function spillBlood(rite: Rite, blood: string): void {
  const { altar, alignment, place } = rite.offering;
  if (altar === "lawful" || altar === "neutral") {
    rite.tell(SAYS.stained, { race: blood });
    if (place !== "astral") rite.after.altar = "chaotic";
    rite.angerPriest();
    return;
  }
  if (altar === "chaotic" && alignment !== "chaotic") {
    rite.tell(SAYS.floods, { color: withArticle(rite.color("black")) });
    rite.after.altar = "gone";
    rite.angerPriest();
  } else {
    rite.tell(rite.rules.sacrifice.wording.bloodCovers);
    rite.changeLuck(altar === "moloch" ? -2 : 2);
  }
  summonDemon(rite);
}

/** The wrath is rolled before Luck falls. */
function punishKinslayer(rite: Rite): void {
  rite.changeRecord(-5);
  rite.after.anger += 3;
  rite.after.wisdom -= 1;
  if (!inGehennom(rite.offering.place)) rite.sufferWrath(rite.offering.alignment);
  rite.changeLuck(-5);
}

export function offerOwnRace(rite: Rite, blood: string): Verdict {
  const { altar, alignment, place, race } = rite.offering;
  const { kinDesecrates, racesThatRelishKin } = rite.rules.sacrifice;
  const chaotic = alignment === "chaotic";
  if (rite.has("demon") || racesThatRelishKin.includes(race)) rite.print(SAYS.satisfying);
  else if (!chaotic) rite.print(SAYS.infamous);
  if (kinDesecrates && hasHighAltar(place) && !(chaotic && altar === "chaotic")) return desecrate(rite);
  spillBlood(rite, blood);
  if (chaotic) rite.changeRecord(5);
  else punishKinslayer(rite);
  rite.after.corpse = "consumed";
  return "own race";
}
