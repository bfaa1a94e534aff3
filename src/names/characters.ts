import { oncePer } from "../lists.ts";
import type { Race, Role } from "../tables/rows.ts";
import type { Tables } from "../tables/tables.ts";
import { Lexicon } from "./lexicon.ts";

const ROLE_NICKNAMES: Readonly<Record<string, readonly string[]>> = {
  Archeologist: ["arch", "archie"],
  Barbarian: ["barb"],
  Caveman: ["caveperson", "cave dweller", "cavey"],
  Knight: ["kni"],
  Priest: ["cleric"],
  Samurai: ["sammy"],
  Valkyrie: ["valk"],
  Wizard: ["wiz", "wizzard"],
};

// The games show each role and race by its first three letters.
const short = (name: string): string => name.slice(0, 3);

export const roleNames = oncePer(
  (tables: Tables): Lexicon<Role> =>
    new Lexicon(
      tables.roles().map((role) => ({
        name: role.name,
        value: role,
        aliases: () => [short(role.name), ...(role.aliases ?? []), ...(ROLE_NICKNAMES[role.name] ?? [])],
      })),
    ),
);

export const raceNames = oncePer(
  (tables: Tables): Lexicon<Race> =>
    new Lexicon(
      tables
        .races()
        .map((race) => ({ name: race.name, value: race, aliases: () => [short(race.name), race.adjective] })),
    ),
);
