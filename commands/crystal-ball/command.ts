import { defineCommand, defineFamily } from "../../src/command/define.ts";
import { infoCard, infoOptions, withFacts } from "../../src/command/info.ts";
import { choice, integer, statusOf } from "../../src/command/kinds.ts";
import * as hero from "../../src/command/options/hero.ts";
import { beatitude } from "../../src/command/options/items.ts";
import { at } from "../../src/lists.ts";
import { type BallOutcome, charge, newBall } from "../../src/mechanics/crystal-ball/charge.ts";
import { ballCharges, ballInfo, gazing, hints } from "../../src/mechanics/crystal-ball/games.ts";
import { hint } from "../../src/mechanics/crystal-ball/hint.ts";
import { BALL_ARTIFACTS, GAZE_STATUS, SEARCHES } from "../../src/mechanics/crystal-ball/rules.ts";
import { Refusal } from "../../src/refusal.ts";
import { type Description, forecast } from "../../src/reply/forecast.ts";
import { amount, odds } from "../../src/reply/numbers.ts";
import { capitalized, counted, listed } from "../../src/words.ts";
import { gazeCard } from "./card.ts";
import { artifactBalls, ballFacts } from "./facts.ts";
import { chargeAsked, findAsked, gazeAsked, infoAsked, POINTS } from "./questions.ts";

const wiki = "Crystal ball";
const buc = beatitude("ball");
const charges = integer("Its charges; -1 if it has been cancelled", -1, 50)
  .phrase((n) => counted(Number(n), "charge"))
  .default(3);

const describeBall = ({ says, values }: BallOutcome): Description => ({
  effect: `${values.buc}, with ${amount(values.charges)} charge${values.charges === 1 ? "" : "s"}`,
  quote: says[0],
});

const FAMILY = {
  group: "Trying an item",
  summary: "Crystal balls: gazing, charging, finding one, and reading its hints",
} as const;

export const crystalBall = defineFamily(FAMILY, [
  defineCommand({
    name: "crystal-ball gaze",
    summary: "Your chance with a crystal ball, and what a failure does",
    mechanic: gazing,
    random: "on request",
    options: {
      int: hero.int.default(18),
      buc,
      charges,
      artifact: choice("Whether it is your own quest artifact, another artifact, or neither", BALL_ARTIFACTS)
        .phrase(() => "no artifact")
        .default("none"),
      search: choice("What you seek: something present or absent, a dungeon feature, or an invalid symbol", SEARCHES)
        .phrase(() => "seeking something that is there")
        .default("present"),
      hp: hero.hp,
      status: statusOf(GAZE_STATUS, { hallucinating: ["hallu"] }).withHeroWords(({ role }, { has }) => [
        role?.id === "wizard" && "wizard",
        ...(["blindness-resistance", "half-physical", "free-action"] as const).filter(has),
      ]),
    },
    asked: gazeAsked,
    examples: ["int:14 hp:20", "int:16 buc:blessed"],
    run(gazer, context) {
      const { game } = context;
      if (gazer.artifact !== "none" && game.hasOwnTables && !artifactBalls(game).length) {
        throw new Refusal(`artifact must be none: no artifact in ${game.title} is a crystal ball.`, {
          options: ["artifact"],
        });
      }
      return gazeCard(gazer, context);
    },
  }),

  defineCommand({
    name: "crystal-ball charge",
    summary: "What charging does to a crystal ball",
    mechanic: ballCharges,
    random: "on request",
    options: { source: beatitude("charging"), buc, charges },
    asked: chargeAsked,
    examples: ["source:uncursed charges:2"],
    run: ({ source, ...ball }, { rules, seed }) =>
      forecast(seed, {
        title: `Crystal ball: ${source} charging`,
        wiki,
        rule: () => charge(ball, source, rules),
        spread: { quantity: "charges", label: "Charges" },
        describe: describeBall,
        summarize: (outcomes) => ({ lead: `It ends ${describeBall(at(outcomes.values, 0)).effect}.` }),
      }),
  }),

  defineCommand({
    name: "crystal-ball find",
    summary: "The charges and blessing of a random crystal ball",
    mechanic: ballCharges,
    random: "on request",
    options: {},
    asked: findAsked,
    examples: [""],
    run: (_, { rules, seed }) =>
      forecast(seed, {
        title: "Crystal ball: a new one",
        wiki,
        rule: (dice) => newBall(rules, dice),
        spread: { quantity: "charges", label: "Charges" },
        describe: describeBall,
        summarize: (outcomes) => ({
          lead: `${amount(rules.newCharges)} charges. ${odds(outcomes.chance(({ values }) => values.buc === "cursed"))} are cursed.`,
        }),
      }),
  }),

  defineCommand({
    name: "crystal-ball hint",
    summary: "How a crystal ball words the distance to a special level",
    mechanic: hints,
    random: "on request",
    options: {
      below: integer("How many levels the place lies below you; negative is above", -100, 100).required(),
      branch: choice("Whether it is in your branch of the dungeon", ["same", "other"])
        .phrase((branch) => `${branch} branch`)
        .default("same"),
    },
    examples: ["below:9"],
    run: ({ below, branch }, { seed }) =>
      forecast(seed, {
        title: `Crystal ball: a place ${counted(Math.abs(below), "level")} ${below < 0 ? "up" : "down"}`,
        wiki,
        rule: (dice) => hint(below, branch === "same", dice),
        describe: ({ says, values }) => ({ effect: `"${values.where}"`, quote: says[0] }),
        summarize: (outcomes) => ({
          lead: `It says ${listed(
            outcomes.ranked().map(([{ values }]) => `"${values.where}"`),
            "or",
          )}.`,
        }),
      }),
  }),

  defineCommand({
    name: "crystal-ball info",
    summary: "The crystal ball's figures and facts in one game",
    mechanic: ballInfo,
    options: infoOptions(POINTS),
    asked: withFacts(infoAsked, ballInfo, ballFacts),
    examples: [""],
    run(part, { game }) {
      const { appearance, price, weight, material } = game.tables.item("crystal ball");
      const figures = `magical ${material} tool, unidentified "${appearance}". ${price} zm, weight ${weight}.`;
      const lead = `Apply it to search the level; Intelligence sets your chance.${game.hasOwnTables ? ` ${capitalized(figures)}` : ""}`;
      return infoCard({ title: "Crystal ball", lead, wiki }, ballFacts(game), part);
    },
  }),
]);
