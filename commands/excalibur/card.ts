import type { Context } from "../../src/command/define.ts";
import { sayIfAggravateIsIdle } from "../../src/command/options/aggravate.ts";
import { aggravateNote } from "../../src/command/options/water-demon.ts";
import { at, present } from "../../src/lists.ts";
import {
  brings,
  type Dips,
  type End,
  type ExcaliburRules,
  type Loss,
  ladyChance,
  type Prize,
  VISITORS,
  type Visitor,
} from "../../src/mechanics/excalibur/excalibur.ts";
import { type Ending, Prospects, play, quantitiesOf } from "../../src/mechanics/excalibur/prospects.ts";
import type { Chance } from "../../src/odds/chance.ts";
import { Odds } from "../../src/odds/odds.ts";
import { yesNo } from "../../src/odds/outcome.ts";
import { SeededDice } from "../../src/odds/seeded.ts";
import { assuming } from "../../src/reply/advice.ts";
import type { Card, Figures, Row } from "../../src/reply/card.ts";
import { type Chart, curve } from "../../src/reply/chart.ts";
import { fractions, ROOM_FOR_A_ROLL } from "../../src/reply/forecast.ts";
import { odds, percent } from "../../src/reply/numbers.ts";
import { verdictOn } from "../../src/reply/risk.ts";
import { capitalized, counted } from "../../src/words.ts";

const MONSTERS = ["demon", "nymph", "snakes"] as const;
const ENDS = ["excalibur", "soulthief", "refused", "dried"] as const;
const LOSSES = ["taken", "crumbled"] as const;

const visitsIn = ({ species }: ExcaliburRules): Record<Visitor, string> => ({
  demon: `a ${species.demon}`,
  wish: `a wish from a ${species.demon.replace("water ", "")}`,
  nymph: `a ${species.nymph}`,
  snakes: "water moccasins",
});

const isWon = (end: End | undefined): boolean => end === "excalibur" || end === "soulthief";

const lossChance = (endings: Odds<Ending>, how: Loss): Chance => endings.chance(({ lost }) => lost === how);

const endChance = (endings: Odds<Ending>, how: End): Chance => endings.chance(({ end }) => end === how);

function figuresOf(dipper: Dips, rules: ExcaliburRules): Figures {
  const { says } = rules;
  const prospects = new Prospects(dipper, rules);
  const endings = prospects.endings();
  const results = endings.map(quantitiesOf);
  const table = [
    ...Object.keys(at(results.values, 0)).map((name) => [name, fractions(results.map((values) => values[name] ?? ""))]),
    ["dips", fractions(prospects.lastDip(dipper.dips).map(([, dips]) => dips))],
    ...VISITORS.map((visitor) => [visitor, fractions(Odds.yesOrNo(prospects.visit(visitor)))]),
  ];
  const lines = [
    ...ENDS.map((end) => ({ line: says[end], chance: endChance(endings, end) })),
    ...LOSSES.map((how) => ({ line: says[how], chance: lossChance(endings, how) })),
    ...MONSTERS.map((monster) => ({ line: says[monster], chance: prospects.visit(monster) })),
  ];
  const messages = present(
    lines.map(({ line, chance }) => line && chance.possible && { text: line.text, chance: String(chance) }),
  );
  return { odds: Object.fromEntries(table), messages };
}

function played(dipper: Dips, rules: ExcaliburRules, seed: string): Omit<Card, "title"> {
  const { dips, ending } = play(dipper, rules, new SeededDice(seed));
  const messages = dips.flatMap((made) => {
    const printed = present([
      made.lost === "crumbled" && made.lost,
      ...MONSTERS.map((monster) => brings(made, monster) && monster),
      made.end !== "swordless" && made.end,
      made.lost === "taken" && made.lost,
    ] as const);
    return present(printed.map((key) => rules.says[key]?.text));
  });
  const came = (visitor: Visitor): boolean => dips.some((made) => brings(made, visitor));
  const visits = Object.fromEntries(VISITORS.map((visitor) => [visitor, yesNo(came(visitor))]));
  const { end, lost, cursed, rust, enchantment } = ending;
  const prize = isWon(end) && rules.prize(dipper);
  const events = present([
    ...VISITORS.map((visitor) => came(visitor) && visitsIn(rules)[visitor]),
    !lost && cursed && "the sword is cursed",
    !lost && rust && `it is ${at(["", "rusty", "very rusty", "thoroughly rusty"], rust)}`,
    enchantment && "it loses a plus",
  ]);
  return {
    tone: lost ? "deadly" : prize ? "good" : "plain",
    lead: `${lost ? "The sword is lost" : prize || "No Excalibur"}, after ${counted(dips.length, "dip")}.`,
    transcript: messages,
    room: ROOM_FOR_A_ROLL,
    lines: present([events.length && `${capitalized(events.join(", "))}.`]),
    roll: { seed, values: { ...quantitiesOf(ending), dips: dips.length, ...visits }, messages },
  };
}

function dipChart(dipper: Dips, rules: ExcaliburRules, prize: Prize, won: Chance): Chart {
  const last = Math.max(12, dipper.dips);
  const ends = new Prospects(dipper, rules).lastDip(last);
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

function whyNever(dipper: Dips, rules: ExcaliburRules, endings: Odds<Ending>): string {
  const cursed = endings.chance(({ end, lost }) => end === "refused" && !lost);
  if (!cursed.possible && rules.prize(dipper)) return `it takes level ${rules.worthyLevel(dipper.role)}`;
  const curse = cursed.possible ? `, and ${odds(cursed)} that the Lady curses your sword` : "";
  return `only ${rules.chosen} get it${curse}`;
}

function expected(dipper: Dips, rules: ExcaliburRules): Omit<Card, "title"> {
  const prospects = new Prospects(dipper, rules);
  const endings = prospects.endings();
  const demon = prospects.visit("demon");
  const [prize, visitors] = [rules.prize(dipper), visitsIn(rules)];
  const won = endings.chance(({ end }) => isWon(end));
  const loss = endings.chance(({ lost }) => lost !== undefined);
  const rows: Row[] = [
    { chance: lossChance(endings, "taken"), effect: "The Lady takes the sword" },
    { chance: lossChance(endings, "crumbled"), effect: "Rust destroys the sword" },
    { chance: endChance(endings, "excalibur"), effect: "Excalibur", quote: rules.says.excalibur.text },
    { chance: endChance(endings, "soulthief"), effect: "Soulthief", quote: rules.says.soulthief?.text },
    ...VISITORS.map((visitor) => ({
      chance: visitor === "demon" ? demon : prospects.visit(visitor),
      effect: capitalized(visitors[visitor]),
    })),
    { chance: endChance(endings, "dried"), effect: "The fountain dries up" },
    { chance: endings.chance(({ rust, lost }) => !lost && rust > 0), effect: "The sword ends rusty" },
    { chance: endings.chance(({ cursed, lost }) => !lost && cursed), effect: "The sword ends cursed" },
  ];
  const gain = `${odds(won)} for ${prize}${prize === "Excalibur" ? "" : ", not Excalibur"}; ${percent(demon)} for ${visitors.demon}.`;
  const danger = `${percent(loss)} to lose the sword`;
  const never = whyNever(dipper, rules, endings);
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
      lossChance(endings, "crumbled").possible && "Rust cannot destroy it if you stop once it is thoroughly rusty.",
      ...(rules.exceptions ?? []),
      aggravateNote(dipper, rules),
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

export function excaliburCard(dipper: Dips, context: Context<ExcaliburRules>): Card {
  const { rules, seed, origin } = context;
  sayIfAggravateIsIdle(dipper.status, rules.aggravated, context);
  const terms = present([
    origin("alignment") === "default" && "you are lawful",
    origin("level") === "default" && `level ${dipper.level}${ladyChance(dipper, rules).possible ? "+" : ""}`,
    origin("role") === "default" && knightDiffers(dipper, rules) && "a role other than Knight",
  ]);
  return {
    title: `Dipping for Excalibur: ${dipper.dips > 1 ? "up to " : ""}${counted(dipper.dips, "dip")}`,
    wiki: "Excalibur",
    assuming: assuming(terms),
    figures: () => figuresOf(dipper, rules),
    ...(seed === undefined ? expected(dipper, rules) : played(dipper, rules, seed)),
  };
}
