import type { Command } from "../src/command/define.ts";

/** These answer through other commands. */
const NEED_OTHERS = ["ask", "help", "recharge"];

const isCommand = (value: unknown): value is Command => typeof (value as Partial<Command>)?.run === "function";

/** Only the commands that one line needs: setting up all takes longer than an answer. The reply may lack buttons. */
export async function commandsFor(line: string): Promise<readonly Command[]> {
  const family = /^\/?([a-z-]+)(?: |$)/.exec(line)?.[1];
  if (family && !NEED_OTHERS.includes(family)) {
    try {
      const exported: object = await import(`../commands/${family}/command.ts`);
      return [...new Set(Object.values(exported).flat().filter(isCommand))];
    } catch {
      // No folder has that name, and the whole list will say which is nearest.
    }
  }
  return (await import("./index.ts")).COMMANDS;
}
