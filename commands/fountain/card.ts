import type { Context } from "../../src/command/define.ts";
import { sayIfAggravateIsIdle } from "../../src/command/options/aggravate.ts";
import { aggravateNote } from "../../src/command/options/water-demon.ts";
import { present } from "../../src/lists.ts";
import {
  type FountainEvent,
  type FountainRules,
  LUCK_FOR_ALL,
  type Quaffs,
  quaffsOf,
} from "../../src/mechanics/fountain/fountain.ts";
import type { Series } from "../../src/odds/series.ts";
import type { Card, Row } from "../../src/reply/card.ts";
import { odds, percent } from "../../src/reply/numbers.ts";
import { verdictOn } from "../../src/reply/risk.ts";
import {
  damageTaken,
  type Effects,
  firstOutcome,
  seriesCard,
  triesMade,
  upTo,
  whether,
  whetherEach,
} from "../../src/reply/series.ts";
import { listed } from "../../src/words.ts";

const HARMS = ["hostile", "snakes", "nymph", "poison", "curse"] as const;
const COUNTED = ["wish", "demon", "nymph", "snakes", "gem", "boost", "curse", "poison", "see invisible"] as const;
const HARMLESS = ["refreshing", "tasteless", "enlightenment", "detection", "vomit", "bad breath"] as const;

const boostOf = ({ luck }: Quaffs): string => (luck >= LUCK_FOR_ALL ? "+1 to every attribute" : "+1 to one attribute");

const effectsOn = (drinker: Quaffs): Effects<FountainEvent> => [
  ["snakes", "2 to 6 water moccasins"],
  ["nymph", "a water nymph"],
  ["poison", drinker.status.has("poison") ? "poison (1 to 4 HP)" : "poison (1 to 10 HP, 3 to 6 Str)"],
  ["curse", "curses on your pack", "Each thing, 1 time in 5"],
  ["boost", boostOf(drinker), "Lost points are restored too"],
  ["see invisible", "see invisible, for good"],
  ["gem", "a gem"],
  ["pools", "pools around you"],
  // The lead gives these two, so their rows can wait for Details.
  ["hostile", "a hostile water demon"],
  ["wish", "a wish"],
];

/** These come on top of a quaff's own effect, so they have no rows. */
const aftermathOf = ({ status }: Quaffs): Effects<FountainEvent> => [
  ["warned", "a warning to stop"],
  ["dried", status.has("town") ? "a dry fountain and an angry watch" : "a dry fountain"],
];

function aftermathText(drinker: Quaffs, series: Series<FountainEvent>): string | undefined {
  const open = aftermathOf(drinker).filter(([event]) => series.ever(event).possible && !series.ever(event).certain);
  const chances = open.map(([event, effect]) => `${percent(series.ever(event))} for ${effect}`);
  return chances.length ? `Besides: ${listed(chances)}.` : undefined;
}

function townWarning(series: Series<FountainEvent>): string {
  const dried = series.ever("dried");
  return dried.possible
    ? `${percent(dried)} to dry it up, which angers the watch. Stop at the first warning.`
    : "Drying it up angers the watch. If you have had a warning, stop.";
}

/** The change that would help most. */
function advice(drinker: Quaffs, rules: FountainRules): string | undefined {
  const { kind, luck, depth, quaffs } = drinker;
  if (kind === "magic" && luck < 0) return "Wait for base Luck 0: below that its magic does nothing.";
  if (kind === "magic" && luck < LUCK_FOR_ALL) return `At base Luck ${LUCK_FOR_ALL} it would raise all six.`;
  if (kind === "magic" && quaffs !== 1) return "Stop once you feel great: until then it is safe.";
  if (kind === "magic" || depth === 1) return undefined;
  const atTop = quaffsOf({ ...drinker, depth: 1 }, rules).ever("wish");
  return `On dungeon level 1 a wish is ${percent(atTop)}. Luck does not raise it.`;
}

function summary(
  drinker: Quaffs,
  series: Series<FountainEvent>,
  rules: FountainRules,
  rows: readonly Row[],
): Omit<Card, "title"> {
  const inTown = drinker.status.has("town");
  const harm = series.ever(...HARMS, ...(inTown ? (["dried"] as const) : []));
  const [wish, boost] = [series.ever("wish"), series.ever("boost")];
  const sentences = present([
    harm.possible ? `${verdictOn(harm)}: ${percent(harm)} for harm.` : `${verdictOn(harm)}:`,
    drinker.kind === "magic" && boost.possible && `${odds(boost)} for ${boostOf(drinker)}.`,
    harm.possible &&
      `${percent(series.ever("hostile"))} for a hostile water demon, ${wish.possible ? `${percent(wish)} for a wish` : "and no wish this deep"}.`,
  ]);
  const rest = drinker.quaffs === 1 && { chance: series.ever(...HARMLESS), effect: "A harmless drink" };
  const tip = advice(drinker, rules);
  return {
    tone: harm.possible ? "risky" : "good",
    warnings: inTown ? [townWarning(series)] : undefined,
    lead: sentences.join(" "),
    assuming: drinker.quaffs !== 1 && harm.possible ? "More than one of these can come." : undefined,
    rows: present([...rows, rest]),
    lines: present([tip, aftermathText(drinker, series)]),
    further: present([tip]),
    notes: present([
      harm.possible && "Assumes that you have HP and Strength to spare, and no Amulet.",
      inTown
        ? "Assumes no warning yet at this fountain."
        : "In a town, drying it up angers the watch: add status:town.",
      aggravateNote(drinker, rules),
    ]),
  };
}

export function fountainCard(drinker: Quaffs, context: Context<FountainRules>): Card {
  const { rules, seed } = context;
  const { quaffs } = drinker;
  sayIfAggravateIsIdle(drinker.status, rules.aggravated, context);
  const series = quaffsOf(drinker, rules);
  return seriesCard<FountainEvent>(seed, {
    title: `Fountain: ${upTo(quaffs, "quaff", "quaffing it dry")}`,
    wiki: "Fountain",
    series,
    noun: "quaff",
    measures: () => ({
      outcome: firstOutcome(),
      quaffs: triesMade(quaffs),
      fountain: whether("dried", "gone", "remains"),
      ...whetherEach(COUNTED),
      damage: damageTaken(quaffs),
    }),
    effects: seed === undefined ? effectsOn(drinker) : [...effectsOn(drinker), ...aftermathOf(drinker)],
    summarize: (rows) => summary(drinker, series, rules, rows),
  });
}
