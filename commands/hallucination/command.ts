import { defineCommand, defineFamily } from "../../src/command/define.ts";
import { infoCard, infoOptions, withFacts } from "../../src/command/info.ts";
import { choice, statusOf } from "../../src/command/kinds.ts";
import { beatitude } from "../../src/command/options/items.ts";
import { alchemy, potionInfo, quaffing } from "../../src/mechanics/hallucination/games.ts";
import { brewsHallucination, MIXERS } from "../../src/mechanics/hallucination/mix.ts";
import { duration, QUAFF_STATUS } from "../../src/mechanics/hallucination/quaff.ts";
import { Refusal } from "../../src/refusal.ts";
import { amount } from "../../src/reply/numbers.ts";
import { mixCard, quaffCard } from "./card.ts";
import { POTION, potionFacts } from "./facts.ts";
import { infoAsked, mixAsked, POINTS, quaffAsked } from "./questions.ts";

const wiki = "Potion of hallucination";

const MIXER_ALIASES = {
  ...Object.fromEntries(MIXERS.map((name) => [name, [`potion of ${name}`]])),
  hallucination: ["hallu", POTION],
  booze: ["sake", "potion of booze"],
};

const FAMILY = { group: "Trying an item", summary: "The potion of hallucination: quaffing it and mixing it" } as const;

export const hallucination = defineFamily(FAMILY, [
  defineCommand({
    name: "hallucination quaff",
    summary: "How long a potion of hallucination lasts, and what else it does",
    mechanic: quaffing,
    random: "on request",
    options: {
      buc: beatitude("potion"),
      status: statusOf(QUAFF_STATUS, { hallucinating: ["hallu"], resistant: ["grayswandir"] }).withHeroWords(
        (_, { has }) => [has("hallucination-resistance") && "resistant"],
      ),
    },
    asked: quaffAsked,
    examples: ["buc:blessed"],
    run: ({ buc, status }, context) => quaffCard(buc, status, context),
  }),

  defineCommand({
    name: "hallucination mix",
    summary: "Alchemy that makes or uses a potion of hallucination",
    mechanic: alchemy,
    random: "on request",
    options: {
      dip: choice("What you dip", [...MIXERS, "unicorn horn"], {
        ...MIXER_ALIASES,
        "unicorn horn": ["unihorn"],
      }).required(),
      into: choice("The potion that you dip it into", MIXERS, MIXER_ALIASES).required(),
      buc: beatitude("dipped item"),
    },
    asked: mixAsked,
    examples: ['dip:"unicorn horn" into:hallucination', 'dip:booze into:"gain level"'],
    run(dipping, context) {
      const { dip, into } = dipping;
      if (dip === into) throw new Refusal("dip and into must differ: two of the same potion do not mix.");
      if (dip !== "hallucination" && into !== "hallucination" && !brewsHallucination(dipping)) {
        throw new Refusal(
          "dip or into must be hallucination, or the pair must be booze with gain level or gain energy.",
        );
      }
      const { game, rules } = context;
      if (rules.unknowable && dip !== "unicorn horn") {
        throw new Refusal(`${game.title} ${rules.unknowable}, so dip can only be a unicorn horn.`, {
          options: ["dip"],
        });
      }
      return mixCard(dipping, context);
    },
  }),

  defineCommand({
    name: "hallucination info",
    summary: "The potion of hallucination's figures and facts in one game",
    mechanic: potionInfo,
    options: infoOptions(POINTS),
    asked: withFacts(infoAsked, potionInfo, potionFacts),
    examples: [""],
    run(part, { game }) {
      const { price, weight } = game.tables.item(POTION);
      const figures = game.hasOwnTables ? ` ${price} zm, weight ${weight}, random appearance.` : "";
      const lead = `Makes you hallucinate for ${amount(duration("uncursed", false))} turns if uncursed.${figures}`;
      return infoCard({ title: wiki, lead, wiki }, potionFacts(game), part);
    },
  }),
]);
