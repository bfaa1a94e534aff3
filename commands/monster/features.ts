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

export const IGNORES_ELBERETH = "ignores Elbereth";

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
  [IGNORES_ELBERETH]: ["ignore Elbereth"],
  phases: ["through walls", "thru walls"],
  flies: ["fly", "flying", "flight"],
  tunnels: ["dig", "tunnel"],
  swims: ["swim", "swimming"],
  regenerates: ["regeneration", "regenerate"],
  "sees invisible": ["see invisible"],
  "hates silver": ["silver", "hate silver"],
  breath: ["breathes", "breath weapon"],
  engulf: ["swallow", "swallows", "engulfs"],
  shock: ["lightning", "electricity"],
};

function ownFeatures(monster: Monster, game: Game): string[] {
  const heed = fearOf(monster, game)?.elbereth;
  const features = monster.traits.slice();
  for (const { how, effect } of monster.attacks) features.push(how, effect);
  if (monster.genocidable) features.push("genocidable");
  if (isUnseen(monster, game)) features.push("invisible");
  if (heed === false) features.push(IGNORES_ELBERETH);
  if (typeof heed === "object") features.push("sometimes ignores Elbereth");
  return features;
}

export function hasFeature(monster: Monster, feature: string, game: Game): boolean {
  const narrow = WIDER.find(([, wide]) => wide === feature)?.[0];
  return ownFeatures(monster, game).some((own) => own === feature || narrow?.test(own));
}

const aliases = (name: string): readonly string[] => ALIASES[name] ?? [];

const lexiconOf = oncePer((game: Game) => {
  const features = new Set<string>();
  for (const monster of game.tables.monsters()) for (const own of ownFeatures(monster, game)) features.add(own);
  for (const [narrow, wide] of WIDER) if ([...features].some((own) => narrow.test(own))) features.add(wide);
  return new Lexicon([...features].sort().map((name) => ({ name, value: name, aliases })));
});

export const FEATURES: Names<string> = {
  search: (game) => ({
    lexicon: lexiconOf(game),
    expected: `a trait or attack in ${game.title}, such as flies or paralysis`,
  }),
  show: String,
};

/** The features that read as "it can ..." or "it is ...". */
const ABILITIES: Readonly<Record<string, string>> = {
  genocidable: "be genocided",
  flies: "fly",
  swims: "swim",
  phases: "pass through walls",
  tunnels: "dig through rock",
  teleports: "teleport",
  regenerates: "regenerate",
  "sees invisible": "see invisible",
};
const ADJECTIVE = /^(undead|mindless|covetous|invisible|unique|nonliving|amorphous|amphibious|breathless|telepathic)$/;

function predicate(feature: string, has: boolean): string {
  if (Object.hasOwn(ABILITIES, feature)) return `${has ? "can" : "cannot"} ${ABILITIES[feature]}`;
  const state = feature === "hates silver" ? "seared by silver" : ADJECTIVE.exec(feature)?.[0];
  if (state) return `${has ? "is" : "is not"} ${state}`;
  return `${has ? "has" : "does not have"} the trait or attack "${feature}"`;
}

export function answerHas(feature: string, monster: Monster, game: Game): Pick<Card, "lead" | "assuming"> {
  if (feature === IGNORES_ELBERETH) return onElbereth(monster, game, "ignore");
  const has = hasFeature(monster, feature, game);
  return { lead: `${has ? "Yes" : "No"}, ${theOrA(monster)} ${predicate(feature, has)}.` };
}
