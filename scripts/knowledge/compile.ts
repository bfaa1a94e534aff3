// From the YAML of data/knowledge to each game's entries.

import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import { CORE_GAMES, type Game, gameById, VANILLA } from "../../src/games/games.ts";
import type { Entries, Kind } from "../../src/knowledge/entries.ts";
import { oncePer } from "../../src/lists.ts";
import { withFigures } from "./figures.ts";
import { MAIN_FIELD, SCHEMAS } from "./schemas.ts";

export type Compiled = { [Name in Kind]: { kind: Name; file: string; game: Game; entry: Entries[Name] } }[Kind];

type Written = Record<string, unknown>;

const GROUPS: Readonly<Record<string, readonly string[]>> = { core: CORE_GAMES, vanilla: VANILLA };
/** These are taken as they stand. */
const VERBATIM = ["about", "text", "asks", "aliases", "effects", "title", "command", "wiki"];

function gamesIn(words: string): Game[] {
  return words
    .split(/[ ,]+/)
    .flatMap((word) => GROUPS[word] ?? word)
    .map((id) => {
      const game = gameById(id);
      if (!game) throw new Error(`"${id}" is no game; a text with a colon in it needs quotes`);
      return game;
    });
}

function forGame(value: unknown, game: Game): unknown {
  if (Array.isArray(value)) return value.map((each) => forGame(each, game)).filter(Boolean);
  if (typeof value === "string") return withFigures(value, game);
  if (typeof value !== "object" || !value) return value;
  const [own, rival] = Object.entries(value).filter(([games]) => gamesIn(games).includes(game));
  if (rival) throw new Error(`two texts for ${game.id}`);
  return own && forGame(own[1], game);
}

const monstersIn = oncePer(({ tables }: Game) => new Set(tables.monsters().map(({ name }) => name)));
const thingsIn = oncePer(
  ({ tables }: Game) => new Set([...tables.items(), ...tables.artifacts()].map(({ name }) => name)),
);

function namesIn(game: Game, kind: Kind): Set<string> {
  return kind === "monsters" ? monstersIn(game) : thingsIn(game);
}

function compileEntry(kind: Kind, written: Written, file: string): Compiled[] {
  const { games: listed, ...fields } = SCHEMAS[kind].parse(written) as Written;
  const games = gamesIn(String(listed));
  const about = (fields.about ?? []) as string[];
  const unknown = about.filter((name) => !games.some((game) => namesIn(game, kind).has(name)));
  if (unknown.length) throw new Error(`none of its games has ${unknown.join(", ")}`);
  return games.flatMap((game) => {
    const own = about.filter((name) => namesIn(game, kind).has(name));
    if (about.length && !own.length) {
      if (/core|vanilla/.test(String(listed))) return [];
      throw new Error(`${game.id} has no ${about[0]}`);
    }
    const entry = Object.fromEntries(
      Object.entries(fields).map(([field, value]) => [field, VERBATIM.includes(field) ? value : forGame(value, game)]),
    );
    for (const field of [MAIN_FIELD[kind], "source"]) if (!entry[field]) throw new Error(`no ${field} for ${game.id}`);
    return { kind, file, game, entry: { ...entry, ...(about.length && { about: own }) } } as unknown as Compiled;
  });
}

/** What must stand only once in a game. A message may stand twice, as one line can mean two things. */
function idsOf({ kind, entry }: Compiled): readonly string[] {
  if (kind === "topics") return [entry.title.toLowerCase()];
  return kind === "messages" ? [] : entry.about;
}

/** Every entry for every game, and what is wrong with the rest. */
export function compile(): { compiled: Compiled[]; faults: string[] } {
  const compiled: Compiled[] = [];
  const faults: string[] = [];
  const attempt = (where: string, work: () => void): void => {
    try {
      work();
    } catch (error) {
      faults.push(`${where}: ${(error as Error).message.replace(/\s+/g, " ").slice(0, 300)}`);
    }
  };
  for (const kind of Object.keys(SCHEMAS) as Kind[]) {
    for (const file of readdirSync(`data/knowledge/${kind}`).map((name) => `${kind}/${name}`)) {
      attempt(file, () => {
        for (const written of parse(readFileSync(`data/knowledge/${file}`, "utf8")) as Written[]) {
          const name = written.title ?? written.about ?? written.text ?? written.effects;
          attempt(`${file}, ${name}`, () => compiled.push(...compileEntry(kind, written, file)));
        }
      });
    }
  }
  const seen = new Map<string, string>();
  for (const each of compiled) {
    for (const id of idsOf(each).map((name) => `${each.kind} "${name}" in ${each.game.id}`)) {
      if (seen.has(id)) faults.push(`${each.file}: ${id} is also in ${seen.get(id)}`);
      seen.set(id, each.file);
    }
  }
  return { compiled, faults };
}
