// What `has` can name: a game's traits, attack effects and kinds of attack.

import type { Names } from "../../src/command/kinds.ts";
import type { Game } from "../../src/games/games.ts";
import { oncePer } from "../../src/lists.ts";
import { fearOf } from "../../src/mechanics/monster/elbereth.ts";
import { Lexicon } from "../../src/names/lexicon.ts";
import { theOrA } from "../../src/names/things.ts";
import type { Card } from "../../src/reply/card.ts";
import type { Monster } from "../../src/tables/rows.ts";
import { onElbereth } from "./elbereth.ts";
import { isUnseen } from "./fields.ts";

/** Narrower words of the tables, under the word that a player would use for them all. */
const WIDER: readonly (readonly [RegExp, string])[] = [
  [/^wants the /, "covetous"],
  [/^(dexterity|constitution) poison$/, "poison"],
  [/^(steal (item|gold|amulet)|charm and steal)$/, "theft"],
  [/^(arcane|clerical) spell$/, "spells"],
  [/^pestilence$/, "disease"],
];

const ALIASES: Readonly<Record<string, readonly string[]>> = {
  petrification: ["stoning", "petrifies"],
  paralysis: ["paralyze", "paralyzes"],
  "drain life": ["level drain", "drain level"],
  "drain intelligence": ["brain eating"],
  disease: ["illness", "sickness"],
  wrap: ["drowning", "drown"],
  theft: ["steal", "steals", "stealing"],
  spells: ["spellcaster", "casts spells"],
  genocidable: ["genocide", "genocided", "geno", "genod"],
  phases: ["through walls", "thru walls"],
  flies: ["fly", "flying", "flight"],
  swims: ["swim", "swimming"],
  regenerates: ["regeneration", "regenerate"],
  "sees invisible": ["see invisible"],
  "hates silver": ["silver", "hate silver"],
  breath: ["breathes", "breath weapon"],
  engulf: ["swallow", "swallows", "engulfs"],
  shock: ["lightning", "electricity"],
};

const wordsOf = ({ traits, attacks }: Monster): string[] => [
  ...traits,
  ...attacks.flatMap(({ how, effect }) => [how, effect]),
];

/** Each feature, with the monsters that have it. */
export const holdersIn = oncePer((game: Game) => {
  const monsters = game.tables.monsters();
  const holders = new Map<string, Set<Monster>>();
  const add = (feature: string, monster: Monster): unknown =>
    holders.set(feature, (holders.get(feature) ?? new Set<Monster>()).add(monster));
  for (const monster of monsters) {
    for (const word of wordsOf(monster)) add(word, monster);
    if (monster.genocidable) add("genocidable", monster);
    if (isUnseen(monster, game)) add("invisible", monster);
    const heed = fearOf(monster, game)?.elbereth;
    if (heed === false) add("ignores Elbereth", monster);
    if (typeof heed === "object") add("sometimes ignores Elbereth", monster);
  }
  for (const [word, some] of [...holders]) {
    const [, wide] = WIDER.find(([narrow]) => narrow.test(word)) ?? [];
    if (wide) for (const monster of some) add(wide, monster);
  }
  return holders;
});

const lexiconOf = oncePer(
  (game: Game) =>
    new Lexicon(
      [...holdersIn(game).keys()].sort().map((name) => ({ name, value: name, aliases: () => ALIASES[name] ?? [] })),
    ),
);

export const FEATURES: Names<string> = {
  search: (game) => ({
    lexicon: lexiconOf(game),
    expected: `a trait or attack in ${game.title}, such as flies or paralysis`,
  }),
  show: String,
};

export function answerHas(feature: string, monster: Monster, game: Game): Pick<Card, "lead" | "assuming"> {
  if (feature === "ignores Elbereth" && typeof fearOf(monster, game)?.elbereth === "object")
    return onElbereth(monster, game);
  const has = holdersIn(game).get(feature)?.has(monster);
  return {
    lead: `${has ? "Yes" : "No"}, "${feature}" is ${has ? "" : "not "}among the traits and attacks of ${theOrA(monster)}.`,
  };
}
