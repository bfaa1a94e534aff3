// Runs in a worker thread. Only plain data crosses between threads.

import { COMMANDS } from "../../commands/index.ts";
import { findGame } from "../games/find.ts";
import type { Reply, Scalar, Verb } from "../reply/card.ts";
import type { Saved } from "../store/backend.ts";
import { perform } from "./perform.ts";

export interface Job {
  readonly name: string;
  readonly given: Readonly<Record<string, Scalar>>;
  readonly verb: Verb;
  readonly game: string;
  readonly hero?: Saved;
  readonly private?: boolean;
}

export default async function work({ name, given, verb, game, ...rest }: Job): Promise<Reply> {
  const command = COMMANDS.find((known) => known.name === name);
  if (!command) throw new RangeError("a job names no command");
  const reply = await perform({ command, given }, verb, { ...rest, commands: COMMANDS, game: findGame(game).value });
  return { ...reply, figures: undefined, mechanic: undefined, chart: undefined };
}
