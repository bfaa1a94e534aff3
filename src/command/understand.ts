// From a question in plain words to the command that answers it.

import type { Game } from "../games/games.ts";
import { holds } from "../language/listen.ts";
import { type Mentions, scan } from "../language/mentions.ts";
import { Refusal } from "../refusal.ts";
import type { Scalar } from "../reply/card.ts";
import { messagesOf } from "./catalogue.ts";
import type { Command } from "./define.ts";
import { formatLine, type Question } from "./line.ts";

const SURE = 3;
const MOST_OFFERED = 3;

function weightOf({ asked }: Command, heard: Mentions): number {
  const met = asked?.cues.filter(([, ...conditions]) => conditions.every((condition) => holds(condition, heard))) ?? [];
  return Math.max(0, ...met.map(([weight]) => weight));
}

function questionFor(command: Command, heard: Mentions, game: Game | undefined): Question {
  const given: Record<string, Scalar> = {};
  for (const [name, { spec }] of Object.entries(command.options)) {
    const value = (command.asked?.hears?.[name] ?? spec.listener)?.(heard);
    if (value !== undefined) given[name] = value;
  }
  return { command, given: game && command.mechanic ? { ...given, game: game.id } : given };
}

/** A wrong confident answer is worse than none, so a weak cue or a tie is refused, with the likely commands. */
export function understand(text: string, commands: readonly Command[], usual: Game, typed: Game | undefined): Question {
  const messages = messagesOf(commands);
  const heard = scan(text, usual, messages);
  if (!heard) throw new Refusal("That is a game that Pythia does not cover; the wiki may have it.", { search: text });
  if (typed && heard.game && heard.game !== typed)
    throw new Refusal(`The question names ${heard.game.title}, but game is ${typed.title}. Give only one.`);
  const ranked = commands
    .map((command) => ({ command, weight: weightOf(command, heard) }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight);
  const [best, second] = ranked;
  if (!best)
    throw new Refusal("Pythia does not cover that. /help lists what it does, and the wiki may have the rest.", {
      search: text,
    });
  const game = heard.game ?? typed;
  if (best.weight < SURE || best.weight === second?.weight) {
    const followUps = ranked
      .slice(0, MOST_OFFERED)
      .map(({ command }) => formatLine(command.name, questionFor(command, heard, game).given));
    throw new Refusal(`Pythia is not sure what you mean. ${followUps.length > 1 ? "One of these" : "This"} may help:`, {
      followUps,
      search: text,
    });
  }
  // Another game will answer for one that lacks the mechanic, so its names are the ones to listen for.
  const { mechanic } = best.command;
  const standIn = mechanic && mechanic !== "any" && !game && !mechanic.has(usual) ? mechanic.games[0] : undefined;
  return questionFor(best.command, (standIn && scan(text, standIn, messages)) ?? heard, game);
}
