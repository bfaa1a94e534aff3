// Loads the bundle with the bytecode that the build left beside it, which saves most of the time to a first answer.
import { createRequire } from "node:module";
import type { Script } from "node:vm";
import type * as bundle from "../bundle.ts";

const require = createRequire(import.meta.url);
// Importing these as modules would load all that they export, streams included.
const { readFileSync, existsSync } = require("node:fs") as typeof import("node:fs");
const vm = require("node:vm") as typeof import("node:vm");

const filename = require.resolve("./pythia.cjs");

/** A bot has the bytecode of nearly everything. For one answer, reading that would take longer than it saves. */
export type Use = "once" | "bot";

/** Any other Node, such as that of someone who installs a packed copy, finds none and compiles as usual. */
export const bytecodeFor = (use: Use): string =>
  `${filename}.${use}.${process.versions.v8}.${process.platform}-${process.arch}.bytecode`;

/** Bytecode is good only under the flags with which it was made, so they are set before it is. */
export function tuneForBot(): void {
  const { setFlagsFromString } = require("node:v8") as typeof import("node:v8");
  // Left alone, V8 lets garbage reach four times the live heap before it collects, and memory swings by 100 MB.
  setFlagsFromString("--heap-growing-percent=50");
  // Each question runs different code, so optimizing at the usual pace costs more CPU than it saves.
  // Only Node 20 has this flag, and a later one would print an error.
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=1000000");
}

export function load(use: Use): { parts: typeof bundle; script: Script } {
  const source = `(function (module, require, __filename) {${readFileSync(filename, "latin1")}\n})`;
  const bytecode = bytecodeFor(use);
  const script = new vm.Script(source, {
    filename,
    cachedData: existsSync(bytecode) ? readFileSync(bytecode) : undefined,
  });
  const module = { exports: {} };
  script.runInThisContext()(module, require, filename);
  return { parts: module.exports as typeof bundle, script };
}
