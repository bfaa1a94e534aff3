import { defineCommand } from "../../src/command/define.ts";
import { flag, integer, named } from "../../src/command/kinds.ts";
import { THINGS } from "../../src/command/options/gear.ts";
import * as hero from "../../src/command/options/hero.ts";
import { beatitude } from "../../src/command/options/items.ts";
import { MONSTERS, role } from "../../src/command/options/names.ts";
import { gearOf } from "../../src/hero/gear.ts";
import { present } from "../../src/lists.ts";
import { wishing } from "../../src/mechanics/wish/games.ts";
import { OF_A_MONSTER, whyAnother } from "../../src/mechanics/wish/monster.ts";
import type { Wish, WishRules } from "../../src/mechanics/wish/rules.ts";
import { isCharged, takesPlus } from "../../src/mechanics/wish/wish.ts";
import { Refusal } from "../../src/refusal.ts";
import { counted, listed } from "../../src/words.ts";
import { wishCard } from "./card.ts";
import { asked } from "./questions.ts";

function whyUncovered(name: string, { item, exists, lists }: Wish, rules: WishRules): string | undefined {
  if (lists.refused.includes(name)) return `the game turns down a wish for ${name} and asks again`;
  if (name === "gold piece") return "wishing for gold is not covered";
  if (name === "Candelabrum of Invocation")
    return "wishing for the Candelabrum only gives candles, which is not covered";
  if (lists.irregular?.includes(exists ? item.name : name))
    return `the count, plus or charges of a new ${item.name} follow a rule of their own, which is not covered`;
  if (exists && rules.drawnBases?.includes(name))
    return `the base item of ${name} is drawn anew for each game, so a wish for it once it exists is not covered`;
  return lists.misread.includes(name)
    ? `the game does not recognize the plain name ${name}, so do not wish for it`
    : undefined;
}

export const wish = defineCommand({
  name: "wish",
  group: "Trying an item",
  summary: "What a wish really delivers: the artifact, the count and the plus",
  mechanic: wishing,
  random: "on request",
  bare: "item",
  options: {
    item: named("The item or artifact", THINGS).required(),
    enchantment: integer(
      "The plus or the charges that you ask for; +2, or all the charges, unless given",
      0,
      99,
    ).phrase((n) => `+${n}`),
    count: integer("How many you ask for", 1, 99).default(1),
    buc: beatitude("item").describe("Whether you ask for it blessed, uncursed or cursed").default("blessed"),
    monster: named("For a figurine, statue, corpse or tin: whose you ask for", MONSTERS),
    artifacts: hero.artifactsWithGifts.default("0"),
    wishes: integer("Artifacts that you wished for before, failures included; most variants count these", 0, 99)
      .phrase((n) => `${counted(Number(n), "artifact wish", "artifact wishes")} before`)
      .default(0),
    exists: flag("Whether the artifact that you wish for already exists").phrase(() => "it does not exist yet"),
    luck: hero.fullLuck.default(0),
    role: role.describe("Your role, for its own quest artifact").default("Valkyrie"),
    alignment: hero.alignment.describe("Your alignment, as another role's quest artifact may not let you hold it"),
  },
  asked,
  takes: { plus: "enchantment", charges: "enchantment", count: "count", buc: "buc", monster: "monster" },
  examples: ["item:Grayswandir artifacts:4", 'item:"gray dragon scale mail" enchantment:3'],
  run(question, context) {
    const { game, rules } = context;
    const { item: gear, enchantment: typed, count, buc, monster, artifacts, wishes, luck, role } = question;
    const { exists = artifacts.names.includes(gear.name) } = question;
    if (!exists && artifacts.names.includes(gear.name))
      throw new Refusal(`exists is false, but artifacts lists ${gear.name}.`, { options: ["artifacts", "exists"] });
    if (monster && !OF_A_MONSTER.includes(gear.name))
      throw new Refusal(
        `monster: Pythia knows whose ${listed(OF_A_MONSTER, "or")} a wish gives, but not whose ${gear.name}.`,
      );
    const another = monster && whyAnother(gear.name, monster, game.tables, rules.wereFigurines);
    const lists = game.tables.wishes();
    const { item: base, artifact } = gearOf(gear, game.tables);
    const item = game.tables.item(lists.substitutes[gear.name] ?? base.name);
    const enchantment = typed ?? (isCharged(item, lists, rules) ? 99 : 2);
    const made: Wish = {
      item,
      artifact,
      buc,
      count,
      enchantment,
      luck,
      artifacts,
      exists,
      wishes,
      role,
      alignment: question.alignment,
      lists,
    };
    const own = rules.uncovered?.(gear.name, made, monster);
    if (own) throw new Refusal(`${own}, which is not covered.`);
    const obstacle = whyUncovered(gear.name, made, rules);
    if (obstacle) throw new Refusal(`item: ${obstacle}.`, { options: ["item"] });
    for (const option of ["artifacts", "wishes"]) {
      if (artifact && !exists && option !== rules.artifactOdds.by && context.origin(option) === "typed")
        context.caveat(
          `In this game the odds do not depend on ${option}${rules.artifactOdds.by ? `, but on ${rules.artifactOdds.by}` : ""}.`,
        );
    }
    if (typed && !takesPlus(item, lists) && !isCharged(item, lists, rules))
      context.caveat(`Not taken into account: enchantment, as ${item.name} has no plus or charges.`);
    const idle = present([!artifact && wishes && "wishes", !artifact && question.exists && "exists"]);
    if (idle.length) context.caveat(`Not taken into account: ${listed(idle)}, as ${gear.name} is no artifact.`);
    return wishCard(made, { name: gear.name, monster, another }, context);
  },
});
