// Who each game is. What it does is in each mechanic's own games.ts.
import { Tables } from "../tables/tables.ts";

/** In the order in which games are listed and tried. */
const LIST = [
  { id: "5.0.0", title: "NetHack 5.0.0", aliases: ["vanilla", "nethack"], parent: "3.6.7" },
  { id: "3.6.7", title: "NetHack 3.6.7", aliases: [], parent: "3.4.3" },
  { id: "3.4.3", title: "NetHack 3.4.3", aliases: [] },
  { id: "slashem", title: "SLASH'EM", aliases: ["slshm", "slash", "sem"], parent: "3.4.3" },
  { id: "slashthem", title: "SlashTHEM", aliases: ["slth", "sthem"], parent: "slashem" },
  { id: "slex", title: "SLASH'EM Extended", aliases: ["slashem ext"], parent: "slashem", borrowsTables: true },
  { id: "xnethack", title: "xNetHack", aliases: ["xnh", "xnet"], parent: "5.0.0" },
  { id: "evilhack", title: "EvilHack", aliases: ["evil", "eh"], parent: "3.6.7" },
  { id: "hackem", title: "Hack'EM", aliases: ["hackm", "hem"], parent: "evilhack" },
  { id: "splicehack", title: "SpliceHack", aliases: ["splice", "spl"], parent: "5.0.0" },
  { id: "unnethack", title: "UnNetHack", aliases: ["unh", "un", "unnh"], parent: "3.4.3" },
  { id: "dnethack", title: "dNetHack", aliases: ["dnh", "dnao"], parent: "3.4.3" },
  { id: "notdnethack", title: "notdNetHack", aliases: ["ndnh", "notdnh"], parent: "dnethack" },
  { id: "notnotdnethack", title: "notnotdNetHack", aliases: ["nndnh", "notnotdnh"], parent: "notdnethack" },
  { id: "brass", title: "NetHack brass", aliases: ["nh brass"], parent: "3.4.3" },
] as const;

export type GameId = (typeof LIST)[number]["id"];

export interface Game {
  readonly id: GameId;
  readonly title: string;
  readonly aliases: readonly string[];
  readonly parent?: GameId;
  readonly tables: Tables;
  /** False where `tables` are the parent's, standing in. */
  readonly hasOwnTables: boolean;
}

const TABLES = new Map<string, Tables>(LIST.map(({ id }) => [id, new Tables(id)]));

export const GAMES: readonly Game[] = LIST.map((entry) => ({
  ...entry,
  tables: TABLES.get("borrowsTables" in entry ? entry.parent : entry.id) as Tables,
  hasOwnTables: !("borrowsTables" in entry),
}));

export const NEWEST_GAME = GAMES[0] as Game;

export const gameById = (id: unknown): Game | undefined => GAMES.find((game) => game.id === id);
