// Fills into a question what a saved hero knows.
import type { Game } from "../games/game.ts";
import { Refusal } from "../refusal.ts";
import type { Scalar } from "../reply/card.ts";
import type { Hero } from "./asker.ts";
import type { Question } from "./line.ts";

export interface Filling {
  /** What was typed, over what the hero supplies. */
  readonly question: Question;
  /** The hero's part, by option. */
  readonly filled: Readonly<Record<string, Scalar>>;
  readonly notes: readonly string[];
}

function heroValues({ command, given }: Question, hero: Hero, game: Game): Record<string, Scalar> {
  const filled: Record<string, Scalar> = {};
  if (command.personal || !Object.keys(hero).length) return filled;
  for (const [name, { spec }] of Object.entries(command.options)) {
    const value = name in given && !spec.joinsTyped ? undefined : spec.fromHero?.(hero, { given, game });
    if (value !== undefined) filled[name] = value;
  }
  return filled;
}

/** Tries the question with the hero filled in. A saved value that a refusal blames is dropped, with a note. */
export async function withHero<T>(
  typed: Question,
  hero: Hero,
  game: Game,
  attempt: (filling: Filling) => Promise<T>,
): Promise<T> {
  const filled = heroValues(typed, hero, game);
  const notes: string[] = [];
  if (!Object.keys(filled).length) return attempt({ question: typed, filled, notes });
  for (;;) {
    const given = { ...typed.given };
    for (const [name, value] of Object.entries(filled)) given[name] = name in given ? `${given[name]},${value}` : value;
    try {
      return await attempt({ question: { ...typed, given }, filled, notes });
    } catch (error) {
      const misfit = error instanceof Refusal ? error.options.find((option) => option in filled) : undefined;
      if (!misfit) throw error;
      notes.push(`Your hero's ${misfit} (${filled[misfit]}) does not fit this question, so it was left out.`);
      delete filled[misfit];
    }
  }
}
