// What the build runs, so that its bytecode can be saved. It connects to nothing.
import { commandsFor } from "../commands/needed.ts";
import { Answerer } from "./app/answerer.ts";
import { readConfig } from "./app/config.ts";
import { toAnswer } from "./reply/answer.ts";

/** What most single answers share. */
export async function once(): Promise<void> {
  await import("./cli.ts");
  readConfig({});
  for (const line of ["/monster name:jackal", "/item name:dagger", "/roll 2d6"])
    toAnswer(await new Answerer(await commandsFor(line)).line(line));
}

export async function bot(): Promise<void> {
  await Promise.all([import("./cli.ts"), import("./serve.ts"), import("./discord/front-end.ts")]);
  const { messageOf } = await import("./discord/message.ts");
  const commands = await commandsFor("");
  const pythia = new Answerer(commands);
  for (const { name, examples } of commands)
    for (const options of examples) messageOf(await pythia.line(`/${name} ${options}`));
}
