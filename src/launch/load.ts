// Loads the bundle with the bytecode that the build left beside it, which saves most of the time to a first answer.
import { createRequire } from "node:module";
import type { Script } from "node:vm";
import type * as bundle from "../bundle.ts";

const require = createRequire(import.meta.url);
// Importing these as modules would load all that they export, streams included.
const { readFileSync, existsSync } = require("node:fs") as typeof import("node:fs");
const vm = require("node:vm") as typeof import("node:vm");

const filename = require.resolve("./pythia.cjs");

/** Any other Node, such as that of someone who installs a packed copy, finds none and compiles as usual. */
export const BYTECODE = `${filename}.${process.versions.v8}.${process.platform}-${process.arch}.bytecode`;

export function load(): { parts: typeof bundle; script: Script } {
  const source = `(function (module, require, __filename) {${readFileSync(filename, "latin1")}\n})`;
  const script = new vm.Script(source, {
    filename,
    cachedData: existsSync(BYTECODE) ? readFileSync(BYTECODE) : undefined,
  });
  const module = { exports: {} };
  script.runInThisContext()(module, require, filename);
  return { parts: module.exports as typeof bundle, script };
}
