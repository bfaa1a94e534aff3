// Writes each game's knowledge to dist/knowledge. A fault in an entry stops the build.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { compiledFile } from "../../src/knowledge/knowledge.ts";
import { groupBy } from "../../src/lists.ts";
import { compile } from "./compile.ts";

const { compiled, faults } = compile();
if (faults.length) {
  console.error(faults.join("\n"));
  process.exit(1);
}
rmSync("dist/knowledge", { recursive: true, force: true });
mkdirSync("dist/knowledge");
for (const [file, entries] of groupBy(compiled, ({ game, kind }) => compiledFile(game.id, kind).href))
  writeFileSync(new URL(file), JSON.stringify(entries.map(({ entry }) => entry)));
