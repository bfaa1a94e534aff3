import type { Context } from "../../src/command/define.ts";
import { at, present } from "../../src/lists.ts";
import {
  type Dipping,
  type Dips,
  dip,
  type ExcaliburRules,
  ladyChance,
  type Prospects,
  prospectsOf,
  quantitiesOf,
  EXCALIBUR_MESSAGES as SAYS,
  startOf,
  VISITORS,
  WORTHY_LEVEL,
} from "../../src/mechanics/excalibur/excalibur.ts";
import type { Chance } from "../../src/odds/chance.ts";
import { Odds } from "../../src/odds/odds.ts";
import { SeededDice } from "../../src/odds/seeded.ts";
import type { Card, Figures, Row } from "../../src/reply/card.ts";
import { type Chart, curve } from "../../src/reply/chart.ts";
import { fractions, ROOM_FOR_A_ROLL } from "../../src/reply/forecast.ts";
import { odds, percent } from "../../src/reply/numbers.ts";
import { capitalized, counted, listed } from "../../src/words.ts";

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

function played(dipper: Dips, rules: ExcaliburRules, seed: string): Omit<Card, "title"> {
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
    room: ROOM_FOR_A_ROLL,
    lines: present([events.length && `${capitalized(events.join(", "))}.`]),
    roll: { seed, values: quantitiesOf(state, dips), messages },
  };
}

function dipChart(dipper: Dips, rules: ExcaliburRules, won: Chance): Chart {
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

function expected(dipper: Dips, rules: ExcaliburRules, prospects: Prospects): Omit<Card, "title"> {
  const { ends, visits } = prospects;
  const [won, refused] = [endChance(prospects, "excalibur"), endChance(prospects, "refused")];
  const rows: Row[] = [
    { chance: won, effect: "Excalibur", quote: SAYS.excalibur.text },
    ...VISITORS.map((visitor) => ({ chance: visits[visitor], effect: capitalized(VISITS[visitor]) })),
    { chance: endChance(prospects, "dried"), effect: "The fountain dries up" },
    { chance: ends.chance(([{ rust }]) => rust > 0), effect: "The sword ends rusty" },
    { chance: ends.chance(([{ cursed }]) => cursed), effect: "The sword ends cursed" },
  ];
  const never = refused.possible
    ? `only the lawful get it, and ${odds(refused)} that the Lady curses your sword`
    : `it takes level ${WORTHY_LEVEL}`;
  return {
    tone: "risky",
    lead: won.possible ? `${odds(won)} for Excalibur; ${percent(visits.demon)} for a water demon.` : `No: ${never}.`,
    rows: rows.filter(({ chance }) => chance.possible),
    notes: present([
      won.possible && dipper.dips > 1 && `Each dip has ${odds(ladyChance(dipper, rules))}.`,
      "Avoid town fountains: drying one up angers the watch.",
    ]),
    chart: won.possible ? () => dipChart(dipper, rules, won) : undefined,
  };
}

export function excaliburCard(dipper: Dips, { rules, seed, origin }: Context<ExcaliburRules>): Card {
  const terms = present([
    origin("alignment") === "default" && "you are lawful",
    origin("level") === "default" && `level ${WORTHY_LEVEL}+`,
  ]);
  return {
    title: `Dipping for Excalibur: ${dipper.dips > 1 ? "up to " : ""}${counted(dipper.dips, "dip")}`,
    wiki: "Excalibur",
    assuming: terms.length ? `Assuming ${listed(terms)}.` : undefined,
    figures: () => figuresOf(prospectsOf(dipper, rules)),
    ...(seed === undefined ? expected(dipper, rules, prospectsOf(dipper, rules)) : played(dipper, rules, seed)),
  };
}
