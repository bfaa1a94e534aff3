#!/usr/bin/env node
// The rest of Pythia is imported only after the check of Node's version, as an old Node cannot even load it.
import { readFileSync } from "node:fs";
import { Refusal } from "./refusal.ts";
import { ROOT } from "./root.ts";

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

/** npm only warns of an old Node. */
function requireNode(range: string): void {
  const [least, actual] = [range.replace(">=", ""), process.versions.node];
  const rank = (version: string): number => {
    const [major = 0, minor = 0] = version.split(".").map(Number);
    return major * 1000 + minor;
  };
  if (rank(actual) < rank(least))
    throw new Refusal(`Pythia needs Node ${least} or newer, but ${process.execPath} is ${actual}.`);
}

async function main(args: readonly string[]): Promise<void> {
  const { version, engines } = JSON.parse(readFileSync(new URL("package.json", ROOT), "utf8"));
  requireNode(engines.node);
  const words = args.filter((arg) => arg !== "--json");
  const json = words.length < args.length;
  const [first] = words;
  if (first === "--help" || first === "-h") return console.log(USAGE);
  if (first === "--version" || first === "-v") return console.log(version);
  if (first?.startsWith("-")) throw new Refusal(`There is no flag ${first}; pythia --help lists them.`);

  const [{ loadEnvironment, readConfig }, { Pythia }, { answerLines, answerOnce }, location, { Store }] =
    await Promise.all([
      import("./app/config.ts"),
      import("./app/pythia.ts"),
      import("./console/batch.ts"),
      import("./store/location.ts"),
      import("./store/store.ts"),
    ]);
  const config = readConfig(await loadEnvironment());
  const mode = json ? undefined : (first ?? (config.frontEnds.length ? "serve" : "console"));
  if (mode === "serve") return (await import("./serve.ts")).serve(config);
  if (mode === "twitch-login") return (await import("./twitch/login.ts")).logIn(config);
  const { defaultGame, databaseUrl } = config;
  const store = new Store(
    databaseUrl ?? (json ? location.IN_MEMORY : location.DEFAULT_DATABASE),
    Boolean(databaseUrl) || json || mode === "console",
  );
  store.onTrouble = (cause) => cause && console.error(`The database is failing: ${cause}`);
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
