import type { Context } from "../../src/command/define.ts";
import { at, lazy, present, unique } from "../../src/lists.ts";
import {
  type DonationRules,
  type Donor,
  donation,
  enoughGold,
  MOST_POINTS,
  type Result,
  SURE_BELOW,
} from "../../src/mechanics/donate/donation.ts";
import { type Prospects, prospectsOf } from "../../src/mechanics/donate/prospects.ts";
import { highest, lowest, sorted } from "../../src/odds/arithmetic.ts";
import { SeededDice } from "../../src/odds/seeded.ts";
import { mean } from "../../src/odds/spread.ts";
import { assuming } from "../../src/reply/advice.ts";
import type { Card, Figures, Row } from "../../src/reply/card.ts";
import { fractions, ROOM_FOR_A_ROLL } from "../../src/reply/forecast.ts";
import { decimal, ends, percent, span } from "../../src/reply/numbers.ts";
import { counted, grouped, listed } from "../../src/words.ts";

const WORDS: Readonly<Record<Result, string>> = {
  refused: "Nothing; your own god's priest costs you 1 alignment",
  cheapskate: "Called a cheapskate",
  thanks: "Only thanks",
  pious: "Only praise: you kept too much for clairvoyance",
  clairvoyance: "Clairvoyance for a while",
  protection: "Protection",
  generous: "Thanks, and no protection",
};

const linesOf = (result: Result, { says }: DonationRules): string[] => says[result].map(({ text }) => text);

function figuresOf({ gifts, points, results }: Prospects, rules: DonationRules): Figures {
  const byResult = fractions(results);
  // A fortune's fractions have thousands of digits, so none is reduced twice.
  const chanceOf = (text: string): string => {
    const [only, other] = results.values.filter((result) => linesOf(result, rules).includes(text));
    return (
      (only && !other && byResult[only]) || String(results.chance((result) => linesOf(result, rules).includes(text)))
    );
  };
  return {
    odds: { result: byResult, protection: fractions(points), paid: fractions(sorted(gifts.map(({ paid }) => paid))) },
    messages: unique(results.values.flatMap((result) => linesOf(result, rules))).map((text) => ({
      text,
      chance: chanceOf(text),
    })),
  };
}

function played(donor: Donor, rules: DonationRules, seed: string): Omit<Card, "title"> {
  const values = donation(donor, rules, new SeededDice(seed));
  const gained = values.protection - donor.protection;
  const messages = linesOf(values.result, rules);
  return {
    tone: gained ? "good" : "plain",
    lead: `${gained ? `Protection +${gained}, to ${values.protection}` : WORDS[values.result]}. You gave ${grouped(values.paid)} gold.`,
    transcript: messages,
    room: ROOM_FOR_A_ROLL,
    roll: { seed, values, messages },
  };
}

function priceText({ gifts }: Prospects, donor: Donor, rules: DonationRules): string {
  const { price, tooMuch } = at(gifts.values, 0);
  if (!rules.suggests) return `Give ${grouped(price)} gold; anything up to ${grouped(tooMuch - 1)} buys the same.`;
  const prices = ends(sorted(gifts.map((gift) => gift.price)));
  const short = gifts.values.some((gift) => gift.price > donor.gold);
  return `Give the larger sum that the priest suggests: ${prices} gold.${short ? ` Carry ${grouped(enoughGold(donor, rules))} to be sure of it.` : ""}`;
}

/** Says so if the sum can fall outside the band that buys protection. */
function missText({ gifts }: Prospects): string | undefined {
  const sum = grouped(highest(sorted(gifts.map(({ paid }) => paid))));
  const misses = [
    { word: "little", chance: gifts.chance(({ paid, price }) => paid < price) },
    { word: "much", chance: gifts.chance(({ paid, tooMuch }) => paid >= tooMuch) },
  ]
    .filter(({ chance }) => chance.possible)
    .map(({ word, chance }) => `too ${word}${chance.certain ? "" : ` ${percent(chance)} of the time`}`);
  return misses.length ? `${sum} gold is ${listed(misses)}.` : undefined;
}

function gainText({ points }: Prospects, { protection }: Donor): string {
  const gains = (after: number): boolean => after > protection;
  const chance = points.chance(gains);
  if (!chance.possible) return "No protection.";
  const won = points.where(gains);
  const [least, most] = [lowest(won) - protection, highest(won) - protection];
  const size = least === most ? counted(most, "point") : `${span(least, most)} points`;
  const average = most > least ? ` (average ${decimal(mean(won) - protection)})` : "";
  return `${chance.certain ? "You gain" : `${percent(chance)} to gain`} ${size} of protection${average}.`;
}

/** The lead gives the points, so their rows come last. */
function rowsOf({ points, results }: Prospects, { protection }: Donor, rules: DonationRules): Row[] {
  const gains = points.entries().filter(([after]) => after > protection);
  const others = results.ranked().filter(([result]) => result !== "protection");
  return [
    ...others.map(([result, chance]) => ({ chance, effect: WORDS[result], quote: linesOf(result, rules).at(-1) })),
    ...gains.map(([after, chance]) => ({
      chance,
      effect: `Protection +${after - protection}${protection ? `, to ${after}` : ""}`,
    })),
  ];
}

function expected(donor: Donor, prospects: Prospects, rules: DonationRules): Omit<Card, "title"> {
  const miss = missText(prospects);
  const gain = prospects.results.chance((result) => result === "protection");
  const isFull = donor.protection >= MOST_POINTS;
  return {
    tone: gain.certain ? "good" : miss || isFull ? "risky" : "plain",
    lead: isFull
      ? `No protection: priests give none from ${MOST_POINTS} points on.`
      : present([miss, gainText(prospects, donor), priceText(prospects, donor, rules)]).join(" "),
    rows: rowsOf(prospects, donor, rules),
    notes: present([
      `Each point lowers your AC by 1. From ${SURE_BELOW} points a try works only 1 time in as many as you have.`,
      rules.suggests
        ? "The old price of 400 times your level no longer holds. It is rolled at each chat, and more gold in the open raises it and buys more tries. Half as much again as the larger sum buys none."
        : "The price is 400 times your level, and 600 times or more buys no protection.",
      rules.suggests && "The highest level that you have had counts, so draining it saves nothing.",
      "The priest must be peaceful, in a temple with its altar intact, and may be of any alignment.",
    ]),
  };
}

export function donateCard(donor: Donor, goldIsGiven: boolean, { rules, seed, origin }: Context<DonationRules>): Card {
  const terms = present([
    origin("level") === "default"
      ? `level ${donor.level}`
      : rules.suggests && `level ${donor.level} is your highest yet`,
    origin("protection") === "default" && "no protection yet",
    !goldIsGiven && (rules.suggests || donor.offer) && `${grouped(donor.gold)} gold in the open`,
  ]);
  const prospects = lazy(() => prospectsOf(donor, rules));
  return {
    title: `Donation at level ${donor.level}`,
    wiki: "Aligned priest",
    assuming: assuming(terms),
    figures: () => figuresOf(prospects(), rules),
    ...(seed === undefined ? expected(donor, prospects(), rules) : played(donor, rules, seed)),
  };
}
