// Who each game is. What it does is in each mechanic's own games.ts.
import { Tables } from "../tables/tables.ts";

/** In the order in which games are listed and tried. */
const LIST = [
  { id: "5.0.0", title: "NetHack 5.0.0", aliases: ["vanilla", "nethack"], parent: "3.6.7" },
  { id: "3.6.7", title: "NetHack 3.6.7", parent: "3.4.3" },
  { id: "3.4.3", title: "NetHack 3.4.3" },
  { id: "slashem", title: "SLASH'EM", aliases: ["slshm"], words: ["slash", "sem"], parent: "3.4.3" },
  { id: "slashthem", title: "SlashTHEM", aliases: ["slth", "sthem"], parent: "slashem" },
  { id: "slex", title: "SLASH'EM Extended", aliases: ["slashem ext"], parent: "slashem", borrowsTables: true },
  { id: "xnethack", title: "xNetHack", aliases: ["xnh", "xnet"], parent: "5.0.0" },
  { id: "evilhack", title: "EvilHack", words: ["evil", "eh"], parent: "3.6.7" },
  { id: "hackem", title: "Hack'EM", aliases: ["hackm"], words: ["hem"], parent: "evilhack" },
  { id: "splicehack", title: "SpliceHack", words: ["splice", "spl"], parent: "5.0.0" },
  { id: "unnethack", title: "UnNetHack", aliases: ["unh", "unnh"], words: ["un"], parent: "3.4.3" },
  { id: "dnethack", title: "dNetHack", aliases: ["dnh", "dnao"], parent: "3.4.3" },
  { id: "notdnethack", title: "notdNetHack", aliases: ["ndnh", "notdnh"], parent: "dnethack" },
  { id: "notnotdnethack", title: "notnotdNetHack", aliases: ["nndnh", "notnotdnh"], parent: "notdnethack" },
  { id: "brass", title: "NetHack brass", aliases: ["nh brass"], words: ["brass"], parent: "3.4.3" },
  { id: "nerfhack", title: "NerfHack", words: ["nerf"], parent: "5.0.0" },
  { id: "grunthack", title: "GruntHack", aliases: ["gh"], nouns: ["grunt"], parent: "3.4.3" },
  { id: "sporkhack", title: "SporkHack", nouns: ["spork"], parent: "3.4.3" },
  { id: "fiqhack", title: "FIQHack", aliases: ["fiq", "fh"], parent: "3.4.3" },
  { id: "fourk", title: "NetHack Fourk", aliases: ["nh4k", "nhfourk", "nethack 4k"], nouns: ["4k"], parent: "3.4.3" },
  { id: "dynahack", title: "DynaHack", aliases: ["dyna"], parent: "3.4.3" },
  { id: "gnollhack", title: "GnollHack", aliases: ["gnh"], nouns: ["gnoll"], parent: "3.6.7" },
] as const;

export type GameId = (typeof LIST)[number]["id"];

/** The games that facts are often shared by. */
export const VANILLA: readonly GameId[] = ["3.4.3", "3.6.7", "5.0.0"];
export const CORE_GAMES: readonly GameId[] = [...VANILLA, "slashem"];
export const DNETHACKS: readonly GameId[] = ["dnethack", "notdnethack", "notnotdnethack"];

export interface Game {
  readonly id: GameId;
  readonly title: string;
  readonly aliases: readonly string[];
  /** Nicknames that are also words. In a question they count only after "in", "on", "for" or "playing". */
  readonly words: readonly string[];
  /** Nicknames that also name a thing, as in "does Elbereth work on gnoll". They count only after "in". */
  readonly nouns: readonly string[];
  readonly parent?: GameId;
  readonly tables: Tables;
  /** False where `tables` are the parent's, standing in. */
  readonly hasOwnTables: boolean;
}

const TABLES = new Map<string, Tables>(LIST.map(({ id }) => [id, new Tables(id)]));

export const GAMES: readonly Game[] = LIST.map((entry) => ({
  id: entry.id,
  title: entry.title,
  aliases: "aliases" in entry ? entry.aliases : [],
  words: "words" in entry ? entry.words : [],
  nouns: "nouns" in entry ? entry.nouns : [],
  parent: "parent" in entry ? entry.parent : undefined,
  tables: TABLES.get("borrowsTables" in entry ? entry.parent : entry.id) as Tables,
  hasOwnTables: !("borrowsTables" in entry),
}));

const BY_ID = new Map<unknown, Game>(GAMES.map((game) => [game.id, game]));

export const NEWEST_GAME = GAMES[0] as Game;

export const gameById = (id: unknown): Game | undefined => BY_ID.get(id);
