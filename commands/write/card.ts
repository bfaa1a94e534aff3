import type { Context } from "../../src/command/define.ts";
import { at, present } from "../../src/lists.ts";
import { batchOf, linesOf, playBatch, timesAmong } from "../../src/mechanics/write/batch.ts";
import {
  blessingOf,
  driesAtOnce,
  type Ending,
  isBook,
  keepsBlank,
  knackOf,
  tryWriting,
  type WriteRules,
  type Writing,
} from "../../src/mechanics/write/write.ts";
import type { Chance } from "../../src/odds/chance.ts";
import { explore } from "../../src/odds/dice.ts";
import { Odds } from "../../src/odds/odds.ts";
import { SeededDice } from "../../src/odds/seeded.ts";
import { mean } from "../../src/odds/spread.ts";
import { assuming, bestChange, type Change } from "../../src/reply/advice.ts";
import type { Card, Figures, Row } from "../../src/reply/card.ts";
import { barChart } from "../../src/reply/chart.ts";
import { figuresOf, fractions, ROOM_FOR_A_ROLL } from "../../src/reply/forecast.ts";
import { averaged, decimal, ends, odds, percent, span } from "../../src/reply/numbers.ts";
import { capitalized, counted, withArticle } from "../../src/words.ts";

type Body = Omit<Card, "title">;

const [BEST_LUCK, FULL_MARKER] = [13, 99];

const productOf = (writing: Writing): string => `${blessingOf(writing)} ${writing.item.name}`;

const productsOf = (writing: Writing): string => productOf(writing).replace(" of ", "s of ");

const RESULTS = { written: "written", failed: "you fail", dried: "the marker dries out", "too dry": "too dry" };

const effectOf = (result: Ending["result"], writing: Writing): string =>
  capitalized(
    result === "written"
      ? RESULTS.written
      : `${RESULTS[result]}; the blank is ${keepsBlank(result, writing) ? "kept" : "lost"}`,
  );

function figures(writing: Writing, rules: WriteRules): Figures {
  const batch = batchOf(writing);
  const first = figuresOf(explore((dice) => tryWriting(writing, rules, dice))).odds;
  return {
    odds: {
      ...first,
      written: fractions(timesAmong(batch.paid, knackOf(writing, rules))),
      charges: fractions(batch.charges),
    },
    messages: linesOf(batch, writing, rules).map(([text, chance]) => ({ text, chance: String(chance) })),
  };
}

const CHANGES: readonly Change<Writing>[] = [
  ["Once it is identified", { known: "yes" }],
  ["Once you can see", { status: new Set() }],
  [`At Luck ${BEST_LUCK}`, { luck: BEST_LUCK }],
];

/** The one change that does most for a try whose ink is paid. */
function advice(writing: Writing, rules: WriteRules): string | undefined {
  const best = bestChange(writing, CHANGES, (changed) => knackOf(changed, rules));
  return (
    best &&
    `${best.label}, ${best.worth.certain ? "it never fails" : `it works ${percent(best.worth)} of the time`}, given the ink.`
  );
}

/** The answer for a marker that can start, before what is said of every one. */
interface Prospect extends Pick<Card, "lead" | "rows" | "chart"> {
  readonly isSure: boolean;
  readonly dries: Chance;
  readonly left?: string;
}

/** It answers "how much ink?" as well as "can I?". */
const sureLead = ({ ink, count }: Writing, products: string): string =>
  `It takes ${span((count * ink) / 2, count * (ink - 1))} charges, and you are sure to get ${products}.`;

function once(writing: Writing, knack: Chance): Prospect {
  const { ink, charges } = writing;
  const product = withArticle(productOf(writing));
  const dries = driesAtOnce(writing);
  const written = dries.opposite.times(knack);
  if (written.certain) return { isSure: true, dries, lead: sureLead(writing, product) };
  const results = Odds.proportional<Ending["result"]>([
    ["written", written],
    ["failed", dries.opposite.times(knack.opposite)],
    ["dried", dries],
  ]);
  return {
    isSure: false,
    dries,
    lead: `${odds(written)} for ${product}. It uses ${span(ink / 2, Math.min(charges, ink - 1))} charges.`,
    rows: results.ranked().map(([result, chance]) => ({ chance, effect: effectOf(result, writing) })),
  };
}

function several(writing: Writing, knack: Chance): Prospect {
  const { charges, paid, stops } = batchOf(writing);
  const written = timesAmong(paid, knack);
  const all = written.chance((made) => made === writing.count);
  const spread = `${ends(written)} ${productsOf(writing)}`;
  const left = `Charges left: ${averaged(charges)}.`;
  if (all.certain) return { isSure: true, dries: stops.dried, left, lead: sureLead(writing, spread) };
  const rows: Row[] = written.ranked().map(([made, chance]) => ({ chance, effect: `${made} written` }));
  const average = rows.length > 1 ? `, ${decimal(mean(written))} on average` : "";
  return {
    isSure: false,
    dries: stops.dried,
    left,
    lead: `You get ${spread}${average}; ${all.possible ? `${percent(all)} for` : "never"} all ${writing.count}.`,
    rows: rows.length > 1 ? rows : undefined,
    chart: rows.length > 2 ? () => barChart(capitalized(productsOf(writing)), "Written", written) : undefined,
  };
}

function expected(writing: Writing, knack: Chance, rules: WriteRules): Body {
  const { ink, charges, count } = writing;
  if (charges < ink / 2)
    return {
      tone: "risky",
      lead: `No: the marker is too dry, and nothing is lost. It takes ${ink / 2} charges to start, and ${ink - 1} to be safe.`,
    };
  const { lead, rows, chart, isSure, dries, left } = count === 1 ? once(writing, knack) : several(writing, knack);
  const safe =
    count * (ink - 1) <= FULL_MARKER
      ? `${count * (ink - 1)} charges make it safe.`
      : `A try is safe with ${ink - 1} charges.`;
  const tip = !knack.certain && advice(writing, rules);
  return {
    tone: isSure ? "good" : "risky",
    lead: dries.possible ? `${lead} ${percent(dries)} that the marker dries out. ${safe}` : lead,
    rows,
    chart,
    lines: present([tip, left]),
    notes: present([
      tip && `A failure still costs the ink${isBook(writing) ? ", but not the blank book" : " and the blank scroll"}.`,
      writing.status.has("blind") && !rules.blindGuess && "Blindness makes no difference in this game.",
      blessingOf(writing) !== "blessed" && "It comes out blessed if the marker or the blank is, and neither is cursed.",
    ]),
  };
}

function played(writing: Writing, rules: WriteRules, seed: string): Body {
  const tries = playBatch(writing, rules, new SeededDice(seed));
  const [first, last] = [at(tries, 0), at(tries, tries.length - 1)];
  const written = tries.reduce((sum, { values }) => sum + values.written, 0);
  const { charges } = last.values;
  const messages = tries.flatMap(({ says }) => says);
  const made =
    writing.count > 1 || written
      ? `You write ${counted(written, productOf(writing), productsOf(writing))}`
      : effectOf(first.values.result, writing);
  return {
    tone: written ? "good" : "risky",
    lead: `${made}${writing.count > 1 ? ` in ${counted(tries.length, "try", "tries")}` : ""}. ${counted(charges, "charge")} left.`,
    transcript: messages,
    room: ROOM_FOR_A_ROLL,
    roll: { seed, values: { ...first.values, written, charges }, messages },
  };
}

export function writeCard(writing: Writing, { rules, seed, origin }: Context<WriteRules>): Card {
  const { item, charges, known, luck, role, buc, paper, count, status } = writing;
  const knack = knackOf(writing, rules);
  const rolls = !knack.certain;
  const roleMatters = known !== "yes" && rules.guess(writing, true) !== rules.guess(writing, false);
  const terms = present([
    origin("known") === "default" && "you have identified it",
    origin("charges") === "default" && `${charges} charges`,
    origin("luck") === "default" && rolls && "Luck 0",
    origin("role") === "default" && roleMatters && "you are no Wizard",
  ]);
  return {
    title: `Writing ${withArticle(item.name)}${count > 1 ? `: up to ${count} tries` : ""}`,
    wiki: "Magic marker",
    assuming: assuming(terms),
    inputs: {
      charges,
      known,
      buc,
      paper,
      status: status.has("blind") ? "blind" : undefined,
      luck: rolls ? luck : undefined,
      role: roleMatters ? role.name : undefined,
    },
    figures: () => figures(writing, rules),
    ...(seed === undefined ? expected(writing, knack, rules) : played(writing, rules, seed)),
  };
}
