import type { Game, Mechanic } from "../games/game.ts";
import { gamesWith } from "../games/games.ts";
import { present } from "../lists.ts";
import { freshSeed } from "../odds/seeded.ts";
import { Refusal } from "../refusal.ts";
import type { Action, Card, Reply, Scalar, Verb } from "../reply/card.ts";
import { type Command, STEERING } from "./define.ts";
import { formatLine, formatOptions, type Question } from "./line.ts";
import { type Reading, readQuestion } from "./read.ts";

/** What surrounds a question. */
export interface Setting {
  readonly commands: readonly Command[];
  readonly game: Game;
  /** Does slow work in another thread. Without it, all work is done in place. */
  readonly offload?: (question: Question, verb: Verb) => Promise<Reply>;
}

/** The mechanic that an answer drew on, if its games differ. */
export const mechanicOf = ({ mechanic }: Command, card: Card): Mechanic | undefined =>
  mechanic === "any" ? card.mechanic : mechanic;

const SOURCES = { checked: "checked against the game", read: "read from the source", absent: "", unsupported: "" };

/** The values that nobody gave but that bore on the answer. */
function assumptions(command: Command, card: Card, { shown }: Reading): Record<string, Scalar> {
  const assumed: Record<string, Scalar> = {};
  for (const [name, { spec }] of Object.entries(command.options)) {
    const value = card.inputs ? card.inputs[name] : spec.fallback;
    if (value !== undefined && !(name in shown)) assumed[name] = value;
  }
  return assumed;
}

function footerOf(command: Command, card: Card, { game, shown }: Reading, assumed: Record<string, Scalar>): string[] {
  const { options } = command;
  const mechanic = mechanicOf(command, card);
  const phrases = present(
    Object.entries(assumed).map(([name, value]) => options[name]?.spec.phrase?.(value) ?? `${name} ${value}`),
  );
  return present([
    mechanic && `${game.title}, ${SOURCES[game.support[mechanic]]}.`,
    phrases.length && `Assumed: ${phrases.join(", ")}.`,
    card.roll && ("seed" in shown ? `Seed chosen by the asker: ${card.roll.seed}` : `Seed ${card.roll.seed}`),
  ]);
}

function actionsOf(command: Command, card: Card, line: string): Action[] {
  const mechanic = mechanicOf(command, card);
  const comparable = mechanic && gamesWith(mechanic).length > 1;
  return present<Action>([
    command.random && card.figures && { label: card.roll ? "Roll again" : "Roll it", verb: "roll", line },
    ...(card.leads ?? []).map((lead): Action => ({ ...lead, verb: "ask" })),
    // With the seed, so that the chart marks this very roll.
    card.chart && {
      label: "Chart",
      verb: "chart",
      line: card.roll ? line + formatOptions({ seed: card.roll.seed }) : line,
    },
    comparable && { label: "Compare games", verb: "compare", line },
  ]);
}

function dress(command: Command, card: Card, reading: Reading): Reply {
  const { name } = command;
  const { offer } = card;
  const mechanic = mechanicOf(command, card);
  const { game, shown, values } = reading;
  const assumed = assumptions(command, card, reading);
  const where = command.mechanic && { game: game.id };
  const asked = Object.fromEntries(Object.entries(shown).filter(([option]) => !STEERING.includes(option)));
  const caveat = mechanic && game.caveats[mechanic];
  return {
    ...card,
    notes: present([...reading.notes, caveat, ...(card.notes ?? [])]),
    command: formatLine(name, { ...shown, ...assumed, ...where }),
    game: where?.game,
    guessed: reading.notes.length > 0,
    private: Boolean(command.alwaysPrivate || values.private),
    footer: footerOf(command, card, reading, assumed),
    menu: offer && {
      ...offer,
      line: formatLine(name, {
        ...asked,
        ...where,
        [offer.option]: undefined,
        private: offer.private ?? shown.private,
      }),
    },
    actions: actionsOf(command, card, formatLine(name, { ...asked, ...where })),
  };
}

export function refusalReply(refusal: Refusal, question?: Question): Reply {
  const { message, options, choices } = refusal;
  const [option] = options;
  const line = question && option && formatLine(question.command.name, { ...question.given, [option]: undefined });
  return {
    title: question ? `Cannot answer /${question.command.name}` : "Cannot answer",
    lead: message,
    error: message,
    private: true,
    footer: [],
    actions: [],
    menu: line && option && choices.length ? { prompt: `Choose the ${option}`, line, option, choices } : undefined,
  };
}

/** Answers a question, or says why not. Only a fault in Pythia itself is thrown. */
export async function execute(question: Question, setting: Setting): Promise<Reply> {
  const { command } = question;
  try {
    const reading = readQuestion(question, setting.game);
    const { game, shown } = reading;
    const values = reading.values as Parameters<Command["run"]>[0];
    const rolls = command.random === "always" || values.roll === true;
    const seed = "seed" in shown ? String(shown.seed) : rolls ? freshSeed() : undefined;
    if (setting.offload && command.slow?.(values, seed !== undefined)) return await setting.offload(question, "ask");
    const context = { game, seed, given: new Set(Object.keys(shown)), commands: setting.commands };
    return dress(command, await command.run(values, context), reading);
  } catch (error) {
    if (error instanceof Refusal) return refusalReply(error, question);
    throw error;
  }
}
