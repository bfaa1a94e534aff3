import { infoCard, infoOptions } from "../src/cards/info/card.ts";
import { POTION, potionFacts } from "../src/cards/info/hallucination.ts";
import { defineCommand } from "../src/command/define.ts";
import { choice, statusOf } from "../src/command/kinds.ts";
import type { Heard } from "../src/language/heard.ts";
import { allOf } from "../src/language/listen.ts";
import { at, present, unique } from "../src/lists.ts";
import { brewsHallucination, MIXERS, type MixOutcome, type Mixture, mix } from "../src/mechanics/hallucination/mix.ts";
import { QUAFF_STATUS, type QuaffOutcome, quaff } from "../src/mechanics/hallucination/quaff.ts";
import { beatitude } from "../src/options/items.ts";
import { Refusal } from "../src/refusal.ts";
import { type Description, forecast } from "../src/reply/forecast.ts";
import { amount, odds } from "../src/reply/numbers.ts";
import { capitalized } from "../src/words.ts";

const wiki = "Potion of hallucination";

function tripText({ values: { turns, hallucinating, sanity } }: QuaffOutcome): string {
  const hidden = turns ? `resistance hides it, but the timer gains ${amount(turns)} turns` : "resistance blocks it";
  const trip = hallucinating === "yes" ? `${amount(turns)} turns of hallucination` : hidden;
  return sanity ? `${trip}, sanity -1, insight -1` : trip;
}

const MIXTURES: Readonly<Record<Mixture, string>> = {
  hallucination: "a potion of hallucination",
  water: "water",
  sickness: "a potion of sickness",
  "random potion": "a random potion",
  evaporates: "both potions lost",
  explosion: "an explosion",
};

const describeMix = ({ says, values: { result, damage } }: MixOutcome): Description => ({
  effect: MIXTURES[result] + (damage ? `, ${amount(damage)} damage` : ""),
  quote: result === "random potion" ? undefined : says[0],
  tone: damage ? "risky" : "plain",
});

const MIXER_ALIASES = {
  ...Object.fromEntries(MIXERS.map((name) => [name, [`potion of ${name}`]])),
  hallucination: ["hallu", POTION],
  booze: ["sake", "potion of booze"],
};

const TRIPPING = /hallu|\btrip(ping)?\b/;

/** The two things that a question mixes, in the order in which it names them. */
function mixersIn({ text }: Heard): string[] {
  const names = text
    .replace(/\bhallu\w*/g, "hallucination")
    .replace(/unihorn/g, "unicorn horn")
    .match(new RegExp(["unicorn horn", ...MIXERS.toReversed()].join("|"), "g"));
  const found = unique(names ?? []);
  const pair = found.length > 2 ? found.filter((name) => name !== "hallucination") : found;
  return pair.toSorted((a, b) => Number(b === "unicorn horn") - Number(a === "unicorn horn"));
}

export const hallucination = [
  defineCommand({
    name: "hallucination quaff",
    summary: "How long a potion of hallucination lasts, and what else it does",
    mechanic: "quaff",
    random: "on request",
    options: {
      buc: beatitude("potion"),
      status: statusOf(QUAFF_STATUS, { hallucinating: ["hallu"], resistant: ["grayswandir"] }),
    },
    asked: {
      cues: [[5.2, TRIPPING, /how long|\blasts?\b|how many turns|duration|quaff|drink|drank|enlighten|wear off/]],
      hears: { status: allOf({ diluted: /diluted/, resistant: /<artifact>|resistan/ }) },
    },
    examples: ["buc:blessed"],
    run: ({ buc, status }, { game, seed }) =>
      forecast(seed, {
        title: `Potion of hallucination: ${buc}`,
        wiki,
        spread: { quantity: "turns", label: "Turns" },
        rule: (dice) => quaff(buc, status, game.rules.quaff, dice),
        describe: (outcome) => {
          const enlightened = outcome.values.enlightened === "yes";
          const quote = outcome.says.at(enlightened ? -2 : 0);
          return { effect: tripText(outcome) + (enlightened ? ", and enlightenment" : ""), quote };
        },
        summarize: (outcomes) => {
          const first = at(outcomes.values, 0);
          const insight = outcomes.chance(({ values }) => values.enlightened === "yes");
          return {
            lead: `${capitalized(tripText(first))}.${insight.possible ? ` ${odds(insight)} for enlightenment.` : ""}`,
            notes: present([
              first.values.identified === "no" && "The potion does not identify itself.",
              !first.values.turns && "The wiki says that resistance only hides it; here it blocks it.",
              first.values.hallucinating === "yes" && game.support.mix === "checked" && "A unicorn horn cures it.",
            ]),
          };
        },
      }),
  }),

  defineCommand({
    name: "hallucination mix",
    summary: "Alchemy that makes or uses a potion of hallucination",
    mechanic: "mix",
    random: "on request",
    options: {
      dip: choice("What you dip", [...MIXERS, "unicorn horn"], {
        ...MIXER_ALIASES,
        "unicorn horn": ["unihorn"],
      }).required(),
      into: choice("The potion that you dip it into", MIXERS, MIXER_ALIASES).required(),
      buc: beatitude("dipped item"),
    },
    asked: {
      cues: [[6, /\bmix|\bdip|alchem|combin/, (heard) => mixersIn(heard).length === 2]],
      hears: { dip: (heard) => mixersIn(heard)[0], into: (heard) => mixersIn(heard)[1] },
    },
    examples: ['dip:booze into:"gain level"'],
    run(dipping, { game, seed }) {
      const { dip, into } = dipping;
      if (dip === into) throw new Refusal("dip and into must differ: two of the same potion do not mix.");
      if (dip !== "hallucination" && into !== "hallucination" && !brewsHallucination(dipping)) {
        throw new Refusal(
          "dip or into must be hallucination, or the pair must be booze with gain level or gain energy.",
        );
      }
      const water = game.tables.shareOf("potion of water");
      return forecast(seed, {
        title: `Dipping ${dip} into ${into}`,
        wiki,
        rule: (dice) => mix({ ...dipping, water }, game.rules.mix, dice),
        describe: describeMix,
        summarize: (outcomes) => {
          const [result, chance] = at(outcomes.map(({ values }) => values.result).ranked(), 0);
          const blast = outcomes.chance(({ values }) => values.result === "explosion");
          const harm = `explodes, for ${amount(game.rules.mix.blast)} damage`;
          const usual = chance.certain ? `You get ${MIXTURES[result]}.` : `${odds(chance)}: ${MIXTURES[result]}.`;
          return {
            tone: blast.possible ? "risky" : "good",
            lead: blast.certain ? `A cursed potion always ${harm}.` : usual,
            notes: present([
              blast.possible && !blast.certain && "The wiki leaves out the chance of an explosion.",
              !game.rules.mix.healingCancels &&
                `${dip} ${into}`.includes("healing") &&
                "This game lacks vanilla's recipe for water.",
            ]),
          };
        },
      });
    },
  }),

  defineCommand({
    name: "hallucination info",
    summary: "The potion of hallucination's figures and facts in one game",
    mechanic: "potionLore",
    options: infoOptions,
    asked: {
      cues: [
        [4.2, /potions? of hallu|hallu\w* pot/],
        [3, TRIPPING, /cure|resist|\bmake|\buse|good for/],
        [1, TRIPPING],
      ],
    },
    examples: [""],
    run({ section }, { game }) {
      const { price, weight } = game.tables.item(POTION);
      const lead = game.hasOwnTables
        ? `${price} zm, weight ${weight}, random appearance.`
        : "A potion that makes you hallucinate.";
      return infoCard({ title: wiki, lead, wiki }, potionFacts(game), section);
    },
  }),
];
