import { type Asker, type Memory, recall, TERMINAL } from "../command/asker.ts";
import type { Command, Open } from "../command/define.ts";
import { refusalReply, type Surroundings } from "../command/execute.ts";
import { familyOf, formatLine, parseLine, type Question } from "../command/line.ts";
import { withSaidPrivacy } from "../command/privacy.ts";
import { suggest } from "../command/suggest.ts";
import type { Game } from "../games/games.ts";
import { gameById, NEWEST_GAME } from "../games/games.ts";
import { Refusal } from "../refusal.ts";
import type { Reply, Scalar, Verb } from "../reply/card.ts";
import { Store } from "../store/store.ts";
import { oneLine } from "../words.ts";
import { perform } from "./perform.ts";
import type { Pool } from "./pool.ts";

export interface Setup {
  readonly defaultGame?: Game;
  readonly store?: Store;
  readonly pool?: Pool;
}

export interface Request {
  readonly verb?: Verb;
  /** The line is a whole question already, as a button's is, so no saved hero is filled into it. */
  readonly whole?: boolean;
  readonly asker?: Asker;
  /** In place of the default game. */
  readonly game?: Game;
  /** Options that a menu adds to a line. */
  readonly added?: Readonly<Record<string, Scalar>>;
  /** Opens the file that this request names. Without it, no file is read. */
  readonly open?: Open;
  /** Told, before any slow work, that the reply will be private. */
  readonly onPrivate?: () => void;
}

const SURELY_A_COMMAND = /^\W*\/|^[\w-]+( \w+)? [a-z-]+:|^hero (set|import|show|prayed|clear)\b/i;
const MEMORY_LOST = "The database is not answering, so your saved hero and this server's settings were not used.";

/** What the question itself says about privacy. A typed line says it in words, and one that is none gets a refusal. */
function privacyOf({ command, given }: Question, game: Game): boolean | undefined {
  if (command.alwaysPrivate || given.private === undefined) return command.alwaysPrivate;
  try {
    return command.options.private?.read(given.private, { option: "private", game, note: () => {} }) === true;
  } catch {
    return true;
  }
}

/** Settings that cannot be read may be those that keep spoilers out of the channel. */
const isPrivateByDefault = ({ asker, prefersPrivate, channel, server, lost }: Memory): boolean =>
  lost
    ? asker.server !== undefined || asker.inCompany === true
    : prefersPrivate || (channel.replies ?? server.replies) === "private";

const hidesSpoilers = ({ asker, channel, server, lost }: Memory): boolean =>
  lost ? asker.server !== undefined : (channel.replies ?? server.replies) === "spoiler";

/** Answers with some commands, from what is stored about the asker. */
export class Answerer {
  private readonly defaultGame: Game;
  private readonly store: Store;
  private readonly offload: Surroundings["offload"];

  constructor(
    private readonly commands: readonly Command[],
    { defaultGame = NEWEST_GAME, store = new Store(), pool }: Setup = {},
  ) {
    this.defaultGame = defaultGame;
    this.store = store;
    this.offload =
      pool &&
      (({ command, given }, verb, { game, hero, private: privately, memory }) =>
        pool.run(
          { name: command.name, given, verb, game: game.id, hero, private: privately },
          memory?.asker.user ?? "",
        ));
  }

  private surroundingsOf(memory: Memory, whole: boolean, open?: Open, game = this.defaultGame): Surroundings {
    const { hero, channel, server } = memory;
    return {
      commands: this.commands,
      game: gameById(channel.game) ?? gameById(server.game) ?? game,
      hero: whole ? undefined : hero,
      private: isPrivateByDefault(memory),
      memory,
      open,
      offload: this.offload,
    };
  }

  async question(
    asked: Question,
    { verb = "ask", whole = verb !== "ask", asker = TERMINAL, onPrivate, open, game }: Request = {},
  ): Promise<Reply> {
    const question = withSaidPrivacy(asked);
    const privately = privacyOf(question, this.defaultGame);
    if (privately) onPrivate?.();
    const memory = await recall(asker, this.store);
    const surroundings = this.surroundingsOf(memory, whole, open, game);
    if (privately === undefined && surroundings.private) onPrivate?.();
    const answer = await perform(question, verb, surroundings);
    const reply = !answer.private && hidesSpoilers(memory) ? { ...answer, spoiler: true } : answer;
    const missed = memory.lost && !whole && !question.command.personal;
    return missed ? { ...reply, caveats: [MEMORY_LOST, ...(reply.caveats ?? [])] } : reply;
  }

  /** A typed command, or the line behind a button. */
  async line(line: string, request: Request = {}): Promise<Reply> {
    try {
      const { command, given } = parseLine(line, this.commands);
      return await this.question({ command, given: { ...given, ...request.added } }, request);
    } catch (error) {
      if (error instanceof Refusal) return refusalReply(error);
      throw error;
    }
  }

  /** As a question, one word such as "roll" would match some topic by chance. */
  private isName(typed: string): boolean {
    return this.commands.some(({ name }) => typed === name || typed === familyOf(name));
  }

  /** A line that may be a command or a question in plain words. A page's name alone opens its card of facts. */
  async anything(line: string, request: Request = {}): Promise<Reply> {
    const typed = oneLine(line).toLowerCase();
    const page = `${typed.replace(" ", "-")} info`;
    const asCommand = await this.line(this.commands.some(({ name }) => name === page) ? page : line, request);
    const isCommand = !asCommand.error || asCommand.menu || SURELY_A_COMMAND.test(line) || this.isName(typed);
    return isCommand ? asCommand : this.line(formatLine("ask", { question: line }), { ...request, open: undefined });
  }

  /** Whether what is public goes behind spoiler bars where this asker is. */
  async hidesSpoilers(asker: Asker): Promise<boolean> {
    return hidesSpoilers(await recall(asker, this.store));
  }

  async suggest(question: Question, option: string, asker: Asker = TERMINAL): Promise<string[]> {
    const { hero, game } = this.surroundingsOf(await recall(asker, this.store), false);
    return suggest(question, option, gameById(hero?.game) ?? game, this.commands);
  }
}
