// Runs a TypeScript script on Node 20, by bundling it beside the built bot for as long as it runs.
import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { build } from "esbuild";

const [script, ...args] = process.argv.slice(2);
const outfile = `dist/script-${process.pid}.mjs`;
await build({ entryPoints: [script], outfile, bundle: true, packages: "external", platform: "node", format: "esm" });
process.exitCode = spawnSync(process.execPath, [outfile, ...args], { stdio: "inherit" }).status ?? 1;
rmSync(outfile);
