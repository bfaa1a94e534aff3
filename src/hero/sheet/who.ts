// The game, role, race and alignment that a sheet names.
import { gameNames, vanillaRelease } from "../../games/find.ts";
import type { Game } from "../../games/games.ts";
import { gameById } from "../../games/games.ts";
import { present, unique } from "../../lists.ts";
import { raceNames, roleNames } from "../../names/characters.ts";
import { Refusal } from "../../refusal.ts";
import type { Race, Role } from "../../tables/rows.ts";
import { listed } from "../../words.ts";
import { longestRun } from "./runs.ts";
import { type Scan, said } from "./scan.ts";

const BANNER = /(\S+) (?:Version |v)(\d+\.\d+)|, welcome (?:back )?to ([^!]+)!/;

function gameIn(banner: string): Game | undefined {
  const [, title, version, greeted] = BANNER.exec(banner) ?? [];
  const name = title ?? greeted ?? "";
  if (!/^nethack$/i.test(name)) return gameNames.known(name)[0]?.value;
  return gameById(vanillaRelease(version ?? ""));
}

/** Dumplogs name their game, and screens do not. A variant's first line may still say NetHack, so its greeting wins. */
export function gameOf({ banners }: Scan): Game | undefined {
  const games = present(banners.map(gameIn));
  return games.find(({ id }) => !vanillaRelease(id)) ?? games[0];
}

export interface Who {
  readonly role?: Role;
  readonly race?: Race;
  readonly alignment?: string;
  /** What the sheet calls the hero, where that is no character of this game. */
  readonly stranger?: string;
}

/** "Hero, lawful female dwarven Valkyrie" */
const FIRST_LINE = /, ([a-z-]+) (?:male|female|neuter|non-?binary) (.+)/;
const HEADING = /.* the (.+)'s attributes:/;
/** insight.c background_enlightenment. Where the rank is the role's name, the race comes last. */
const BACKGROUND = /^You (?:are|were) (?:actually )?an? ([^,]+), (a )?level \d+ (.+)\.$/;
const MISSION = /^You (?:are|were) (?:[a-z]+ )?([a-z]+), .*mission for/;

export function whoIs(scan: Scan, { tables }: Game): Who {
  const all = (pattern: RegExp): RegExpExecArray[] =>
    present(scan.identity.map((line) => pattern.exec(line) ?? undefined));
  // cmd.c minimal_enlightenment lists the start, then the present, in which the race is any form that was taken.
  const rows = (label: string): string[] =>
    all(new RegExp(`(?:^| )${label} *: +(\\S+(?: \\S+)*)`)).map(([, value = ""]) => value);
  const firstLines = all(FIRST_LINE);
  const titles = present([
    ...firstLines.map(([, , title]) => title),
    ...said(scan, BACKGROUND).map(([, rank, hasRole, rest]) => (hasRole ? rest : `${rest} ${rank}`)),
    present([rows("race")[0], rows("role")[0]]).join(" "),
    ...all(HEADING).map(([, role]) => role),
  ]).slice(0, 8);
  const roles = unique(present(titles.map((title) => longestRun(title, roleNames(tables))?.value)));
  if (roles.length > 1)
    throw new Refusal(`That holds more than one character: ${listed(roles.map(({ name }) => name))}.`);
  const [role] = roles;
  const [named] = present(titles.map((title) => longestRun(title, raceNames(tables))?.value));
  const race = named && (!role || role.races[named.name]) ? named : undefined;
  const alignment = said(scan, MISSION).at(-1)?.[1] ?? rows("alignment").at(-1) ?? firstLines[0]?.[1];
  const namesRace = titles.length > all(HEADING).length;
  return { role, race, alignment, stranger: !role || (namesRace && !race) ? titles[0] : undefined };
}
