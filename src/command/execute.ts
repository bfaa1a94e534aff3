import type { Game } from "../games/game.ts";
import { freshSeed } from "../odds/seeded.ts";
import { Refusal } from "../refusal.ts";
import type { Reply, Verb } from "../reply/card.ts";
import type { Hero, Memory } from "./asker.ts";
import type { Command } from "./define.ts";
import { dress } from "./dress.ts";
import { type Filling, withHero } from "./fill.ts";
import { formatLine, type Question } from "./line.ts";
import { takeParts } from "./parts.ts";
import { chooseGame, type GameChoice, readQuestion } from "./read.ts";

/** What surrounds a question. */
export interface Setting {
  readonly commands: readonly Command[];
  /** The game for a question that names none and has no hero. */
  readonly game: Game;
  readonly hero?: Hero;
  /** Whether replies are private unless the asker says otherwise. */
  readonly private?: boolean;
  /** For the commands that save things. A worker thread has none. */
  readonly memory?: Memory;
  /** Does slow work in another thread. Without it, all work is done in place. */
  readonly offload?: (question: Question, verb: Verb, setting: Setting) => Promise<Reply>;
}

export function refusalReply({ message, options, choices, leads, search }: Refusal, question?: Question): Reply {
  const [option] = options;
  const line = question && option && formatLine(question.command.name, { ...question.given, [option]: undefined });
  return {
    title: question ? `Cannot answer /${question.command.name}` : "Cannot answer",
    lead: message,
    error: message,
    lines: leads.map((code) => ({ code })),
    search,
    private: true,
    footer: [],
    actions: leads.map((lead) => ({ label: lead.replace(/ [\w-]+:.*/, ""), verb: "ask", line: lead })),
    menu: line && option && choices.length ? { prompt: `Choose the ${option}`, line, option, choices } : undefined,
  };
}

/** Runs the command that a question in plain words stood for, and shows it, so that the asker learns it. */
async function redirected({ command, given }: Question, from: Question, setting: Setting): Promise<Reply> {
  const { private: privately } = from.given;
  const reply = await execute(
    { command, given: privately === undefined ? given : { ...given, private: privately } },
    setting,
  );
  const understood = formatLine(command.name, given);
  return { ...reply, understood, command: reply.command ?? understood };
}

async function run(typed: Question, filling: Filling, choice: GameChoice, setting: Setting): Promise<Reply> {
  const { command } = typed;
  const { commands, memory, offload } = setting;
  const reading = readQuestion(filling.question, choice);
  const { game, shown } = reading;
  const values = reading.values as Parameters<Command["run"]>[0];
  const rolls = command.random === "always" || values.roll === true;
  const seed = "seed" in shown ? String(shown.seed) : rolls ? freshSeed() : undefined;
  if (offload && command.slow?.(values, seed !== undefined)) return offload(typed, "ask", setting);
  const notes = [...filling.notes];
  const context = { game, seed, given: new Set(Object.keys(shown)), shown, commands, memory };
  const result = await command.run(values, { ...context, caveat: (text) => notes.push(text) });
  return "redirect" in result
    ? redirected(result.redirect, typed, setting)
    : dress(result, reading, { ...filling, notes }, setting.private ?? false);
}

/** Answers a question, or says why not. Only a fault in Pythia itself is thrown. */
export async function execute(question: Question, setting: Setting): Promise<Reply> {
  const { hero = {} } = setting;
  try {
    const choice = chooseGame(question, hero, setting.game);
    const { given, caveats } = takeParts(question.command, question.given, choice.game);
    return await withHero({ ...question, given }, hero, choice.game, (filling) =>
      run(question, { ...filling, notes: [...caveats, ...filling.notes] }, choice, setting),
    );
  } catch (error) {
    if (error instanceof Refusal) return refusalReply(error, question);
    throw error;
  }
}
