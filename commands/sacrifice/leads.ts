// The first line of an offering's odds.
import type { Game } from "../../src/games/games.ts";
import { at } from "../../src/lists.ts";
import { godOf } from "../../src/mechanics/gods/standing.ts";
import { ON_THE_WIKI } from "../../src/mechanics/sacrifice/games.ts";
import type { OfferingOutcome } from "../../src/mechanics/sacrifice/outcome.ts";
import { isStale } from "../../src/mechanics/sacrifice/value.ts";
import type { Odds } from "../../src/odds/odds.ts";
import { odds, percent } from "../../src/reply/numbers.ts";
import { capitalized, withArticle } from "../../src/words.ts";
import { changes } from "./effects.ts";
import { whyNoGift } from "./notes.ts";
import type { Scene } from "./scene.ts";

type Outcomes = Odds<OfferingOutcome>;

export const leftoverOf = ({ undead, offering }: Scene): string | undefined =>
  undead && `${withArticle(undead.name)} leaves an old ${offering.corpse.name} corpse`;

/** For an offering that should not be made. */
export function adviceAgainst(scene: Scene, { verdict, values }: OfferingOutcome): string | undefined {
  const { altar, alignment, anger, corpse } = scene.offering;
  switch (verdict) {
    case "impaired":
      return "No: you cannot offer while confused or stunned";
    case "petrified":
      return "No: you turn to stone";
    case "worthless":
      return `No use: ${leftoverOf(scene) ?? (isStale(corpse) ? "the corpse is too old" : "the gods take no plants")}`;
    case "desecration":
      return "No: it desecrates a high altar";
    case "insult":
      return `No: it angers ${values.anger > 0 && altar === godOf(alignment) ? "your god" : "the altar's god"}`;
    case "rejected":
      return "No: it is rejected, and angers your god";
    case "converted":
      return `No: you become ${values.alignment}`;
    default:
      return verdict === "own race" && values.anger > anger ? "No: your own race angers your god" : undefined;
  }
}

/** An ordinary gift starts the prayer timeout as an artifact does, so the lead must give its odds. */
const isOrdinaryGift = ({ verdict, values }: OfferingOutcome): boolean =>
  verdict === "favor" && typeof values.timeout !== "number";

export function giftLead(scene: Scene, outcomes: Outcomes, game: Game): string {
  const { offering, rules } = scene;
  const gifted = outcomes.values.filter(({ verdict }) => verdict === "artifact");
  const usual = outcomes.values.find(({ verdict, values }) => verdict === "luck" && values.altar !== "gone");
  const otherwise = (usual && changes(scene, usual, false).join(", ")) || "no change";
  const ordinary = outcomes.chance(isOrdinaryGift);
  if (!gifted.length) {
    const rest = ordinary.possible ? `${odds(ordinary)} for an ordinary gift. Otherwise ${otherwise}` : otherwise;
    const blocked = offering.status.has("cracked") && offering.luck >= 0 && !ordinary.possible;
    const more = blocked ? ", and no ordinary gift comes before your role's own artifact" : "";
    return `${capitalized(rest)}. No artifact: ${whyNoGift(offering, rules)}${more}.`;
  }
  const { gift, cracked } = at(gifted, 0).values;
  const prize = game.hasOwnTables && gifted.every(({ values }) => values.gift === gift) ? gift : "an artifact";
  const cost = cracked === "yes" ? ", which cracks the altar" : "";
  const second = ordinary.possible ? `; ${percent(ordinary)} for an ordinary gift` : "";
  const mostly = outcomes.values.some((outcome) => outcome.verdict === "favor" && !isOrdinaryGift(outcome));
  const chance = odds(outcomes.chance(({ verdict }) => verdict === "artifact"));
  return `${chance} for ${prize}${cost}${second}. Otherwise ${mostly ? "mostly " : ""}${otherwise}.`;
}

/** In the variants minions are often the larger part of the answer. */
export function contestLead(outcomes: Outcomes, game: Game): string {
  const lead = `${odds(outcomes.chance(({ verdict }) => verdict === "altar won"))} to convert the altar`;
  const attacked = outcomes.chance(({ values }) => values.minions > 0);
  if (!attacked.possible || ON_THE_WIKI.includes(game.id)) return `${lead}.`;
  return attacked.certain
    ? `Hostile minions come, win or lose. ${lead}.`
    : `${lead}; ${percent(attacked)} for hostile minions.`;
}
