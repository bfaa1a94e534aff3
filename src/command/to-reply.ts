// Adds to a card what every reply has: the command as understood, its sources and assumptions, and its buttons.

import { present } from "../lists.ts";
import type { Mechanic } from "../mechanics/shared/by-game.ts";
import type { Action, Card, Reply } from "../reply/card.ts";
import { type Command, STEERING } from "./define.ts";
import { formatLine, formatOption, formatOptions } from "./line.ts";
import type { ReadQuestion } from "./read.ts";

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

interface Account {
  /** The options of the question, and those with all that bore on the answer, each with a space before it. */
  readonly asked: string;
  readonly used: string;
  /** In words: the saved values that mattered, and the values that nobody gave but that did. */
  readonly hero: string[];
  readonly assumed: string[];
}

function accountOf({ entries, mechanic }: Command, { inputs }: Card, { shown, filled, game }: ReadQuestion): Account {
  let [asked, used, unsaid] = ["", "", ""];
  const [hero, assumed]: [string[], string[]] = [[], []];
  for (const { name, option } of entries) {
    const { phrase, fallback } = option.spec;
    const stated = shown[name];
    const value = stated ?? (inputs ? inputs[name] : fallback);
    if (value === undefined) continue;
    const text = formatOption(name, name === "game" ? game.id : value);
    if (stated === undefined) {
      unsaid += text;
      assumed.push(phrase?.(value) ?? `${name} ${value}`);
      continue;
    }
    if (!STEERING.includes(name)) asked += text;
    const saved = filled[name];
    if (saved !== undefined && inputs && inputs[name] === undefined && name !== "status") continue;
    used += text;
    if (saved !== undefined) hero.push(phrase?.(saved) ?? `${name} ${saved}`);
  }
  const where = mechanic && shown.game === undefined ? formatOption("game", game.id) : "";
  return { asked: asked + where, used: used + unsaid + where, hero, assumed };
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
    mechanic && mechanic.games.length > 1 && !card.incomparable && { label: "Compare games", verb: "compare", line },
  ]);
}

export function toReply(command: Command, card: Card, read: ReadQuestion, privately: boolean): Reply {
  const { game, shown, values, notes, guessed } = read;
  const { offer, roll } = card;
  const mechanic = mechanicOf(command, card);
  const { asked, used, hero, assumed } = accountOf(command, card, read);
  const entry = mechanic?.entry(game);
  const line = `/${command.name}${asked}`;
  // Cards come in hundreds of shapes. With every field in one order, all that reads or copies a reply is much faster.
  return {
    title: card.title,
    tone: card.tone,
    preface: card.preface,
    warnings: card.warnings,
    lead: card.lead,
    summary: card.summary,
    further: card.further,
    assuming: card.assuming,
    transcript: card.transcript,
    rows: card.rows,
    lines: card.lines,
    sections: card.sections,
    offer: card.offer,
    source: card.source,
    wiki: card.wiki,
    mechanic: card.mechanic,
    inputs: card.inputs,
    gist: card.gist,
    fields: card.fields,
    facts: card.facts,
    subject: card.subject,
    followUps: card.followUps,
    figures: card.figures,
    chart: card.chart,
    roll: card.roll,
    unplayable: card.unplayable,
    incomparable: card.incomparable,
    error: undefined,
    pointer: undefined,
    spoiler: undefined,
    againAs: undefined,
    understood: undefined,
    search: undefined,
    picture: undefined,
    caveats: notes,
    notes: present([entry?.caveat, ...(card.notes ?? [])]),
    command: `/${command.name}${used}`,
    game: command.mechanic && game.id,
    guessed,
    private: command.alwaysPrivate ?? Boolean(values.private ?? privately),
    footer: {
      game: entry && `${game.title}${read.herosGame ? " (your hero's)" : ""}`,
      source: entry && (card.source ?? SOURCES[entry.mark]),
      hero: present(hero).join(", ") || undefined,
      assumed: present(assumed).join(", ") || undefined,
      seed: roll && ("seed" in shown ? `Seed chosen by the asker: ${roll.seed}` : drawnSeed(roll.seed)),
    },
    // Asking again must not save again.
    room: command.personal ? "all" : card.room,
    again: roll ? line + formatOptions({ seed: roll.seed }) : line,
    menu: offer && {
      ...offer,
      line: formatLine(command.name, {
        ...shown,
        ...(command.mechanic && { game: game.id }),
        [offer.option]: undefined,
        roll: undefined,
        seed: undefined,
        private: offer.private ?? shown.private,
      }),
    },
    actions: actionsOf(command, card, line),
  } satisfies Record<keyof Reply, unknown>;
}
