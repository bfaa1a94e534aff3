// The command line: flags, and which way to run.
import { commandsFor } from "../commands/needed.ts";
import { Answerer } from "./app/answerer.ts";
import { loadEnvironment, readConfig } from "./app/config.ts";
import { answerLines, answerOnce } from "./console/batch.ts";
import { Refusal } from "./refusal.ts";
import { DEFAULT_DATABASE, IN_MEMORY } from "./store/location.ts";
import { Store } from "./store/store.ts";

const USAGE = `Pythia answers NetHack mechanics questions with exact odds.

  pythia                           serve if a front end is set up, else the console
  pythia serve                     every front end that is set up: Discord, IRC, Twitch and /line
  pythia twitch-login              log the bot's Twitch account in, and save its token
  pythia console                   a prompt; it reads piped lines too
  pythia /sacrifice difficulty:12  one answer; exits 0 if answered, 1 if refused
  pythia --json [command]          one JSON answer for each line of input, or for the command
  pythia --help, --version

"pythia /help" lists the commands. Settings come from the environment or .env; see .env.example.`;

const HOW_TO_CONNECT = "No DISCORD_TOKEN, so this is the console. To connect to Discord, put a bot token in .env.";

export async function run(args: readonly string[], version: string): Promise<void> {
  const words = args.filter((arg) => arg !== "--json");
  const json = words.length < args.length;
  const [first] = words;
  if (first === "--help" || first === "-h") return console.log(USAGE);
  if (first === "--version" || first === "-v") return console.log(version);
  if (first?.startsWith("-")) throw new Refusal(`There is no flag ${first}; pythia --help lists them.`);

  const config = readConfig(await loadEnvironment());
  const mode = json ? undefined : (first ?? (config.frontEnds.length ? "serve" : "console"));
  if (mode === "serve") return (await import("./serve.ts")).serve(config);
  if (mode === "twitch-login") return (await import("./twitch/login.ts")).logIn(config);
  const { defaultGame, databaseUrl } = config;
  const store = new Store(
    databaseUrl ?? (json ? IN_MEMORY : DEFAULT_DATABASE),
    Boolean(databaseUrl) || json || mode === "console",
  );
  store.onTrouble = (cause) => cause && console.error(`The database is failing: ${cause}`);
  const line = words.join(" ");
  const pythia = new Answerer(await commandsFor(line), { defaultGame, store });
  if (mode === "console") {
    if (!first) console.log(HOW_TO_CONNECT);
    return (await import("./console/prompt.ts")).runConsole(pythia);
  }
  if (!first) return answerLines(pythia);
  const answered = await answerOnce(pythia, line, json);
  process.exitCode = answered || json ? 0 : 1;
}

export function fail(error: unknown): never {
  console.error(error instanceof Refusal ? error.message : error);
  process.exit(1);
}
