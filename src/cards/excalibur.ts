import type { Context } from "../command/define.ts";
import { at, present } from "../lists.ts";
import {
  type Dipper,
  type Dipping,
  dip,
  type FountainRules,
  ladyChance,
  type Prospects,
  prospectsOf,
  quantitiesOf,
  FOUNTAIN_MESSAGES as SAYS,
  startOf,
  VISITORS,
  WORTHY_LEVEL,
} from "../mechanics/excalibur.ts";
import type { Chance } from "../odds/chance.ts";
import { Odds } from "../odds/odds.ts";
import { SeededDice } from "../odds/seeded.ts";
import type { Card, Figures, Row } from "../reply/card.ts";
import { type Chart, curve } from "../reply/chart.ts";
import { fractions } from "../reply/forecast.ts";
import { odds, percent } from "../reply/numbers.ts";
import { capitalized, counted } from "../words.ts";

const MONSTERS = ["demon", "nymph", "snakes"] as const;
const VISITS = {
  demon: "a water demon",
  wish: "a wish from a demon",
  nymph: "a water nymph",
  snakes: "water moccasins",
} as const;

const endChance = ({ ends }: Prospects, end: Dipping["end"]): Chance => ends.chance(([state]) => state.end === end);

function figuresOf(prospects: Prospects): Figures {
  const { ends, visits } = prospects;
  const results = ends.map((end) => quantitiesOf(...end));
  const table = Object.keys(at(results.values, 0)).map((name) => {
    const visitor = VISITORS.find((known) => known === name);
    return [name, fractions(visitor ? Odds.yesOrNo(visits[visitor]) : results.map((values) => values[name] ?? ""))];
  });
  const lines = [
    ...(["excalibur", "refused", "dried"] as const).map((end) => ({
      text: SAYS[end].text,
      chance: endChance(prospects, end),
    })),
    ...MONSTERS.map((monster) => ({ text: SAYS[monster].text, chance: visits[monster] })),
  ];
  const messages = lines
    .filter(({ chance }) => chance.possible)
    .map(({ text, chance }) => ({ text, chance: String(chance) }));
  return { odds: Object.fromEntries(table), messages };
}

function played(dipper: Dipper, rules: FountainRules, seed: string): Omit<Card, "title"> {
  const dice = new SeededDice(seed);
  const messages: string[] = [];
  let [state, dips] = [startOf(dipper), 0];
  while (dips < dipper.dips && !state.end) {
    const result = dip(state, dipper, rules, dice);
    messages.push(
      ...present([
        ...MONSTERS.map((monster) => result[monster] && SAYS[monster].text),
        result.end && SAYS[result.end].text,
      ]),
    );
    [state, dips] = [{ ...state, ...result }, dips + 1];
  }
  const { end, cursed, rust, enchantment } = state;
  const events = present([
    ...VISITORS.map((visitor) => state[visitor] && VISITS[visitor]),
    cursed && "the sword is cursed",
    rust && `it is ${at(["", "rusty", "very rusty", "thoroughly rusty"], rust)}`,
    enchantment && "it loses a plus",
  ]);
  return {
    tone: end === "excalibur" ? "good" : "plain",
    lead: `${end === "excalibur" ? "Excalibur" : "No Excalibur"}, after ${counted(dips, "dip")}.`,
    transcript: messages,
    lines: present([events.length && `${capitalized(events.join(", "))}.`]),
    roll: { seed, values: quantitiesOf(state, dips), messages },
  };
}

function dipChart(dipper: Dipper, rules: FountainRules, won: Chance): Chart {
  const last = Math.max(12, dipper.dips);
  const { ends } = prospectsOf({ ...dipper, dips: last }, rules);
  const within = (most: number): number =>
    ends.chance(([{ end }, dips]) => end === "excalibur" && dips <= most).toNumber();
  return {
    kind: "curves",
    title: "Chance of Excalibur from one fountain",
    xLabel: "Dips, at most",
    yLabel: "Chance",
    series: [{ name: "Excalibur", points: curve(last, within) }],
    mark: { x: dipper.dips, y: won.toNumber(), label: `You: ${percent(won)}` },
    summary: `${percent(won)} within ${counted(dipper.dips, "dip")}. The curve levels off because the fountain dries up.`,
  };
}

function expected(dipper: Dipper, rules: FountainRules, prospects: Prospects): Omit<Card, "title"> {
  const { ends, visits } = prospects;
  const [won, refused] = [endChance(prospects, "excalibur"), endChance(prospects, "refused")];
  const rows: Row[] = [
    { chance: won, effect: "Excalibur", quote: SAYS.excalibur.text },
    { chance: endChance(prospects, "dried"), effect: "The fountain dries up" },
    { chance: ends.chance(([{ rust }]) => rust > 0), effect: "The sword ends rusty" },
    { chance: ends.chance(([{ cursed }]) => cursed), effect: "The sword ends cursed" },
    ...VISITORS.map((visitor) => ({ chance: visits[visitor], effect: capitalized(VISITS[visitor]) })),
  ];
  const never = refused.possible
    ? `only the lawful get it, and ${odds(refused)} that the Lady curses your sword`
    : `it takes level ${WORTHY_LEVEL}`;
  return {
    tone: "risky",
    lead: won.possible
      ? `${odds(won)} for Excalibur. Risky: ${percent(visits.demon)} for a water demon.`
      : `Never: ${never}.`,
    rows: rows.filter(({ chance }) => chance.possible),
    notes: present([
      won.possible && dipper.dips > 1 && `Each dip has ${odds(ladyChance(dipper, rules))}.`,
      "Avoid town fountains: drying one up angers the watch.",
    ]),
    chart: won.possible ? () => dipChart(dipper, rules, won) : undefined,
  };
}

export function excaliburCard(dipper: Dipper, { game, seed }: Context): Card {
  const rules = game.rules.fountain;
  return {
    title: `Dipping for Excalibur: ${dipper.dips > 1 ? "up to " : ""}${counted(dipper.dips, "dip")}`,
    wiki: "Excalibur",
    figures: () => figuresOf(prospectsOf(dipper, rules)),
    ...(seed === undefined ? expected(dipper, rules, prospectsOf(dipper, rules)) : played(dipper, rules, seed)),
  };
}
