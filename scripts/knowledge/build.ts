// Writes each game's knowledge to dist/knowledge. A fault in an entry stops the build.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { piecesOf, scanNames } from "../../src/ask/mentions.ts";
import { wordsIn } from "../../src/ask/terms.ts";
import { compiledFile } from "../../src/knowledge/knowledge.ts";
import { groupBy, unique } from "../../src/lists.ts";
import { compile } from "./compile.ts";

const termsOf = (text, game) =>
  piecesOf(scanNames(text, game))
    .flatMap(({ terms }) => terms)
    .join(" ");

function withTerms({ asks, ...topic }, game) {
  const { title, aliases, lead, facts } = topic;
  const body = unique(wordsIn([lead, ...facts].join(" "))).join(" ");
  return {
    ...topic,
    terms: { asks: [title, ...aliases, ...asks].map((text) => termsOf(text, game)).filter(Boolean), body },
  };
}

const { compiled, faults } = compile();
if (faults.length) {
  console.error(faults.join("\n"));
  process.exit(1);
}
rmSync("dist/knowledge", { recursive: true, force: true });
mkdirSync("dist/knowledge");
for (const [file, entries] of groupBy(compiled, ({ game, kind }) => compiledFile(game.id, kind).href))
  writeFileSync(
    new URL(file),
    JSON.stringify(entries.map(({ kind, entry, game }) => (kind === "topics" ? withTerms(entry, game) : entry))),
  );
