import { oncePer } from "../lists.ts";
import type { Artifact, Monster } from "../tables/rows.ts";
import type { Tables } from "../tables/tables.ts";
import { Lexicon } from "./lexicon.ts";

/** Where two rows share a name, the plain name means the one that is not the beast. */
export const monsterName = ({ name, form }: Monster): string => (form === "animal" ? `${name} (animal)` : name);

export const monsterNames = oncePer(
  (tables: Tables): Lexicon<Monster> =>
    new Lexicon(
      tables.monsters().map((monster) => ({ name: monsterName(monster), value: monster, aliases: monster.aliases })),
    ),
);

export const artifactNames = oncePer(
  (tables: Tables): Lexicon<Artifact> =>
    new Lexicon(tables.artifacts().map((artifact) => ({ name: artifact.name, value: artifact }))),
);
