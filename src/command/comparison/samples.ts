// One question's replies, game by game, and how to name the games that agree.
import type { Game } from "../../games/games.ts";
import { groupBy } from "../../lists.ts";
import type { Field, Reply, Section } from "../../reply/card.ts";

export interface Sample {
  readonly game: Game;
  readonly reply: Reply;
}

/** A line of the first reply, and what stands for it where it has no room. */
export interface Entry extends Field {
  readonly name: string;
}

export interface Comparison {
  readonly lead: string;
  readonly assuming?: string;
  readonly entries: readonly Entry[];
  /** How many of them may come in the first reply, if not all that fit. */
  readonly most?: number;
  /** For Details, given how many entries were shown. */
  readonly sections: (shown: number) => Section[];
}

/** Characters for all of Details, which shares a message's 6,000 with the first reply. */
export const ROOM = 3800;
const MOST_NAMED = 4;

export const titles = (samples: readonly Sample[]): string =>
  samples.map(({ game }) => game.title.replace(/^NetHack /, "")).join(", ");

/** The group of the first sample, which is the asker's, and then the others from the largest down. */
export function agreeing(samples: readonly Sample[], textOf: (sample: Sample) => string): [string, Sample[]][] {
  const groups = [...groupBy(samples, textOf)];
  return [...groups.slice(0, 1), ...groups.slice(1).sort((a, b) => b[1].length - a[1].length)];
}

/** Only the one largest group goes unnamed, so a game that is named nowhere is in it. */
export function nameOf(group: readonly Sample[], groups: readonly (readonly [string, readonly Sample[]])[]): string {
  const isLargest = groups.every(([, other]) => other === group || other.length < group.length);
  return isLargest && group.length > MOST_NAMED
    ? `${titles(group.slice(0, 1))} and ${group.length - 1} more`
    : titles(group);
}
