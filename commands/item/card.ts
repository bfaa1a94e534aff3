import { formatLine } from "../../src/command/line.ts";
import type { Game } from "../../src/games/games.ts";
import { groupBy, present } from "../../src/lists.ts";
import { hazards } from "../../src/mechanics/item/games.ts";
import { hazardOf } from "../../src/mechanics/item/hazards.ts";
import { prices } from "../../src/mechanics/price/games.ts";
import { whyUnpriced } from "../../src/mechanics/price/price.ts";
import { type Look, lookOf, looksIn } from "../../src/names/appearances.ts";
import { itemNames, monsterName } from "../../src/names/things.ts";
import { mean } from "../../src/odds/spread.ts";
import type { Card } from "../../src/reply/card.ts";
import { fieldSentence, fieldsOf, ROOM_FOR_A_LOOK_UP, shown } from "../../src/reply/fields.ts";
import { PLAIN } from "../../src/reply/layout.ts";
import { decimal, percent, span } from "../../src/reply/numbers.ts";
import { tableDice } from "../../src/tables/dice.ts";
import type { BySize, Item, Monster } from "../../src/tables/rows.ts";
import { capitalized, counted, firstFew, grouped, signed } from "../../src/words.ts";

export const bySize = ({ small, large }: BySize<string>): string =>
  small === large ? small : `${small} against small, ${large} against large`;

const withAverage = (dice: string): string =>
  dice.includes("d") ? `${dice} (${decimal(mean(tableDice(dice).odds()))})` : dice;

export function damageText({ damage, damageRange }: Item): string | undefined {
  const [small, large] = (["small", "large"] as const).map((size) => {
    const [dice, range] = [damage?.[size], damageRange?.[size]];
    return dice ? withAverage(dice) : range && span(...range);
  });
  return small && large && bySize({ small, large });
}

/** A shuffled item's own entry in the table says nothing about it, so it is never shown. */
function lookText(item: Item, { tables }: Game): string | undefined {
  if (item.shuffled) return "shuffled in each game";
  const look = lookOf(item);
  const twins =
    looksIn(tables)
      .get(look ?? "")
      ?.items.filter((other) => other !== item) ?? [];
  return (
    look &&
    `${look}${
      twins.length
        ? `, like ${firstFew(
            twins.map(({ name }) => name),
            3,
          )}`
        : ""
    }`
  );
}

/** A corpse weighs and feeds as its monster does (mkobj.c weight). */
export const ofMonster = (item: Item, { weight, nutrition }: Monster): Item =>
  item.name === "corpse" ? { ...item, weight, nutrition } : item;

export const LABELS = {
  weight: "Weight",
  price: "Price",
  damage: "Damage",
  armor: "Armor",
  material: "Material",
  nutrition: "Nutrition",
  appearance: "Unidentified",
} as const;

export function itemCard(item: Item, game: Game, monster?: Monster, about?: keyof typeof LABELS): Card {
  const { name, price, weight, toHit, hands, skill, kind, slot, ac, magicCancellation, damageReduction, spellLevel } =
    item;
  const artifacts = game.tables.artifacts().filter(({ base }) => base === name);
  const fields = fieldsOf({
    Class: item.class,
    Price: `${grouped(price)} zm`,
    Weight: weight,
    Unidentified: lookText(item, game),
    Damage: damageText(item),
    "Both blades": item.damageBothBlades && bySize(item.damageBothBlades),
    Weapon: present([
      skill && `${skill} skill`,
      kind,
      hands === 2 && "two-handed",
      toHit && `${signed(toHit)} to hit`,
    ]).join(", "),
    Armor: present([
      slot,
      ac !== undefined && `AC ${ac}`,
      magicCancellation && `MC ${magicCancellation}`,
      damageReduction && `DR ${damageReduction}`,
    ]).join(", "),
    Nutrition: item.nutrition || undefined,
    Spell: present([spellLevel && `level ${spellLevel}`, item.school]).join(", "),
    Material: item.material,
    Magical: item.magical && "yes",
    Found: item.frequency ? `${percent(game.tables.shareOf(name))} of its class` : "never at random",
    Artifacts: firstFew(
      artifacts.map((artifact) => artifact.name),
      5,
    ),
  });
  const byMonster = name === "statue" || (name === "corpse" && !monster);
  const hazard = hazards.has(game) && hazardOf(item);
  const priced = prices.has(game) && !whyUnpriced(item, false);
  const danger = present([hazard && `${capitalized(hazard)}.`]);
  const figures = `${capitalized(item.class)}, ${grouped(price)} zm, ${byMonster ? "weight by its monster" : `weight ${grouped(weight)}`}`;
  const lines = shown(fields, ["Class", "Price", "Weight"]);
  return {
    title: capitalized(monster ? `${name} of ${monster.name}` : name),
    tone: hazard ? "risky" : "plain",
    room: ROOM_FOR_A_LOOK_UP,
    ...(about && !(about === "weight" && byMonster)
      ? { lead: fieldSentence(fields, LABELS[about]), lines: [...danger.map(PLAIN.warning), figures, ...lines] }
      : { warnings: danger, lead: figures, lines }),
    fields,
    followUps: present([
      priced && { label: "Shop price", line: formatLine("price quote", { item: name, game: game.id }) },
      monster && { label: "The monster", line: formatLine("monster", { name: monsterName(monster), game: game.id }) },
    ]),
    facts: item,
    wiki: name,
  };
}

export function lookCard({ look, items }: Look, game: Game): Card {
  const byPrice = [...groupBy(items, ({ price }) => price)].sort(([a], [b]) => a - b);
  const fields = byPrice.map(([price, group]) => ({
    label: `${grouped(price)} zm`,
    text: group.map(({ name }) => name).join(", "),
  }));
  const namesakes = itemNames(game.tables)
    .partial(look)
    .filter(({ value }) => !items.includes(value))
    .map(({ name }) => name);
  return {
    title: capitalized(look),
    lead: `It may be any of ${counted(items.length, "item")}, by base price:`,
    summary: `It may be ${firstFew(
      items.map(({ name }) => name),
      10,
    )}.`,
    room: ROOM_FOR_A_LOOK_UP,
    lines: fields,
    fields,
    notes: present([
      namesakes.length && `Similar in name: ${firstFew(namesakes, 6)}.`,
      prices.has(game) && byPrice.length > 1 && "/price identify narrows it down from a shop's price.",
    ]),
    offer: { prompt: "Look one up", option: "name", choices: [...items.map(({ name }) => name), ...namesakes] },
  };
}
