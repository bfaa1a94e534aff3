// A mechanic's table of games. A game that is not in it is refused, never answered with its parent's rules.
import { GAMES, type Game, type GameId } from "../../games/games.ts";
import type { Message } from "./message.ts";

/** `checked` against recordings, `measured` in the running game as a table, or only `read` from its source. */
export type Mark = "checked" | "measured" | "read";

export interface Entry<Rules> {
  readonly mark: Mark;
  readonly rules: Rules;
  /** What every answer must admit. */
  readonly caveat?: string;
}

/** The game has no such thing. */
export const ABSENT = "absent";

export interface About {
  /** Finishes the sentence "Pythia does not know ...". */
  readonly topic: string;
  /** What happens in a game that lacks it. No other game then stands in. */
  readonly instead?: Readonly<Partial<Record<GameId, string>>>;
  /** The lines that its rules can print, under the wiki page that explains them. /message looks in these. */
  readonly messages?: Readonly<Record<string, readonly Message[]>>;
  /** Those that no core game prints. */
  readonly variantMessages?: About["messages"];
}

type Entries<Rules> = Readonly<Partial<Record<GameId, Entry<Rules> | typeof ABSENT>>>;

export class Mechanic<Rules = unknown> {
  readonly games: readonly Game[];

  constructor(
    readonly about: About,
    private readonly entries: Entries<Rules>,
  ) {
    this.games = GAMES.filter((game) => this.entry(game));
  }

  entry({ id }: Pick<Game, "id">): Entry<Rules> | undefined {
    const entry = this.entries[id];
    return entry === ABSENT ? undefined : entry;
  }

  has(game: Game): boolean {
    return this.entry(game) !== undefined;
  }

  support(game: Game): Mark | typeof ABSENT | "unsupported" {
    return this.entries[game.id] === ABSENT ? ABSENT : (this.entry(game)?.mark ?? "unsupported");
  }

  /** For a caller that knows the game to be in the table. */
  rulesIn(game: Pick<Game, "id">): Rules {
    const entry = this.entry(game);
    if (!entry) throw new RangeError(`no rules for ${this.about.topic} in ${game.id}`);
    return entry.rules;
  }
}

export const byGame = <Rules>(about: About, entries: Entries<Rules>): Mechanic<Rules> => new Mechanic(about, entries);

const marked =
  (mark: Mark) =>
  <Rules>(rules: Rules, caveat?: string): Entry<Rules> => ({ mark, rules, caveat });

export const checked = marked("checked");
export const measured = marked("measured");
export const read = marked("read");

/** One entry for several games. */
export const each = <Value>(ids: readonly GameId[], entry: Value): Partial<Record<GameId, Value>> =>
  Object.fromEntries(ids.map((id) => [id, entry]));

/** For a rule that is the same wherever it is known. */
export const SAME = {} as const;

/** A table's games and rules, all under one mark. */
export function allMarked<Rules>(mark: Mark, rules: Readonly<Partial<Record<GameId, Rules>>>): Entries<Rules> {
  return Object.fromEntries(Object.entries(rules).map(([id, own]) => [id, { mark, rules: own }]));
}
