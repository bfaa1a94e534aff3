import type { Command } from "../src/command/define.ts";
import { help } from "./help.ts";
import { roll } from "./roll.ts";
import { sacrifice } from "./sacrifice.ts";

/** Every command, in the order in which help lists them. */
export const COMMANDS: readonly Command[] = [sacrifice, roll, help].flat();
