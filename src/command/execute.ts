import type { Game } from "../games/games.ts";
import { present } from "../lists.ts";
import { Mechanic } from "../mechanics/shared/by-game.ts";
import { freshSeed } from "../odds/seeded.ts";
import { Refusal } from "../refusal.ts";
import type { Reply, Verb } from "../reply/card.ts";
import type { Saved } from "../store/backend.ts";
import type { Memory } from "./asker.ts";
import { withConcerns } from "./concerns.ts";
import type { Command, Open, Redirect } from "./define.ts";
import { isWholePage } from "./info.ts";
import { formatLine, type Question } from "./line.ts";
import { asksForMore, pointerIn } from "./pointer.ts";
import type { ReadQuestion } from "./read.ts";
import { chooseGame, readQuestion } from "./read.ts";
import { toReply } from "./to-reply.ts";

const NO_SUCH_FACT = "Pythia has no fact on just that, so this is the general card.";

/** What surrounds a question. */
export interface Surroundings {
  readonly commands: readonly Command[];
  /** The game for a question that names none and has no hero. */
  readonly game: Game;
  readonly hero?: Saved;
  /** Whether replies are private unless the asker says otherwise. */
  readonly private?: boolean;
  /** For the commands that save things. A worker thread has none. */
  readonly memory?: Memory;
  readonly open?: Open;
  /** Does slow work in another thread. Without it, all work is done in place. */
  readonly offload?: (question: Question, verb: Verb, surroundings: Surroundings) => Promise<Reply>;
}

export function refusalReply({ message, options, choices, followUps, search }: Refusal, question?: Question): Reply {
  const [option] = options;
  const line = question && option && formatLine(question.command.name, { ...question.given, [option]: undefined });
  return {
    title: question ? `Cannot answer /${question.command.name}` : "Cannot answer",
    lead: message,
    error: message,
    lines: followUps.map((code) => ({ code })),
    search,
    private: true,
    room: "all",
    summary: [message, ...followUps].join(" "),
    footer: {},
    actions: followUps.map((lead) => ({
      label: /^\/guide topic:"?([^"]+?)"?( game:.*)?$/.exec(lead)?.[1] ?? lead.replace(/ [\w-]+:.*/, ""),
      verb: "ask",
      line: lead,
    })),
    menu: line && option && choices.length ? { prompt: `Choose the ${option}`, line, option, choices } : undefined,
  };
}

/** Runs the command that a question in plain words stood for, and shows it, so that the asker learns it. */
async function redirected(
  { redirect: { command, given, focus, hero, caveat }, caveats }: Redirect & { caveats: string[] },
  from: Question,
  surroundings: Surroundings,
): Promise<Reply> {
  const { private: privately } = from.given;
  const reply = await execute(
    { command, given: privately === undefined ? given : { ...given, private: privately } },
    // Words may be someone else's, so they never open a file.
    { ...surroundings, open: undefined, ...(hero && { hero: { ...surroundings.hero, ...hero } }) },
  );
  const understood = formatLine(command.name, given);
  const pointer = focus && pointerIn(reply, focus);
  const isAside = focus && !pointer && !reply.error && isWholePage({ command, given }) && asksForMore(reply, focus);
  return {
    ...reply,
    understood,
    pointer,
    preface: isAside ? [...(reply.preface ?? []), NO_SUCH_FACT] : reply.preface,
    caveats: present([...caveats, caveat, ...(reply.caveats ?? [])]),
    command: reply.command ?? understood,
  };
}

async function run(question: Question, read: ReadQuestion, surroundings: Surroundings): Promise<Reply> {
  const { command } = question;
  const { commands, memory, offload, open } = surroundings;
  const { game, shown, origin } = read;
  const values = read.values as Parameters<Command["run"]>[0];
  const rolls = command.random === "always" || values.roll === true;
  const seed = "seed" in shown ? String(shown.seed) : rolls ? freshSeed() : undefined;
  if (offload && command.slow?.(values, seed !== undefined, game, origin))
    return offload(question, "ask", surroundings);
  const caveats = [...read.notes];
  const rules = command.mechanic instanceof Mechanic ? command.mechanic.rulesIn(game) : undefined;
  const caveat = (text: string): unknown => caveats.push(text);
  const result = await command.run(values, { game, rules, seed, origin, shown, caveat, commands, memory, open });
  return "redirect" in result
    ? redirected({ ...result, caveats }, question, surroundings)
    : toReply(
        command,
        withConcerns(result, commands, game),
        { ...read, notes: caveats },
        surroundings.private ?? false,
      );
}

/** A refusal that rests on a saved value says so, as the player did not type it. */
function blamingHero(refusal: Refusal, read: ReadQuestion | undefined): Refusal {
  const option = refusal.options.find((name) => read?.origin(name) === "saved");
  return option ? new Refusal(`${refusal.message} The ${option} is your saved hero's.`, refusal) : refusal;
}

/** Answers a question, or says why not. Only a fault in Pythia itself is thrown. */
export async function execute(question: Question, surroundings: Surroundings): Promise<Reply> {
  const { hero = {}, game } = surroundings;
  let read: ReadQuestion | undefined;
  try {
    read = readQuestion(question, chooseGame(question, hero, game), hero);
    return await run(question, read, surroundings);
  } catch (error) {
    if (error instanceof Refusal) return refusalReply(blamingHero(error, read), question);
    throw error;
  }
}
