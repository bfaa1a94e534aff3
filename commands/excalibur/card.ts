import type { Context } from "../../src/command/define.ts";
import { at, present } from "../../src/lists.ts";
import {
  type Dipping,
  type Dips,
  dip,
  type ExcaliburRules,
  ladyChance,
  type Prize,
  type Prospects,
  prospectsOf,
  quantitiesOf,
  startOf,
  VISITORS,
} from "../../src/mechanics/excalibur/excalibur.ts";
import type { Chance } from "../../src/odds/chance.ts";
import { Odds } from "../../src/odds/odds.ts";
import { SeededDice } from "../../src/odds/seeded.ts";
import type { Card, Figures, Row } from "../../src/reply/card.ts";
import { type Chart, curve } from "../../src/reply/chart.ts";
import { fractions, ROOM_FOR_A_ROLL } from "../../src/reply/forecast.ts";
import { odds, percent } from "../../src/reply/numbers.ts";
import { verdictOn } from "../../src/reply/risk.ts";
import { capitalized, counted, listed } from "../../src/words.ts";

const MONSTERS = ["demon", "nymph", "snakes"] as const;
const ENDS = ["excalibur", "soulthief", "refused", "dried"] as const;
const LOSSES = ["taken", "crumbled"] as const;

const visitsIn = ({ species }: ExcaliburRules): Record<(typeof VISITORS)[number], string> => ({
  demon: `a ${species.demon}`,
  wish: `a wish from a ${species.demon.replace("water ", "")}`,
  nymph: `a ${species.nymph}`,
  snakes: "water moccasins",
});

const isWon = (end: Dipping["end"]): boolean => end === "excalibur" || end === "soulthief";

const lossChance = ({ ends }: Prospects, how: Dipping["lost"]): Chance => ends.chance(([{ lost }]) => lost === how);

const endChance = ({ ends }: Prospects, end: Dipping["end"]): Chance => ends.chance(([state]) => state.end === end);

function figuresOf(prospects: Prospects, { says }: ExcaliburRules): Figures {
  const { ends, visits } = prospects;
  const results = ends.map((end) => quantitiesOf(...end));
  const table = Object.keys(at(results.values, 0)).map((name) => {
    const visitor = VISITORS.find((known) => known === name);
    return [name, fractions(visitor ? Odds.yesOrNo(visits[visitor]) : results.map((values) => values[name] ?? ""))];
  });
  const lines = [
    ...ENDS.map((end) => ({ line: says[end], chance: endChance(prospects, end) })),
    ...LOSSES.map((how) => ({ line: says[how], chance: lossChance(prospects, how) })),
    ...MONSTERS.map((monster) => ({ line: says[monster], chance: visits[monster] })),
  ];
  const messages = present(
    lines.map(({ line, chance }) => line && chance.possible && { text: line.text, chance: String(chance) }),
  );
  return { odds: Object.fromEntries(table), messages };
}

function played(dipper: Dips, rules: ExcaliburRules, seed: string): Omit<Card, "title"> {
  const dice = new SeededDice(seed);
  const messages: string[] = [];
  let [state, dips] = [startOf(dipper), 0];
  while (dips < dipper.dips && !state.end) {
    const result = dip(state, dipper, rules, dice);
    const printed = present([
      result.lost === "crumbled" && result.lost,
      ...MONSTERS.map((monster) => result[monster] && monster),
      result.end !== "swordless" && result.end,
      result.lost === "taken" && result.lost,
    ] as const);
    messages.push(...present(printed.map((key) => rules.says[key]?.text)));
    [state, dips] = [{ ...state, ...result }, dips + 1];
  }
  const { end, lost, cursed, rust, enchantment } = state;
  const prize = isWon(end) && rules.prize(dipper);
  const events = present([
    ...VISITORS.map((visitor) => state[visitor] && visitsIn(rules)[visitor]),
    !lost && cursed && "the sword is cursed",
    !lost && rust && `it is ${at(["", "rusty", "very rusty", "thoroughly rusty"], rust)}`,
    enchantment && "it loses a plus",
  ]);
  return {
    tone: lost ? "deadly" : prize ? "good" : "plain",
    lead: `${lost ? "The sword is lost" : prize || "No Excalibur"}, after ${counted(dips, "dip")}.`,
    transcript: messages,
    room: ROOM_FOR_A_ROLL,
    lines: present([events.length && `${capitalized(events.join(", "))}.`]),
    roll: { seed, values: quantitiesOf(state, dips), messages },
  };
}

function dipChart(dipper: Dips, rules: ExcaliburRules, prize: Prize, won: Chance): Chart {
  const last = Math.max(12, dipper.dips);
  const { ends } = prospectsOf({ ...dipper, dips: last }, rules);
  const within = (most: number): number => ends.chance(([{ end }, dips]) => isWon(end) && dips <= most).toNumber();
  return {
    kind: "curves",
    title: `Chance of ${prize} from one fountain`,
    xLabel: "Dips, at most",
    yLabel: "Chance",
    series: [{ name: prize, points: curve(last, within) }],
    mark: { x: dipper.dips, y: won.toNumber(), label: `You: ${percent(won)}` },
    summary: `${percent(won)} within ${counted(dipper.dips, "dip")}. The curve levels off because the fountain dries up.`,
  };
}

function whyNever(dipper: Dips, rules: ExcaliburRules, prospects: Prospects): string {
  const cursed = prospects.ends.chance(([{ end, lost }]) => end === "refused" && !lost);
  if (!cursed.possible && rules.prize(dipper)) return `it takes level ${rules.worthyLevel(dipper.role)}`;
  const curse = cursed.possible ? `, and ${odds(cursed)} that the Lady curses your sword` : "";
  return `only ${rules.chosen} get it${curse}`;
}

function expected(dipper: Dips, rules: ExcaliburRules, prospects: Prospects): Omit<Card, "title"> {
  const { ends, visits } = prospects;
  const [prize, visitors] = [rules.prize(dipper), visitsIn(rules)];
  const won = ends.chance(([{ end }]) => isWon(end));
  const loss = ends.chance(([{ lost }]) => lost !== undefined);
  const rows: Row[] = [
    { chance: lossChance(prospects, "taken"), effect: "The Lady takes the sword" },
    { chance: lossChance(prospects, "crumbled"), effect: "Rust destroys the sword" },
    { chance: endChance(prospects, "excalibur"), effect: "Excalibur", quote: rules.says.excalibur.text },
    { chance: endChance(prospects, "soulthief"), effect: "Soulthief", quote: rules.says.soulthief?.text },
    ...VISITORS.map((visitor) => ({ chance: visits[visitor], effect: capitalized(visitors[visitor]) })),
    { chance: endChance(prospects, "dried"), effect: "The fountain dries up" },
    { chance: ends.chance(([{ rust, lost }]) => !lost && rust > 0), effect: "The sword ends rusty" },
    { chance: ends.chance(([{ cursed, lost }]) => !lost && cursed), effect: "The sword ends cursed" },
  ];
  const gain = `${odds(won)} for ${prize}${prize === "Excalibur" ? "" : ", not Excalibur"}; ${percent(visits.demon)} for ${visitors.demon}.`;
  const danger = `${percent(loss)} to lose the sword`;
  const never = whyNever(dipper, rules, prospects);
  const withLoss = won.possible
    ? `${verdictOn(loss)}: ${danger}. ${gain}`
    : `Don't: ${danger}, and ${never.replace(", and ", "; ")}.`;
  return {
    tone: loss.possible ? "deadly" : "risky",
    lead: loss.possible ? withLoss : won.possible ? gain : `No: ${never}.`,
    rows: rows.filter(({ chance }) => chance.possible),
    notes: present([
      won.possible && dipper.dips > 1 && `Each dip has ${odds(ladyChance(dipper, rules))}.`,
      prize && !won.possible && `From then on each dip has ${odds(rules.ladyAnswers(dipper.role))}.`,
      lossChance(prospects, "crumbled").possible && "Rust cannot destroy it if you stop once it is thoroughly rusty.",
      ...(rules.exceptions ?? []),
      "Avoid town fountains: drying one up angers the watch.",
    ]),
    chart: prize && won.possible ? () => dipChart(dipper, rules, prize, won) : undefined,
  };
}

/** Whether being a Knight would turn a no into a yes. */
function knightDiffers(dipper: Dips, rules: ExcaliburRules): boolean {
  const knight = { ...dipper, role: { ...dipper.role, id: "knight" } };
  const prospect = (one: Dips): unknown => ladyChance(one, rules).possible && rules.prize(one);
  return prospect(knight) !== prospect(dipper);
}

export function excaliburCard(dipper: Dips, { rules, seed, origin }: Context<ExcaliburRules>): Card {
  const terms = present([
    origin("alignment") === "default" && "you are lawful",
    origin("level") === "default" && `level ${dipper.level}${ladyChance(dipper, rules).possible ? "+" : ""}`,
    origin("role") === "default" && knightDiffers(dipper, rules) && "a role other than Knight",
  ]);
  return {
    title: `Dipping for Excalibur: ${dipper.dips > 1 ? "up to " : ""}${counted(dipper.dips, "dip")}`,
    wiki: "Excalibur",
    assuming: terms.length ? `Assuming ${listed(terms)}.` : undefined,
    figures: () => figuresOf(prospectsOf(dipper, rules), rules),
    ...(seed === undefined ? expected(dipper, rules, prospectsOf(dipper, rules)) : played(dipper, rules, seed)),
  };
}
