// Bundles the source into dist/. A one-off answer then opens a handful of files instead of several hundred.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
// These libraries are many small files. The rest load from node_modules, on first use.
const BUNDLED = ["zod", "lru-cache", "fastest-levenshtein", "stemmer", "minisearch"];

await build({
  entryPoints: ["src/main.ts", "src/index.ts", "src/app/worker.ts", "src/store/sqlite-worker.ts"],
  entryNames: "[name]",
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  metafile: true,
}).then(({ metafile }) => {
  const stale = readdirSync("dist").filter((name) => name.endsWith(".js") && !metafile.outputs[`dist/${name}`]);
  for (const name of stale) rmSync(`dist/${name}`);
});
