import { defineCommand } from "../../src/command/define.ts";
import { flag, integer, text } from "../../src/command/kinds.ts";
import { Option } from "../../src/command/option.ts";
import * as hero from "../../src/command/options/hero.ts";
import type { Notation } from "../../src/mechanics/roll/expression.ts";
import { rneCapIn } from "../../src/mechanics/roll/games.ts";
import { isQuick } from "../../src/mechanics/roll/limits.ts";
import { parseNotation } from "../../src/mechanics/roll/parse.ts";
import { rollCard } from "./card.ts";
import { asked } from "./questions.ts";

const dice = new Option<Notation & { readonly text: string }>({
  ...text("Such as 2d6+3, 4d6kh3, 3d6!, 2d6r1, 4d8>=5 or rnz(350), with labels if you like", 200).spec,
  resolve: (value) => ({ ...parseNotation(String(value)), text: String(value) }),
  show: (notation) => notation.text,
});

export const roll = defineCommand({
  name: "roll",
  group: "Dice and setup",
  summary: "Roll dice, or the game's own rn2, rnz and kin, and see where the result falls",
  mechanic: "any",
  random: "always",
  bare: "dice",
  slow: ({ dice, level, times }, _rolls, game) => !isQuick(dice, rneCapIn(game, level), times),
  options: {
    dice: dice.required(),
    times: integer("How many separate rolls", 1, 20).default(1),
    level: hero.level.describe("Your experience level, for rne and rnz").default(1),
    luck: hero.fullLuck.describe("Luck, luckstone included, for rnl").default(0),
    odds: flag("Lead with the odds, and give the roll after them"),
  },
  asked,
  examples: ["dice:4d6kh3", 'dice:"1d20+3>=15 to hit"', "dice:2d6 times:3", 'dice:"1d8 [cold] + 2d6! [fire]"'],
  run: ({ dice: notation, ...rest }, context) => rollCard(notation, rest, context),
});
