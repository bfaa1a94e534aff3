import { type Game, MECHANICS, type Mechanic, supports } from "../games/game.ts";
import { gamesWith } from "../games/games.ts";
import { Refusal } from "../refusal.ts";
import type { Scalar } from "../reply/card.ts";
import { listed } from "../words.ts";
import { gameOption } from "./define.ts";
import type { Question } from "./line.ts";

/** A question with every value checked and resolved. */
export interface Reading {
  readonly game: Game;
  readonly values: Readonly<Record<string, unknown>>;
  /** The given values in their canonical form. */
  readonly shown: Readonly<Record<string, Scalar>>;
  readonly notes: readonly string[];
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

function chooseGame({ command, given }: Question, usual: Game, note: (text: string | undefined) => void): Game {
  const typed =
    given.game === undefined ? undefined : gameOption.read(given.game, { option: "game", game: usual, note });
  const game = typed ?? usual;
  const { mechanic } = command;
  if (!mechanic || mechanic === "any") return game;
  const standIn = !typed && game.support[mechanic] === "absent" ? gamesWith(mechanic)[0] : undefined;
  if (standIn) note(`${game.title} has no ${MECHANICS[mechanic]}, so this is for ${standIn.title}.`);
  else requireSupport(game, mechanic);
  return standIn ?? game;
}

export function readQuestion(question: Question, usualGame: Game): Reading {
  const { command, given } = question;
  const notes: string[] = [];
  const note = (text: string | undefined): void => {
    if (text && !notes.includes(text)) notes.push(text);
  };
  const game = chooseGame(question, usualGame, note);
  const values: Record<string, unknown> = {};
  const shown: Record<string, Scalar> = {};
  for (const [name, option] of Object.entries(command.options)) {
    const { required, fallback, expects } = option.spec;
    const raw = given[name] ?? fallback;
    if (raw === undefined && required) {
      const example = `/${command.name} ${command.examples[0]}`;
      throw new Refusal(`${name} is missing: give ${expects}, as in ${example}.`, { options: [name] });
    }
    if (raw === undefined) continue;
    values[name] = option.read(raw, { option: name, game, note });
    if (name in given) shown[name] = option.spec.show(values[name]);
  }
  return { game, values, shown, notes };
}
