import type { Context } from "../../src/command/define.ts";
import { at, present } from "../../src/lists.ts";
import { type Batch, batchOf, knackOf, linesOf, playBatch } from "../../src/mechanics/write/batch.ts";
import {
  blessingOf,
  isBook,
  type Try,
  tryWriting,
  type WriteRules,
  type Writing,
} from "../../src/mechanics/write/write.ts";
import { lowest, sorted } from "../../src/odds/arithmetic.ts";
import { explore } from "../../src/odds/dice.ts";
import { SeededDice } from "../../src/odds/seeded.ts";
import { mean } from "../../src/odds/spread.ts";
import { assuming } from "../../src/reply/advice.ts";
import type { Card, Figures, Row } from "../../src/reply/card.ts";
import { barChart } from "../../src/reply/chart.ts";
import { figuresOf, fractions, ROOM_FOR_A_ROLL, rowsOf } from "../../src/reply/forecast.ts";
import { averaged, decimal, ends, odds, percent, span } from "../../src/reply/numbers.ts";
import { capitalized, counted, withArticle } from "../../src/words.ts";

type Body = Omit<Card, "title">;

const [BEST_LUCK, FULL_MARKER] = [13, 99];

const productOf = (writing: Writing): string => `${blessingOf(writing)} ${writing.item.name}`;

const productsOf = (writing: Writing): string => productOf(writing).replace(" of ", "s of ");

function effectOf({ values: { result, blank } }: Try): string {
  const results = { written: "written", failed: "you fail", dried: "the marker dries out", "too dry": "too dry" };
  return result === "written"
    ? results.written
    : `${results[result]}; the blank is ${blank === "kept" ? "kept" : "lost"}`;
}

function figures(writing: Writing, rules: WriteRules): Figures {
  const batch = batchOf(writing, rules);
  const first = figuresOf(explore((dice) => tryWriting(writing, rules, dice))).odds;
  return {
    odds: { ...first, written: fractions(batch.written), charges: fractions(chargesLeft(batch)) },
    messages: linesOf(batch, writing, rules).map(([text, chance]) => ({ text, chance: String(chance) })),
  };
}

const chargesLeft = ({ marker }: Batch) => sorted(marker.map(({ charges }) => charges));

/** The one change that does most for a try whose ink is paid. */
function advice(writing: Writing, rules: WriteRules): string | undefined {
  const knack = knackOf(writing, rules);
  if (knack.certain) return undefined;
  const changes: [string, Partial<Writing>][] = [
    ["Once it is identified", { known: "yes" }],
    ["Once you can see", { status: new Set() }],
    [`At Luck ${BEST_LUCK}`, { luck: BEST_LUCK }],
  ];
  const { when, chance } = changes
    .map(([when, change]) => ({ when, chance: knackOf({ ...writing, ...change }, rules) }))
    .reduce((best, next) => (next.chance.toNumber() > best.chance.toNumber() ? next : best));
  return `${when}, ${chance.certain ? "it never fails" : `it works ${percent(chance)} of the time`}, given the ink.`;
}

function once(writing: Writing, rules: WriteRules, { written }: Batch): Body {
  const { ink, charges } = writing;
  const chance = written.chance(Boolean);
  const tries = explore((dice) => tryWriting(writing, rules, dice));
  const used = span(ink / 2, Math.min(charges, ink - 1));
  return {
    lead: `${chance.certain ? "Yes:" : `${odds(chance)} for`} ${withArticle(productOf(writing))}. It uses ${used} charges.`,
    rows: chance.certain ? undefined : rowsOf(tries, (each) => ({ effect: effectOf(each) })),
  };
}

function several(writing: Writing, batch: Batch): Body {
  const { written } = batch;
  const all = written.chance((made) => made === writing.count);
  const rows: Row[] = written.ranked().map(([made, chance]) => ({ chance, effect: `${made} written` }));
  const spread = `${ends(written)} ${productsOf(writing)}`;
  const left = `Charges left: ${averaged(chargesLeft(batch))}.`;
  if (all.certain) return { lead: `Yes: ${spread}.`, lines: [left] };
  const average = written.values.length > 1 ? `, ${decimal(mean(written))} on average` : "";
  return {
    lead: `You get ${spread}${average}; ${all.possible ? `${percent(all)} for` : "never"} all ${writing.count}.`,
    lines: [left],
    rows: rows.length > 1 ? rows : undefined,
    chart: rows.length > 2 ? () => barChart(capitalized(productsOf(writing)), "Written", written) : undefined,
  };
}

function expected(writing: Writing, rules: WriteRules): Body {
  const { ink, charges, count } = writing;
  if (charges < ink / 2)
    return {
      tone: "risky",
      lead: `No: the marker is too dry, and nothing is lost. It takes ${ink / 2} charges to start, and ${ink - 1} to be safe.`,
    };
  const batch = batchOf(writing, rules);
  const dries = batch.marker.chance(({ stop }) => stop === "dried");
  const safe =
    count * (ink - 1) <= FULL_MARKER
      ? `${count * (ink - 1)} charges make it safe.`
      : `A try is safe with ${ink - 1} charges.`;
  const body = count === 1 ? once(writing, rules, batch) : several(writing, batch);
  const tip = advice(writing, rules);
  return {
    ...body,
    tone: lowest(batch.written) === count ? "good" : "risky",
    lead: present([body.lead, dries.possible && `${percent(dries)} that the marker dries out. ${safe}`]).join(" "),
    lines: present([tip, ...(body.lines ?? [])]),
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
      : capitalized(effectOf(first));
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
  const rolls = !knackOf(writing, rules).certain;
  const guess = (id: string): unknown => known !== "yes" && rules.guess({ ...writing, role: { ...role, id } });
  const roleMatters = guess("wizard") !== guess("valkyrie");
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
      ...{ charges, known, buc, paper, status: [...status].join(",") || undefined },
      ...{ luck: rolls ? luck : undefined, role: roleMatters ? role.name : undefined },
    },
    figures: () => figures(writing, rules),
    ...(seed === undefined ? expected(writing, rules) : played(writing, rules, seed)),
  };
}
