#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { loadEnvironment, readConfig } from "./app/config.ts";
import { Pythia } from "./app/pythia.ts";
import { answerLines, answerOnce } from "./console/batch.ts";
import { Refusal } from "./refusal.ts";
import { ROOT } from "./root.ts";
import { DEFAULT_DATABASE, IN_MEMORY } from "./store/location.ts";
import { Store } from "./store/store.ts";

const USAGE = `Pythia answers NetHack mechanics questions with exact odds.

  pythia                           the Discord bot if DISCORD_TOKEN is set, else the console
  pythia serve                     the Discord bot
  pythia console                   a prompt; it reads piped lines too
  pythia /sacrifice difficulty:12  one answer; exits 0 if answered, 1 if refused
  pythia --json [command]          one JSON answer for each line of input, or for the command
  pythia --help, --version

"pythia /help" lists the commands. Settings come from the environment or .env; see .env.example.`;

const HOW_TO_CONNECT = "No DISCORD_TOKEN, so this is the console. To connect to Discord, put a bot token in .env.";

async function main(args: readonly string[]): Promise<void> {
  const words = args.filter((arg) => arg !== "--json");
  const json = words.length < args.length;
  const [first] = words;
  if (first === "--help" || first === "-h") return console.log(USAGE);
  if (first === "--version" || first === "-v") {
    return console.log(JSON.parse(readFileSync(new URL("package.json", ROOT), "utf8")).version);
  }
  if (first?.startsWith("-")) throw new Refusal(`There is no flag ${first}; pythia --help lists them.`);

  const config = readConfig(await loadEnvironment());
  const mode = json ? undefined : (first ?? (config.token ? "serve" : "console"));
  if (mode === "serve") return (await import("./discord/serve.ts")).serve(config);
  const { defaultGame, databaseUrl } = config;
  const store = new Store(
    databaseUrl ?? (json ? IN_MEMORY : DEFAULT_DATABASE),
    Boolean(databaseUrl) || json || mode === "console",
  );
  const pythia = new Pythia({ defaultGame, store });
  if (mode === "console") {
    if (!first) console.log(HOW_TO_CONNECT);
    return (await import("./console/prompt.ts")).runConsole(pythia);
  }
  if (!first) return answerLines(pythia);
  const answered = await answerOnce(pythia, words.join(" "), json);
  process.exitCode = answered || json ? 0 : 1;
}

// A reader that stops early, such as `head`, is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof Refusal ? error.message : error);
  process.exit(1);
});
