import { load } from "./load.ts";

let library: ReturnType<ReturnType<typeof load>["parts"]["library"]> | undefined;

/** With no `await` at the top, `require` can load this too. */
export async function answer(commandLine: string): Promise<unknown> {
  library ??= load("once").parts.library();
  return (await library).answer(commandLine);
}
