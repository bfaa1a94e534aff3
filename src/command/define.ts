import type { Asked } from "../ask/listen.ts";
import { findGame, gameNames } from "../games/find.ts";
import type { Game } from "../games/games.ts";
import type { Origin } from "../hero/hero.ts";
import type { Mechanic } from "../mechanics/shared/by-game.ts";
import { Refusal } from "../refusal.ts";
import type { Card, Scalar, Subject } from "../reply/card.ts";
import type { Saved } from "../store/backend.ts";
import type { Memory } from "./asker.ts";
import { flag, text } from "./kinds.ts";
import { Option, type Options, type Values } from "./option.ts";
import type { Takes } from "./parts.ts";

/** Gives the bytes of the file that an option names, or refuses. */
export type Open = (name: string) => Promise<Buffer>;

/** What a handler knows besides its options. */
export interface Context<Rules = unknown> {
  readonly game: Game;
  /** The game's entry in the mechanic's table. */
  readonly rules: Rules;
  readonly origin: (option: string) => Origin;
  /** Set when the mechanic is to be played out once. */
  readonly seed?: string;
  /** The typed and saved values, in their canonical form. */
  readonly shown: Readonly<Record<string, Scalar>>;
  /** Tells the player how something that they said was taken. */
  readonly caveat: (text: string) => void;
  readonly commands: readonly Command[];
  readonly memory?: Memory;
  readonly open?: Open;
}

/** For a command that shows or changes what is stored. */
export function memoryOf({ memory }: Context): Memory {
  if (memory && !memory.lost) return memory;
  throw new Refusal("Pythia's database is not answering, so nothing can be shown or saved. Please try again later.");
}

/** Hands a question over to another command. */
export interface Redirect {
  readonly redirect: {
    readonly command: Command;
    readonly given: Readonly<Record<string, Scalar>>;
    /** What the question says of the hero, for this answer only. */
    readonly hero?: Saved;
    readonly caveat?: string;
    readonly focus?: ReadonlyMap<string, number>;
  };
}

/** What the player is doing, by which /help lists the commands. */
export const GROUPS = [
  "Anything",
  "Gods",
  "Trying an item",
  "Magic",
  "In the dungeon",
  "Monsters",
  "Looking up",
  "Dice and setup",
] as const;
export type Group = (typeof GROUPS)[number];

export interface Concern {
  readonly label: string;
  readonly given: Readonly<Record<string, Scalar>>;
}

interface Declaration<Declared extends Options, Rules> {
  /** "sacrifice", or with a subcommand, "pray safe". */
  readonly name: string;
  readonly summary: string;
  /** A subcommand has that of its family. */
  readonly group?: Group;
  /** Adds `game`, and limits the command to the games that have the mechanic. "any" sets no limit. */
  readonly mechanic?: Mechanic<Rules> | "any";
  /** The button by which the card of an item or a monster leads here, if it is one that the command concerns. */
  readonly concerns?: (subject: Subject, game: Game) => Concern | undefined;
  /** Adds `roll` and `seed`; a command that always rolls gets only `seed`. */
  readonly random?: "on request" | "always";
  readonly alwaysPrivate?: boolean;
  /** It is about what is stored, so no saved hero is filled into it. */
  readonly personal?: boolean;
  /** Offered only in servers, to members with Manage Server. */
  readonly forManagers?: boolean;
  /** How /ask recognizes it. */
  readonly asked?: Asked;
  readonly options: Declared;
  /** The option that takes text typed without a name, as in `/roll 2d6`. */
  readonly bare?: keyof Declared & string;
  /** What it makes of the words around a name, as of the +3 in "+3 dagger". The reply names any that are left. */
  readonly takes?: Takes;
  /** Options as typed. Help shows them, the tests run them, and the reference shows the first one's reply. */
  readonly examples: readonly string[];
  /** Whether these values may take long enough to hold up other users. */
  slow?(values: Values<Declared>, rolls: boolean, game: Game, origin: Context["origin"]): boolean;
  run(values: Values<Declared>, context: Context<Rules>): Card | Redirect | Promise<Card>;
}

export interface Command extends Declaration<Options, unknown> {
  /** What the command and its sibling subcommands are about together. */
  readonly familySummary?: string;
  /** The same as `options`, for what every question goes through. */
  readonly entries: readonly { readonly name: string; readonly option: Option<unknown, boolean> }[];
}

export const gameOption = new Option<Game>({
  ...text("The game or version, such as 3.6.7 or evilhack", 100).spec,
  prose: false,
  resolve: (value, { note }) => {
    const found = findGame(String(value));
    note(found.note);
    return found.value;
  },
  show: ({ id }) => id,
  suggest: (typed) => gameNames.suggest(typed),
});

const roll = flag("Play it out once instead of listing the odds");
const seed = text("Repeat a roll: the same seed gives the same result", 40);
const privately = flag("Only you see the reply");

/** Options that steer the reply and are no part of the question. */
export const STEERING: readonly string[] = ["roll", "seed", "private"];

/** With their fields in one order, commands are read several times faster. */
const blankCommand = (): Record<keyof Command, undefined> => ({
  name: undefined,
  summary: undefined,
  group: undefined,
  familySummary: undefined,
  mechanic: undefined,
  concerns: undefined,
  random: undefined,
  alwaysPrivate: undefined,
  personal: undefined,
  forManagers: undefined,
  asked: undefined,
  options: undefined,
  entries: undefined,
  bare: undefined,
  takes: undefined,
  examples: undefined,
  slow: undefined,
  run: undefined,
});

export function defineCommand<const Declared extends Options, Rules = unknown>(
  declaration: Declaration<Declared, Rules>,
): Command {
  const { mechanic, random } = declaration;
  const options: Options = {
    ...declaration.options,
    ...(mechanic && { game: gameOption }),
    ...(random === "on request" && { roll }),
    ...(random && { seed }),
    private: privately,
  };
  const entries = Object.entries(options).map(([name, option]) => ({ name, option }));
  return Object.assign(blankCommand(), declaration, { options, entries }) as unknown as Command;
}

/** A command with subcommands. */
export const defineFamily = (
  { group, summary }: { readonly group: Group; readonly summary: string },
  members: readonly Command[],
): Command[] => members.map((member) => Object.assign(blankCommand(), member, { group, familySummary: summary }));
