import type { Context } from "../../src/command/define.ts";
import type { Beatitude } from "../../src/hero/gear.ts";
import { at, present } from "../../src/lists.ts";
import { alchemy } from "../../src/mechanics/hallucination/games.ts";
import type { Dip, MixOutcome, MixRules, Mixture } from "../../src/mechanics/hallucination/mix.ts";
import { brewsHallucination, mix } from "../../src/mechanics/hallucination/mix.ts";
import type { QuaffOutcome, QuaffRules } from "../../src/mechanics/hallucination/quaff.ts";
import { quaff } from "../../src/mechanics/hallucination/quaff.ts";
import type { Card } from "../../src/reply/card.ts";
import type { Description } from "../../src/reply/forecast.ts";
import { forecast } from "../../src/reply/forecast.ts";
import { amount, odds } from "../../src/reply/numbers.ts";
import { capitalized } from "../../src/words.ts";

const wiki = "Potion of hallucination";

function tripText({ values: { turns, hallucinating, sanity } }: QuaffOutcome, already: boolean): string {
  const hidden = turns ? `resistance hides it, but the timer gains ${amount(turns)} turns` : "resistance blocks it";
  const trip = hallucinating === "yes" ? `${amount(turns)}${already ? " more" : ""} turns of hallucination` : hidden;
  return sanity ? `${trip}, sanity -1, insight -1` : trip;
}

const MIXTURES: Readonly<Record<Mixture, string>> = {
  hallucination: "a potion of hallucination",
  water: "water",
  sickness: "a potion of sickness",
  "random potion": "a random potion",
  evaporates: "both potions lost",
  explosion: "an explosion",
  coating: "a coated horn, and no water: the potion is used up",
};

const describeMix = ({ says, values: { result, damage } }: MixOutcome): Description => ({
  effect: MIXTURES[result] + (damage ? `, ${amount(damage)} damage` : ""),
  quote: result === "random potion" ? undefined : says[0],
  tone: damage ? "risky" : "plain",
});

export const quaffCard = (
  buc: Beatitude,
  status: Parameters<typeof quaff>[1],
  { game, rules, seed }: Context<QuaffRules>,
): Card =>
  forecast(seed, {
    title: `Potion of hallucination: ${buc}`,
    wiki,
    spread: { quantity: "turns", label: "Turns" },
    rule: (dice) => quaff(buc, status, rules, dice),
    describe: (outcome) => {
      const enlightened = outcome.values.enlightened === "yes";
      const quote = outcome.says.at(enlightened ? -2 : 0);
      return {
        effect: tripText(outcome, status.has("hallucinating")) + (enlightened ? ", and enlightenment" : ""),
        quote,
      };
    },
    summarize: (outcomes) => {
      const first = at(outcomes.values, 0);
      const insight = outcomes.chance(({ values }) => values.enlightened === "yes");
      return {
        lead: `${capitalized(tripText(first, status.has("hallucinating")))}.${insight.possible ? ` ${odds(insight)} for enlightenment.` : ""}`,
        notes: present([
          first.values.identified === "no" && "The potion does not identify itself.",
          !first.values.turns && "The wiki says that resistance only hides it; here it blocks it.",
          first.values.hallucinating === "yes" && alchemy.has(game) && "A unicorn horn cures it.",
        ]),
      };
    },
  });

export function mixCard(dipping: Omit<Dip, "water">, { game, rules, seed }: Context<MixRules>): Card {
  const { dip, into, buc } = dipping;
  const dipped = { dip, into, buc, water: game.tables.shareOf("potion of water") };
  return forecast(seed, {
    title: `Dipping ${dip} into ${into}`,
    wiki,
    rule: (dice) => mix(dipped, rules, dice),
    describe: describeMix,
    summarize: (outcomes) => {
      const [result, chance] = at(outcomes.map(({ values }) => values.result).ranked(), 0);
      const blast = outcomes.chance(({ values }) => values.result === "explosion");
      const harm = `explodes, for ${amount(rules.blast)} damage`;
      const usual = chance.certain ? `You get ${MIXTURES[result]}.` : `${odds(chance)}: ${MIXTURES[result]}.`;
      const fails =
        brewsHallucination(dipping) && !outcomes.chance(({ values }) => values.result === "hallucination").possible;
      const unbrewed = `No recipe, and ${odds(blast)} that it ${harm}.`;
      return {
        assuming: blast.possible && rules.assumes ? `Assuming ${rules.assumes}.` : undefined,
        tone: blast.possible ? "risky" : result === "water" ? "good" : "plain",
        lead: blast.certain ? `A cursed potion always ${harm}.` : fails ? unbrewed : usual,
        notes: present([
          blast.possible && !blast.certain && "The wiki leaves out the chance of an explosion.",
          result !== "water" &&
            !blast.certain &&
            dip !== "unicorn horn" &&
            `${dip} ${into}`.includes("healing") &&
            "This game lacks vanilla's recipe for water.",
        ]),
      };
    },
  });
}
