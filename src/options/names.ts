// Options that name something in a game's tables.
import { type Names, named } from "../command/kinds.ts";
import type { Option } from "../command/option.ts";
import type { Game } from "../games/game.ts";
import { raceNames, roleNames } from "../names/characters.ts";
import type { Lexicon } from "../names/lexicon.ts";
import { artifactNames, monsterName, monsterNames } from "../names/things.ts";
import type { Artifact, Monster, Race, Role } from "../tables/rows.ts";

const oneOfFew = <T>(lexicon: Lexicon<T>, kind: string, game: Game): { lexicon: Lexicon<T>; expected: string } => ({
  lexicon,
  expected: `a ${kind} in ${game.title}: ${lexicon.entries.map(({ name }) => name).join(", ")}`,
});

export const MONSTERS: Names<Monster> = {
  search: (game) => ({ lexicon: monsterNames(game.tables), expected: `a monster in ${game.title}` }),
  show: monsterName,
};

export const ARTIFACTS: Names<Artifact> = {
  search: (game) => ({ lexicon: artifactNames(game.tables), expected: `an artifact in ${game.title}` }),
  show: ({ name }) => name,
};

export const role: Option<Role> = named<Role>("Your role", {
  search: (game) => oneOfFew(roleNames(game.tables), "role", game),
  show: ({ name }) => name,
}).phrase(String);

export const race: Option<Race> = named<Race>("Your race", {
  search: (game) => oneOfFew(raceNames(game.tables), "race", game),
  show: ({ name }) => name,
}).phrase(String);
