// The last step of a build: runs the bundle, and saves the bytecode of what ran.
import { writeFileSync } from "node:fs";
import { bytecodeFor, load, tuneForBot } from "./load.ts";

for (const use of ["once", "bot"] as const) {
  if (use === "bot") tuneForBot();
  const { parts, script } = load(use);
  await (await parts.rehearsal())[use]();
  writeFileSync(bytecodeFor(use), script.createCachedData());
}
