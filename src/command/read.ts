import { type Game, MECHANICS, type Mechanic, supports } from "../games/game.ts";
import { gameById, gamesWith } from "../games/games.ts";
import { present } from "../lists.ts";
import { Refusal } from "../refusal.ts";
import type { Scalar } from "../reply/card.ts";
import { listed } from "../words.ts";
import type { Hero } from "./asker.ts";
import { gameOption } from "./define.ts";
import type { Question } from "./line.ts";
import type { Option } from "./option.ts";

export interface GameChoice {
  readonly game: Game;
  readonly herosGame: boolean;
  /** What doubtful input was taken for. */
  readonly notes: readonly string[];
}

/** A question with every value checked and resolved. */
export interface Reading extends GameChoice {
  readonly values: Readonly<Record<string, unknown>>;
  /** The given values in their canonical form. */
  readonly shown: Readonly<Record<string, Scalar>>;
}

export function requireSupport(game: Game, mechanic: Mechanic): void {
  if (supports(game, mechanic)) return;
  const others = gamesWith(mechanic);
  const problem =
    game.support[mechanic] === "absent"
      ? `${game.title} has no ${MECHANICS[mechanic]}`
      : `Pythia does not know ${MECHANICS[mechanic]} in ${game.title}`;
  throw new Refusal(
    `${problem}; ask about ${listed(
      others.map(({ title }) => title),
      "or",
    )}.`,
    {
      options: ["game"],
      choices: others.map(({ id }) => id),
    },
  );
}

export function chooseGame({ command, given }: Question, hero: Hero, usual: Game): GameChoice {
  const notes: (string | undefined)[] = [];
  const scope = { option: "game", game: usual, note: (text?: string) => notes.push(text) };
  const typed = given.game === undefined ? undefined : gameOption.read(given.game, scope);
  const heros = typed ? undefined : gameById(hero.game);
  const game = typed ?? heros ?? usual;
  const { mechanic } = command;
  if (mechanic && mechanic !== "any") {
    const standIn = !typed && game.support[mechanic] === "absent" ? gamesWith(mechanic)[0] : undefined;
    if (standIn)
      return {
        game: standIn,
        herosGame: false,
        notes: [`${game.title} has no ${MECHANICS[mechanic]}, so this is for ${standIn.title}.`],
      };
    requireSupport(game, mechanic);
  }
  return { game, herosGame: heros !== undefined, notes: present(notes) };
}

export function readQuestion({ command, given }: Question, choice: GameChoice): Reading {
  const { game, herosGame } = choice;
  const notes = [...choice.notes];
  const note = (text: string | undefined): void => {
    if (text && !notes.includes(text)) notes.push(text);
  };
  const values: Record<string, unknown> = {};
  const shown: Record<string, Scalar> = {};
  for (const name in command.options) {
    const option = command.options[name] as Option<unknown, boolean>;
    const raw = given[name];
    if (raw !== undefined) {
      values[name] = option.read(raw, { option: name, game, note });
      shown[name] = option.spec.show(values[name]);
    } else if (option.spec.required) {
      const example = `/${command.name} ${command.examples[0]}`;
      throw new Refusal(`${name} is missing: give ${option.spec.expects}, as in ${example}.`, { options: [name] });
    } else {
      values[name] = option.usualIn(game);
    }
  }
  return { game, herosGame, values, shown, notes };
}
