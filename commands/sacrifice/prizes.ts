// The artifacts, items and minions of an offering. A row stands for all of one kind, and Details names them.
import { present } from "../../src/lists.ts";
import type { OfferingOutcome } from "../../src/mechanics/sacrifice/outcome.ts";
import { textOf } from "../../src/odds/amount.ts";
import type { Odds } from "../../src/odds/odds.ts";
import type { Section } from "../../src/reply/card.ts";
import { likeliest } from "../../src/reply/forecast.ts";
import { newTimeout } from "./effects.ts";

type Outcomes = Odds<OfferingOutcome>;

const isArtifact = ({ verdict }: OfferingOutcome): boolean => verdict === "artifact";

const artifactsIn = (outcomes: Outcomes): Odds<string> =>
  outcomes.map((outcome) => (isArtifact(outcome) ? outcome.values.gift : "none"));

/** The first outcome with a kind of prize takes the place of the others, of which there may be a hundred. */
export function byKindOfPrize(outcomes: Outcomes): Outcomes {
  const firsts = new Map<string, OfferingOutcome>();
  return outcomes.map((outcome) => {
    const { verdict, values } = outcome;
    if (verdict !== "artifact" && verdict !== "favor") return outcome;
    const kind = verdict === "artifact" ? verdict : `${values.gift} ${values.gifts}`;
    if (!firsts.has(kind)) firsts.set(kind, outcome);
    return firsts.get(kind) ?? outcome;
  });
}

/** Where it differs by gift, the likeliest stands for the rest. */
function timeoutAfterGifts(outcomes: Outcomes, favorite: string | undefined): string {
  const gifted = outcomes.values.filter(isArtifact);
  const shown = gifted.find(({ values }) => values.gift === favorite) ?? gifted[0];
  if (!shown) return "";
  const same = gifted.every(({ values }) => textOf(values.timeout) === textOf(shown.values.timeout));
  return same ? newTimeout(shown) : `${newTimeout(shown)} for ${favorite}; it grows with the gift's worth`;
}

/** The words of the artifacts' row. Without the game's own tables, none is named. */
export function artifactRow(outcomes: Outcomes, named: boolean): { gift: string; detail: string } {
  const ranked = named ? artifactsIn(outcomes).ranked() : [];
  const [favorite, second] = ranked.filter(([name]) => name !== "none");
  const detail = timeoutAfterGifts(outcomes, favorite?.[0]);
  if (!favorite || !second) return { gift: favorite?.[0] ?? "an artifact", detail };
  const isLikeliest = favorite[1].toNumber() > second[1].toNumber();
  return { gift: isLikeliest ? `a gift, likeliest ${favorite[0]}` : "a gift", detail };
}

export function prizeSections(outcomes: Outcomes): Section[] {
  const gifts = artifactsIn(outcomes);
  const section = (title: string, prize: "item" | "servant", most: number): Section | false => {
    if (!outcomes.values.some(({ values }) => (values[prize] ?? "none") !== "none")) return false;
    const prizes = outcomes.map(({ values }) => values[prize] ?? "none");
    return { title, lines: [likeliest(prizes, most)] };
  };
  return present([
    gifts.values.length > 2 && { title: "Likeliest gifts", lines: [likeliest(gifts, 5)] },
    section("Likeliest ordinary gifts", "item", 5),
    section("Minions", "servant", 3),
  ]);
}

export function foeSection(outcomes: Outcomes): Section | false {
  if (!outcomes.values.some(({ values }) => values.minions)) return false;
  const counts = outcomes.map(({ values }) => (values.minions ? `${values.minions} at` : "none"));
  return { title: "Hostile minions", lines: [likeliest(counts, 3)] };
}
