import { COMMANDS } from "../../commands/index.ts";
import { refusalReply, type Setting } from "../command/execute.ts";
import { parseLine, type Question } from "../command/line.ts";
import { suggest } from "../command/suggest.ts";
import type { Game } from "../games/game.ts";
import { NEWEST_GAME } from "../games/games.ts";
import { Refusal } from "../refusal.ts";
import type { Reply, Scalar, Verb } from "../reply/card.ts";
import { perform } from "./perform.ts";
import type { Pool } from "./pool.ts";

export interface PythiaOptions {
  readonly defaultGame?: Game;
  readonly pool?: Pool;
}

/** The bot without a front end. Discord, the console and the library all ask it. */
export class Pythia {
  private readonly setting: Setting;

  constructor({ defaultGame = NEWEST_GAME, pool }: PythiaOptions = {}) {
    const offload: Setting["offload"] =
      pool && (({ command, given }, verb) => pool.run({ name: command.name, given, verb, game: defaultGame.id }));
    this.setting = { commands: COMMANDS, game: defaultGame, offload };
  }

  /** A typed line, or the line behind a button, with any options that the button adds. */
  async line(line: string, verb: Verb = "ask", added: Readonly<Record<string, Scalar>> = {}): Promise<Reply> {
    try {
      const { command, given } = parseLine(line, COMMANDS);
      return await this.question({ command, given: { ...given, ...added } }, verb);
    } catch (error) {
      if (error instanceof Refusal) return refusalReply(error);
      throw error;
    }
  }

  question(question: Question, verb: Verb = "ask"): Promise<Reply> {
    return perform(question, verb, this.setting);
  }

  async suggest(question: Question, option: string): Promise<string[]> {
    return suggest(question, option, this.setting.game);
  }
}
