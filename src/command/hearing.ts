// What each command makes of one question.

import type { Fit } from "../ask/likeness.ts";
import { holds } from "../ask/listen.ts";
import type { Mentions } from "../ask/mentions.ts";
import { wordsIn } from "../ask/terms.ts";
import { lazy, oncePer } from "../lists.ts";
import type { Scalar } from "../reply/card.ts";
import type { Command } from "./define.ts";
import type { Question } from "./line.ts";

const ENOUGH_OPTIONS = 3;

const listenersOf = oncePer(({ options, asked }: Command) =>
  Object.entries(options).flatMap(([name, { spec }]) => {
    const listener = asked?.hears?.[name] ?? spec.listener;
    return listener ? { name, listener } : [];
  }),
);

export class Hearing {
  private readonly listened = new Map<Command, Question["given"]>();

  constructor(private readonly heard: Mentions) {}

  /** Whether the question has all that the command needs. */
  allows({ asked }: Command): boolean {
    const needs = asked?.needs;
    if (!needs) return false;
    for (const need of needs) if (!holds(need, this.heard)) return false;
    return true;
  }

  options(command: Command): Question["given"] {
    const known = this.listened.get(command);
    if (known) return known;
    const given: Record<string, Scalar> = {};
    for (const { name, listener } of listenersOf(command)) {
      const value = listener(this.heard);
      if (value !== undefined) given[name] = value;
    }
    this.listened.set(command, given);
    return given;
  }

  fit(command: Command): Fit {
    const { says, verdict } = command.asked ?? {};
    const said = says && lazy(() => wordsIn(says(this.heard)));
    const gated = verdict !== undefined || command.random !== undefined;
    const stated = gated ? Object.keys(this.options(command)).length : 0;
    return {
      gated: Number(gated),
      heard: Math.min(stated, ENOUGH_OPTIONS) / ENOUGH_OPTIONS,
      says: said && ((term) => said().includes(term)),
    };
  }
}
