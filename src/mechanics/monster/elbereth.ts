// Who fears Elbereth and a scroll of scare monster: monmove.c onscary.
import type { Game } from "../../games/games.ts";
import type { Monster, MonsterKey } from "../../tables/rows.ts";
import { elbereth } from "./games.ts";

export interface Fear {
  readonly elbereth: boolean;
  readonly scareMonster: boolean | "unless lawful";
  readonly inGehennom: boolean;
}

/** For a monster that is hostile and can see. */
export function fearOf(monster: Monster, game: Game): Fear | undefined {
  const rules = elbereth.entry(game)?.rules;
  if (!rules) return undefined;
  const has = (list: readonly MonsterKey[]): boolean =>
    list.some(({ name, form }) => name === monster.name && form === monster.form);
  const { ignoresElbereth, ignoresScareMonster, sometimesIgnoresScareMonster } = game.tables.elbereth();
  return {
    elbereth: !has(ignoresElbereth),
    scareMonster: has(sometimesIgnoresScareMonster) ? "unless lawful" : !has(ignoresScareMonster),
    inGehennom: rules.everywhere,
  };
}
