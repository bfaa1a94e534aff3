import { type Context, defineCommand, type Redirect } from "../../src/command/define.ts";
import { integer, named, statusOf } from "../../src/command/kinds.ts";
import { THINGS } from "../../src/command/options/gear.ts";
import { HERO, hp } from "../../src/command/options/hero.ts";
import { beatitude } from "../../src/command/options/items.ts";
import { gearOf } from "../../src/hero/gear.ts";
import { recharging } from "../../src/mechanics/recharge/games.ts";
import { chargeLists, stepFor } from "../../src/mechanics/recharge/recharge.ts";
import type { RechargeRules } from "../../src/mechanics/recharge/rules.ts";
import { FULL_LAMP, isLamp } from "../../src/mechanics/recharge/tools.ts";
import { Refusal } from "../../src/refusal.ts";
import type { Item } from "../../src/tables/rows.ts";
import { counted, grouped, signed } from "../../src/words.ts";
import { rechargeCard } from "./card.ts";
import { asked } from "./questions.ts";

const USUAL_MAX_HP = 100;
/** Beyond these, a blast has too many ways to fall for the event loop. */
const [QUICK_CHARGES, QUICK_HP] = [20, 2000];

/** A crystal ball and a lightsaber have their own commands. */
function handedOver({ name }: Item, { commands, shown, game }: Context<RechargeRules>): Redirect | undefined {
  const isBall = name === "crystal ball";
  const own = isBall ? "crystal-ball charge" : name.endsWith("lightsaber") && "lightsaber charge";
  const command = commands.find((each) => each.name === own);
  if (!command) return undefined;
  const { source, buc, charges, roll, seed } = shown;
  const all = Object.entries({ source, buc, [isBall ? "charges" : "power"]: charges, roll, seed, game: game.id });
  const given = Object.fromEntries(all.flatMap(([option, value]) => (value === undefined ? [] : [[option, value]])));
  return { redirect: { command, given } };
}

function checkCharges(item: Item, charges: number, { rules, game }: Context<RechargeRules>): void {
  const [least, most] = [item.class === "wand" ? -1 : 0, isLamp({ item }) ? FULL_LAMP : rules.mostCharges];
  if (charges >= least && charges <= most) return;
  throw new Refusal(`charges must be from ${least} to ${grouped(most)} for this item in ${game.title}.`, {
    options: ["charges"],
  });
}

export const recharge = defineCommand({
  name: "recharge",
  group: "Magic",
  summary: "What charging does to a wand, ring or tool, and whether it explodes",
  mechanic: recharging,
  random: "on request",
  bare: "item",
  slow: ({ charges, recharged, hp, "max-hp": maxHp = hp ?? 0, item }) =>
    maxHp > QUICK_HP ||
    (charges > QUICK_CHARGES && item.name.startsWith("wand") && (recharged > 0 || /wish/.test(item.name))),
  options: {
    item: named("The wand, ring or tool; in SLASH'EM also a spellbook", THINGS).required(),
    source: beatitude("charging"),
    buc: beatitude("item"),
    charges: integer("Its charges; -1 for a cancelled wand; for a lamp, turns of fuel", -1, FULL_LAMP)
      .phrase((n) => counted(Number(n), "charge"))
      .default(0),
    enchantment: integer("A ring's plus", -10, 20)
      .phrase((n) => signed(Number(n)))
      .default(0),
    recharged: integer("Times it has been recharged: the x of (x:y)", 0, 7)
      .phrase((n) => (n ? `recharged ${counted(Number(n), "time")}` : "never recharged"))
      .default(0),
    hp,
    "max-hp": HERO["max-hp"].describe("Your maximum hit points, for a wand's blast in 3.4.3"),
    status: statusOf(["half-physical"]).withHeroWords((_, { has }) => [has("half-physical") && "half-physical"]),
  },
  asked,
  takes: {
    buc: "buc",
    plus: "enchantment",
    charges({ text, value }) {
      const recharged = /(\d+):/.exec(text)?.[1];
      return { charges: value, ...(recharged && { recharged }) };
    },
  },
  concerns: ({ item }, game) =>
    item && stepFor({ item, lists: chargeLists(game.tables) }, recharging.rulesIn(game))
      ? { label: "Recharge it", given: { item: item.name } }
      : undefined,
  examples: [
    'item:"wand of cold" recharged:3 hp:30',
    'item:"ring of protection" enchantment:3 source:blessed',
    'item:"magic marker (0:12)"',
  ],
  run({ item: thing, enchantment, charges, "max-hp": maxHp, source, buc, recharged, hp, status }, context) {
    const { game, rules, origin, caveat } = context;
    const { item } = gearOf(thing, game.tables);
    const isRing = item.class === "ring";
    if (isRing && charges)
      throw new Refusal("charges: a ring has none. Give its enchantment.", { options: ["charges"] });
    if (!isRing && enchantment) caveat("Not taken into account: the enchantment, as charging changes only a ring's.");
    const redirect = handedOver(item, context);
    if (redirect) return redirect;
    checkCharges(item, charges, context);
    const lists = chargeLists(game.tables);
    const isCounted = item.class !== "wand" || rules.blast;
    if (status.size && isCounted && !rules.softens && origin("status") === "typed")
      caveat(`In ${game.title} half physical damage does not soften an explosion of charging.`);
    const held = isRing ? enchantment : charges;
    return rechargeCard(
      { item, lists, source, buc, charges: held, recharged, hp, maxHp: maxHp ?? hp ?? USUAL_MAX_HP, status },
      context,
    );
  },
});
