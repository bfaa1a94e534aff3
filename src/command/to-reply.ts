// Adds to a card what every reply has: the command as understood, its sources and assumptions, and its buttons.

import { present } from "../lists.ts";
import type { Mechanic } from "../mechanics/shared/by-game.ts";
import type { Action, Card, Reply, Scalar } from "../reply/card.ts";
import { type Command, STEERING } from "./define.ts";
import { formatLine, formatOptions } from "./line.ts";
import type { ReadQuestion } from "./read.ts";

type Given = Readonly<Record<string, Scalar>>;

const SOURCES = {
  checked: "checked against the game",
  measured: "measured in the game",
  read: "read from the source",
};

/** How the footer gives a seed that the asker did not choose. */
export const drawnSeed = (seed: string): string => `Seed ${seed}`;

/** The mechanic that an answer drew on, if its games differ. */
export const mechanicOf = ({ mechanic }: Command, card: Card): Mechanic | undefined =>
  mechanic === "any" ? card.mechanic : mechanic;

function picked(given: Given, keep: (name: string) => boolean): Given {
  const kept: Record<string, Scalar> = {};
  for (const name in given) if (keep(name)) kept[name] = given[name] as Scalar;
  return kept;
}

/** The values that nobody gave but that bore on the answer. */
function assumptions({ options }: Command, card: Card, shown: Given): Given {
  const assumed: Record<string, Scalar> = {};
  for (const name in options) {
    const value = name in shown ? undefined : card.inputs ? card.inputs[name] : options[name]?.spec.fallback;
    if (value !== undefined) assumed[name] = value;
  }
  return assumed;
}

function phrasesOf({ options }: Command, values: Given): string | undefined {
  const phrases = present(
    Object.entries(values).map(([name, value]) => options[name]?.spec.phrase?.(value) ?? `${name} ${value}`),
  );
  return phrases.join(", ") || undefined;
}

function actionsOf(command: Command, card: Card, line: string): Action[] {
  const mechanic = mechanicOf(command, card);
  return present<Action>([
    command.random &&
      card.figures &&
      !card.unplayable && { label: card.roll ? "Roll again" : "Roll it", verb: "roll", line },
    ...(card.followUps ?? []).map((lead): Action => ({ ...lead, verb: "ask" })),
    // With the seed, so that the chart marks this very roll.
    card.chart && {
      label: "Chart",
      verb: "chart",
      line: card.roll ? line + formatOptions({ seed: card.roll.seed }) : line,
    },
    mechanic && mechanic.games.length > 1 && { label: "Compare games", verb: "compare", line },
  ]);
}

export function toReply(command: Command, card: Card, read: ReadQuestion, privately: boolean): Reply {
  const { game, shown, values, filled, notes, guessed } = read;
  const { offer, roll, inputs } = card;
  const mechanic = mechanicOf(command, card);
  const where = command.mechanic && { game: game.id };
  const assumed = assumptions(command, card, shown);
  const mattered = (name: string): boolean =>
    !(name in filled) || !inputs || inputs[name] !== undefined || name === "status";
  const asked = { ...picked(shown, (name) => !STEERING.includes(name)), ...where };
  const entry = mechanic?.entry(game);
  const line = formatLine(command.name, asked);
  // Added in place: copying cards of so many shapes is slow, and this one was made for this reply.
  return Object.assign(card, {
    caveats: notes,
    notes: present([entry?.caveat, ...(card.notes ?? [])]),
    command: formatLine(command.name, { ...picked(shown, mattered), ...assumed, ...where }),
    game: where?.game,
    guessed,
    private: command.alwaysPrivate ?? Boolean(values.private ?? privately),
    footer: {
      game: entry && `${game.title}${read.herosGame ? " (your hero's)" : ""}`,
      source: entry && (card.source ?? SOURCES[entry.mark]),
      hero: phrasesOf(command, picked(filled, mattered)),
      assumed: phrasesOf(command, assumed),
      seed: roll && ("seed" in shown ? `Seed chosen by the asker: ${roll.seed}` : drawnSeed(roll.seed)),
    },
    // Asking again must not save again.
    room: command.personal ? "all" : card.room,
    again: roll ? line + formatOptions({ seed: roll.seed }) : line,
    menu: offer && {
      ...offer,
      line: formatLine(command.name, { ...asked, [offer.option]: undefined, private: offer.private ?? shown.private }),
    },
    actions: actionsOf(command, card, line),
  });
}
