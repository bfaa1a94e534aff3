// Bundles the source into dist/: one script with nearly everything, and the small modules that start it.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
// These libraries are many small files. The rest load from node_modules, on first use.
const BUNDLED = ["zod", "lru-cache", "fastest-levenshtein", "stemmer"];
const common = {
  bundle: true,
  platform: "node",
  target: "node20.19",
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
};

mkdirSync("dist", { recursive: true });
// V8 checks only the length of the source that bytecode was made from.
for (const name of readdirSync("dist")) if (/\.(js|bytecode)$/.test(name)) rmSync(`dist/${name}`);

await build({
  ...common,
  entryPoints: [
    ...["main", "index", "worker", "warm"].map((name) => `src/launch/${name}.ts`),
    "src/store/sqlite-worker.ts",
  ],
  entryNames: "[name]",
  outdir: "dist",
  format: "esm",
});

// A script, unlike a module, can be loaded from bytecode on Node 20.
const { outputFiles } = await build({
  ...common,
  entryPoints: ["src/bundle.ts"],
  format: "cjs",
  write: false,
  supported: { "dynamic-import": false },
  define: { "import.meta.url": "bundleUrl" },
  banner: { js: '"use strict"; const bundleUrl = require("node:url").pathToFileURL(__filename).href;' },
});
// One character past ASCII would double the text in memory. esbuild leaves them in comments and patterns only.
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
writeFileSync("dist/pythia.cjs", outputFiles[0].text.replace(/[\x80-\uffff]/g, escaped));
