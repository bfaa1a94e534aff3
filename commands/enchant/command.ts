import { type Context, defineCommand, defineFamily } from "../../src/command/define.ts";
import { integer, named } from "../../src/command/kinds.ts";
import { THINGS, type Thing } from "../../src/command/options/gear.ts";
import { beatitude } from "../../src/command/options/items.ts";
import { role } from "../../src/command/options/names.ts";
import { gearOf } from "../../src/hero/gear.ts";
import {
  armorLimit,
  type Enchanting,
  type EnchantRules,
  enchantArmor,
  enchantLists,
  enchantWeapon,
  weaponLimit,
} from "../../src/mechanics/enchant/enchant.ts";
import { enchantments } from "../../src/mechanics/enchant/games.ts";
import { Refusal } from "../../src/refusal.ts";
import { enchantCard } from "./card.ts";
import { armorAsked, weaponAsked } from "./questions.ts";

const scroll = { enchantment: integer("Its present enchantment", -10, 20).required(), buc: beatitude("scroll") };

const FAMILY = {
  group: "Trying an item",
  summary: "What a scroll of enchant weapon or enchant armor does, and whether it is safe",
} as const;

/** Adds the game's lists, and refuses an item that its rule leaves out. */
function covered(
  thing: Thing,
  { enchantment, buc, role }: Pick<Enchanting, "enchantment" | "buc" | "role">,
  { game, rules }: Context<EnchantRules>,
): Enchanting {
  const { item, artifact } = gearOf(thing, game.tables);
  const enchanting = { item, artifact, enchantment, buc, role, lists: enchantLists(game.tables) };
  const why = rules.uncovered?.(enchanting);
  if (why) throw new Refusal(`item: ${why}, which is not covered.`, { options: ["item"] });
  return enchanting;
}

export const enchant = defineFamily(FAMILY, [
  defineCommand({
    name: "enchant weapon",
    summary: "What a scroll of enchant weapon does, and whether it is safe",
    mechanic: enchantments,
    random: "on request",
    bare: "item",
    options: {
      item: named("The weapon, weapon-tool or artifact", THINGS).phrase(String).default("long sword"),
      ...scroll,
    },
    asked: weaponAsked,
    takes: { plus: "enchantment" },
    examples: ["enchantment:5 buc:blessed", "item:Excalibur enchantment:6"],
    run({ item: gear, enchantment, buc }, context) {
      const { rules } = context;
      const enchanting = covered(gear, { enchantment, buc }, context);
      const { class: kind, skill } = enchanting.item;
      if (kind !== "weapon" && !(kind === "tool" && skill)) {
        throw new Refusal(`item must be a weapon or a weapon-tool, which ${gear.name} is not.`, {
          options: ["item"],
        });
      }
      return enchantCard(
        enchanting,
        weaponLimit(enchanting, rules),
        (dice) => enchantWeapon(enchanting, rules, dice),
        undefined,
        context,
      );
    },
  }),

  defineCommand({
    name: "enchant armor",
    summary: "What a scroll of enchant armor does, and whether it is safe",
    mechanic: enchantments,
    random: "on request",
    bare: "item",
    options: {
      item: named("The piece of armor; with several on, the game picks one at random", THINGS)
        .phrase(String)
        .default("plate mail"),
      ...scroll,
      role: role.describe("Your role, for the few pieces that favor one").default("Valkyrie"),
    },
    asked: armorAsked,
    takes: { plus: "enchantment" },
    examples: ['item:"speed boots" enchantment:3 buc:blessed'],
    run({ item: gear, enchantment, buc, role }, context) {
      const { rules } = context;
      const enchanting = covered(gear, { enchantment, buc, role }, context);
      if (enchanting.item.class !== "armor")
        throw new Refusal(`item must be armor, which ${gear.name} is not.`, { options: ["item"] });
      const inputs = { item: gear.name, buc, role: enchanting.item.name in rules.roleArmor ? role.name : undefined };
      return enchantCard(
        enchanting,
        armorLimit(enchanting, rules),
        (dice) => enchantArmor(enchanting, rules, dice),
        inputs,
        context,
      );
    },
  }),
]);
