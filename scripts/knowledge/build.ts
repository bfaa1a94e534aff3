// Writes each game's knowledge to dist/knowledge, with the indexes that search it. A fault in an entry stops the build.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { GAMES } from "../../src/games/games.ts";
import { compiledFile, isReadWhole } from "../../src/knowledge/knowledge.ts";
import { compile } from "./compile.ts";
import { messageFiles } from "./messages.ts";
import { nameHashes } from "./names.ts";
import { topicFiles } from "./questions.ts";

const { compiled, faults } = compile();
if (faults.length) {
  console.error(faults.join("\n"));
  process.exit(1);
}

const entriesOf = (game, kind) =>
  compiled.filter((each) => each.game === game && each.kind === kind).map(({ entry }) => entry);

function write(files) {
  for (const [name, content] of Object.entries(files)) writeFileSync(compiledFile(name), JSON.stringify(content));
}

rmSync("dist/knowledge", { recursive: true, force: true });
mkdirSync("dist/knowledge");
// The topics' examples are scanned for names, so these come first.
write({ names: nameHashes() });
write(messageFiles((core) => entriesOf(core, "messages")));
for (const game of GAMES) {
  if (isReadWhole(game)) write(topicFiles(game, entriesOf(game, "topics")));
  for (const kind of ["items", "monsters"]) {
    const entries = entriesOf(game, kind);
    if (entries.length) write({ [`${game.id}.${kind}`]: entries });
  }
}
