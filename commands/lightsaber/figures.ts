// What the item table says of a game's lightsabers.
import type { Game } from "../../src/games/games.ts";
import { groupBy, present } from "../../src/lists.ts";
import type { Line } from "../../src/reply/card.ts";
import type { Item } from "../../src/tables/rows.ts";
import { capitalized, grouped, listed, signed } from "../../src/words.ts";
import { bySize, damageText } from "../item/card.ts";

export const sabersOf = (game: Game): Item[] =>
  game.hasOwnTables ? game.tables.items().filter(({ name }) => /lightsaber|beamsword/.test(name)) : [];

export function saberLine(saber: Item): Line {
  const { name, damageBothBlades, toHit = 0, hands, material, weight, price } = saber;
  const both = damageBothBlades ? ` (both blades: ${bySize(damageBothBlades)})` : "";
  const rest = present([
    `${signed(toHit)} to hit`,
    hands === 2 && "two-handed",
    material,
    `weight ${weight}`,
    `${grouped(price)} zm`,
  ]);
  return { label: capitalized(name), text: present([(damageText(saber) ?? "") + both, rest.join(", ")]).join("; ") };
}

const kindOf = ({ name }: Item): string => name.replace(/ lightsaber$/, "");

export const kindsText = (sabers: readonly Item[]): string | false =>
  sabers.length > 0 && `${sabers.length} kinds: ${sabers.map(kindOf).join(", ")}.`;

/** One figure of all the kinds, which are named only if they differ. */
export function figureText(
  sabers: readonly Item[],
  label: string,
  figureOf: (saber: Item) => string | undefined,
): string | false {
  const alike = [...groupBy(sabers, figureOf)];
  const parts = alike.map(([figure, kinds]) =>
    alike.length > 1 ? `${figure} for ${listed(kinds.map(kindOf))}` : figure,
  );
  return parts.length > 0 && `${label}: ${parts.join("; ")}.`;
}
