import type { Context } from "../../src/command/define.ts";
import { totalLuck } from "../../src/hero/derive.ts";
import { present } from "../../src/lists.ts";
import {
  bonusOf,
  findChance,
  looksTwice,
  type Searcher,
  type SearchRules,
  search,
  searchesFor,
} from "../../src/mechanics/search/search.ts";
import type { Chance } from "../../src/odds/chance.ts";
import { explore } from "../../src/odds/dice.ts";
import { SeededDice } from "../../src/odds/seeded.ts";
import { bestChange, type Change } from "../../src/reply/advice.ts";
import type { Card } from "../../src/reply/card.ts";
import { type Chart, curve } from "../../src/reply/chart.ts";
import { figuresOf } from "../../src/reply/forecast.ts";
import { odds, percent } from "../../src/reply/numbers.ts";
import { counted, grouped } from "../../src/words.ts";

/** Below this, one search is nearly hopeless. */
const HOPELESS = 0.02;

const times = (searches: number): string => counted(searches, "search", "searches");

function advice(searcher: Searcher, rules: SearchRules, now: Chance): string | undefined {
  const { luck, luckstone, excalibur = 0, status } = searcher;
  const changes = present<Change<Searcher>>([
    luck < 0 && ["With base Luck back at 0", { luck: 0 }],
    luckstone === "none" && ["With a luckstone", { luckstone: "uncursed" }],
    luckstone === "cursed" && ["With the luckstone uncursed", { luckstone: "uncursed" }],
    excalibur < 0 && ["With Excalibur put away", { excalibur: undefined }],
    ["With a ring of searching", { status: new Set([...status, "searching"] as const) }],
    ["With lenses", { status: new Set([...status, "lenses"] as const) }],
  ]);
  const best = bestChange(searcher, changes, (changed) => findChance(changed, rules));
  if (!best) return undefined;
  const [before, after] = [now.within(searcher.searches), best.worth.within(searcher.searches)];
  return after.toNumber() > before.toNumber() + 0.001 ? `${best.label}: ${percent(after)}.` : undefined;
}

function searchChart({ target, searches }: Searcher, each: Chance): Chart {
  const [found, last] = [each.within(searches), Math.max(searches, searchesFor(each, 0.99), 5)];
  return {
    kind: "curves",
    title: `Chance of finding a hidden ${target}`,
    xLabel: "Searches",
    yLabel: "Chance",
    series: [{ name: "Found", points: curve(last, (made) => 1 - each.opposite.toNumber() ** made) }],
    mark: { x: searches, y: found.toNumber(), label: `You: ${percent(found)}` },
    summary: `${percent(found)} within ${times(searches)}, and 99% within ${grouped(searchesFor(each, 0.99))}.`,
  };
}

function expected(searcher: Searcher, rules: SearchRules): Omit<Card, "title"> {
  const { target, searches, status } = searcher;
  const each = findChance(searcher, rules);
  const isHopeless = each.toNumber() < HOPELESS;
  const within = `${odds(each.within(searches))} to find it in ${times(searches)}.`;
  const needed = `90% takes ${grouped(searchesFor(each, 0.9))}, and 99% takes ${grouped(searchesFor(each, 0.99))}.`;
  return {
    tone: isHopeless ? "risky" : "plain",
    lead: `${isHopeless ? `Nearly hopeless at Luck ${totalLuck(searcher)}: ` : ""}${within} ${needed}`,
    lines: present([
      searches > 1 && `Each search: ${odds(each)}.`,
      advice(searcher, rules, each),
      target === "trap" && bonusOf(searcher) !== 0 && "Lenses and Excalibur's enchantment do nothing for traps.",
      target !== "trap" && status.has("lenses") && status.has("blind") && "Lenses do nothing while you are blind.",
    ]),
    notes: present([
      `The ${target} must be on one of the eight squares around you.`,
      looksTwice(searcher) &&
        "Automatic searching, which Excalibur also gives, adds one look a turn and no bonus. This takes each search as one turn, as at normal speed.",
    ]),
    chart: () => searchChart(searcher, each),
  };
}

function played(searcher: Searcher, rules: SearchRules, seed: string): Omit<Card, "title"> {
  const { says, values } = search(searcher, rules)(new SeededDice(seed));
  return {
    tone: values.found === "yes" ? "good" : "plain",
    lead: `${values.found === "yes" ? "Found" : "Still hidden"} after ${times(values.searches)}.`,
    transcript: says,
    roll: { seed, values, messages: says },
  };
}

export function searchCard(searcher: Searcher, { rules, seed }: Context<SearchRules>): Card {
  return {
    title: `Searching for a hidden ${searcher.target}`,
    wiki: "Search",
    figures: () => figuresOf(explore(search(searcher, rules))),
    ...(seed === undefined ? expected(searcher, rules) : played(searcher, rules, seed)),
  };
}
