import { COMMANDS } from "../../commands/index.ts";
import { compare } from "../command/compare.ts";
import { execute, refusalReply, type Setting } from "../command/execute.ts";
import { parseLine, type Question } from "../command/line.ts";
import { suggest } from "../command/suggest.ts";
import type { Game } from "../games/game.ts";
import { NEWEST_GAME } from "../games/games.ts";
import { Refusal } from "../refusal.ts";
import type { Reply, Scalar, Verb } from "../reply/card.ts";

export interface PythiaOptions {
  readonly defaultGame?: Game;
}

/** The bot without a front end. Discord, the console and the library all ask it. */
export class Pythia {
  private readonly setting: Setting;

  constructor({ defaultGame = NEWEST_GAME }: PythiaOptions = {}) {
    this.setting = { commands: COMMANDS, game: defaultGame };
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
    if (verb === "compare") return compare(question, this.setting);
    const rolled = verb === "roll" && "roll" in question.command.options;
    return execute(rolled ? { ...question, given: { ...question.given, roll: true } } : question, this.setting);
  }

  async suggest(question: Question, option: string): Promise<string[]> {
    return suggest(question, option, this.setting.game);
  }
}
