#!/usr/bin/env node
// The rest of Pythia is loaded only after the check of Node's version, as an old Node cannot even read it.
import { createRequire } from "node:module";
import { load, tuneForBot } from "./load.ts";

const { version, engines } = createRequire(import.meta.url)("../package.json");

const rank = (release: string): number => {
  const [major = 0, minor = 0] = release.split(".").map(Number);
  return major * 1000 + minor;
};

// npm only warns of an old Node.
const [least, actual] = [engines.node.replace(">=", ""), process.versions.node];
if (rank(actual) < rank(least)) {
  console.error(`Pythia needs Node ${least} or newer, but ${process.execPath} is ${actual}.`);
  process.exit(1);
}

// A reader that stops early, such as `head`, is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));

const args = process.argv.slice(2);
const mayServe = (args[0] ?? "serve") === "serve";
if (mayServe) tuneForBot();
load(mayServe ? "bot" : "once")
  .parts.cli()
  .then(({ run, fail }) => run(args, version).catch(fail));
