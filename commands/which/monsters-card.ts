// The monsters that resist or have something, easiest first.
import { formatLine } from "../../src/command/line.ts";
import type { Game } from "../../src/games/games.ts";
import { present, range } from "../../src/lists.ts";
import { type Element, resists } from "../../src/mechanics/monster/resistance.ts";
import { monsterName } from "../../src/names/things.ts";
import type { Card, Field } from "../../src/reply/card.ts";
import { fieldsOf } from "../../src/reply/fields.ts";
import { span } from "../../src/reply/numbers.ts";
import { hasTrait, type Monster } from "../../src/tables/rows.ts";
import { capitalized, counted, firstFew } from "../../src/words.ts";
import { hasFeature } from "../monster/features.ts";
import { elementName, requireKnown } from "../monster/resistances.ts";

const [IN_LEAD, IN_A_LINE] = [8, 12];
/** More names than this would overflow a Discord message. */
const MOST_LISTED = 180;

export const hardnessOf = ({ difficulty, level }: Monster): number => difficulty ?? level;

function linesOf(monsters: readonly Monster[]): Field[] {
  return range(0, Math.ceil(monsters.length / IN_A_LINE) - 1).map((i) => {
    const some = monsters.slice(i * IN_A_LINE, (i + 1) * IN_A_LINE);
    const hardness = some.map(hardnessOf);
    const scale = some.every(({ difficulty }) => difficulty !== undefined) ? "Difficulty" : "Level";
    return {
      label: `${scale} ${span(Math.min(...hardness), Math.max(...hardness))}`,
      text: some.map(monsterName).join(", "),
    };
  });
}

export function monstersCard(element: Element | undefined, features: readonly string[], game: Game): Card {
  if (element) requireKnown(element, game);
  const fits = (monster: Monster): boolean =>
    !hasTrait(monster, "randomized") &&
    (!element || resists(monster, element, game)) &&
    features.every((feature) => hasFeature(monster, feature, game));
  const monsters = game.tables
    .monsters()
    .filter(fits)
    .sort((a, b) => hardnessOf(a) - hardnessOf(b));
  const names = monsters.map(monsterName);
  const sought = present([element && `resists ${elementName(element)}`, ...features]).join(", ");
  const rest = monsters.slice(IN_LEAD, MOST_LISTED);
  const [easiest] = names;
  return {
    title: `Monsters: ${sought}`,
    lead: easiest
      ? `${counted(names.length, "monster")}, easiest first: ${firstFew(names, IN_LEAD)}.`
      : "No monster fits.",
    sections: rest.length > 1 ? [{ title: "The rest", lines: linesOf(rest) }] : [],
    notes: present([
      names.length > MOST_LISTED &&
        `The hardest ${names.length - MOST_LISTED} are left out: narrow it with resists and has.`,
      element &&
        game.tables.about().resistsMeansImmune &&
        "These are immune. Those that take half damage are left out.",
      element && "Gear can give a monster more resistances.",
    ]),
    fields: fieldsOf({ [capitalized(sought)]: `${names.length}: ${firstFew(names, IN_LEAD)}` }),
    followUps: easiest
      ? [{ label: "Look up the first", line: formatLine("monster", { name: easiest, game: game.id }) }]
      : [],
    facts: { monsters: names },
  };
}
