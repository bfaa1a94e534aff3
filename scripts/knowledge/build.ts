// Writes each game's knowledge to dist/knowledge, with the indexes that search it. A fault in an entry stops the build.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { GAMES } from "../../src/games/games.ts";
import { compiledFile, isReadWhole } from "../../src/knowledge/knowledge.ts";
import { compile } from "./compile.ts";
import { messageFiles } from "./messages.ts";
import { topicFiles } from "./questions.ts";

const { compiled, faults } = compile();
if (faults.length) {
  console.error(faults.join("\n"));
  process.exit(1);
}

const entriesOf = (game, kind) =>
  compiled.filter((each) => each.game === game && each.kind === kind).map(({ entry }) => entry);

const files = messageFiles((core) => entriesOf(core, "messages"));
for (const game of GAMES) {
  if (isReadWhole(game)) Object.assign(files, topicFiles(game, entriesOf(game, "topics")));
  for (const kind of ["items", "monsters"]) {
    const entries = entriesOf(game, kind);
    if (entries.length) files[`${game.id}.${kind}`] = entries;
  }
}
rmSync("dist/knowledge", { recursive: true, force: true });
mkdirSync("dist/knowledge");
for (const [name, content] of Object.entries(files)) writeFileSync(compiledFile(name), JSON.stringify(content));
