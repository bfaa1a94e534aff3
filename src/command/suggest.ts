import { findGame } from "../games/find.ts";
import type { Game } from "../games/games.ts";
import { Refusal } from "../refusal.ts";
import { oneLine } from "../words.ts";
import type { Command } from "./define.ts";
import type { Question } from "./line.ts";
import { familiesOf } from "./line.ts";

const LONGEST_SUGGESTION = 100;

function gameSoFar({ given }: Question, usual: Game): Game {
  try {
    return given.game ? findGame(String(given.game).slice(0, LONGEST_SUGGESTION)).value : usual;
  } catch (error) {
    if (error instanceof Refusal) return usual;
    throw error;
  }
}

/** Completions for the option being typed, from the game that the question names so far. */
export function suggest(question: Question, option: string, usual: Game, commands: readonly Command[]): string[] {
  const typed = oneLine(String(question.given[option] ?? ""));
  const complete = question.command.options[option]?.spec.suggest;
  if (!complete || typed.length > LONGEST_SUGGESTION) return [];
  return complete(typed, gameSoFar(question, usual), familiesOf(commands)).filter(
    ({ length }) => length <= LONGEST_SUGGESTION,
  );
}
