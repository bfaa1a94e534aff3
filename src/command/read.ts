import type { Game } from "../games/games.ts";
import { gameById } from "../games/games.ts";
import type { Origin } from "../hero/hero.ts";
import { present } from "../lists.ts";
import type { Mechanic } from "../mechanics/shared/by-game.ts";
import { Refusal } from "../refusal.ts";
import type { Scalar } from "../reply/card.ts";
import type { Saved } from "../store/backend.ts";
import { listed } from "../words.ts";
import { gameOption } from "./define.ts";
import { unfolded } from "./fold.ts";
import type { Question } from "./line.ts";
import { takeParts } from "./parts.ts";
import { fillFromHero } from "./saved-hero.ts";

export interface GameChoice {
  readonly game: Game;
  readonly herosGame: boolean;
  /** What doubtful input was taken for. */
  readonly notes: readonly string[];
}

/** A question with every value checked and resolved. */
export interface ReadQuestion extends GameChoice {
  readonly values: Readonly<Record<string, unknown>>;
  /** The typed and saved values in their canonical form. */
  readonly shown: Readonly<Record<string, Scalar>>;
  /** The saved hero's part in them. */
  readonly filled: Readonly<Record<string, Scalar>>;
  /** Whether a name was only guessed at. */
  readonly guessed: boolean;
  readonly origin: (option: string) => Origin;
}

export function requireSupport(game: Game, mechanic: Mechanic): void {
  if (mechanic.has(game)) return;
  const others = mechanic.games;
  const instead = mechanic.about.instead?.[game.id];
  const problem =
    mechanic.support(game) === "absent"
      ? `${game.title} has no ${mechanic.about.topic}${instead ? ` (${instead})` : ""}`
      : `Pythia does not know ${mechanic.about.topic} in ${game.title}`;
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

export function chooseGame({ command, given }: Question, hero: Saved, usual: Game): GameChoice {
  const notes: (string | undefined)[] = [];
  const scope = { option: "game", game: usual, note: (text?: string) => notes.push(text) };
  const typed = given.game === undefined ? undefined : gameOption.read(given.game, scope);
  const heros = typed ? undefined : gameById(hero.game);
  const game = typed ?? heros ?? usual;
  const { mechanic } = command;
  if (mechanic && mechanic !== "any") {
    const standIn = !typed && mechanic.support(game) === "absent" ? mechanic.games[0] : undefined;
    if (standIn && !mechanic.about.instead?.[game.id])
      return {
        game: standIn,
        herosGame: false,
        notes: [`${game.title} has no ${mechanic.about.topic}, so this is for ${standIn.title}.`],
      };
    requireSupport(game, mechanic);
  }
  return { game, herosGame: heros !== undefined, notes: present(notes) };
}

export function readQuestion(question: Question, choice: GameChoice, saved: Saved): ReadQuestion {
  const { command } = question;
  const { game, herosGame } = choice;
  const { given, caveats } = takeParts(command, unfolded(question), game);
  const notes = [...choice.notes];
  const note = (text: string | undefined): void => {
    if (text && !notes.includes(text)) notes.push(text);
  };
  const values: Record<string, unknown> = {};
  for (const { name, option } of command.entries) {
    const raw = given[name];
    if (raw === undefined && option.spec.required) {
      const example = `/${command.name} ${command.examples[0]}`;
      throw new Refusal(`${name} is missing: give ${option.spec.expects}, as in ${example}.`, { options: [name] });
    }
    values[name] = raw === undefined ? option.usualIn(game) : option.read(raw, { option: name, game, note });
  }
  const guessed = notes.length > 0;
  for (const caveat of caveats) note(caveat);
  const filled = fillFromHero({ command, given }, values, saved, { game, note });
  const shown: Record<string, Scalar> = {};
  for (const { name, option } of command.entries)
    if (name in given || name in filled) shown[name] = option.spec.show(values[name]);
  const origin = (name: string): Origin => (name in given ? "typed" : name in filled ? "saved" : "default");
  return { game, herosGame, values, shown, filled, origin, notes, guessed };
}
