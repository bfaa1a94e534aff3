// `npm run check-source -- 3.6.7 path/to/NetHack [part of a file's name]` confirms each citation and each message.
import { existsSync } from "node:fs";
import { gameById } from "../../src/games/games.ts";
import { GameSource } from "./c-source.ts";
import { compile } from "./compile.ts";

const [id, folder = "", only = ""] = process.argv.slice(2);
if (!gameById(id) || !existsSync(`${folder}/src`)) {
  console.error("Give a game's id, then the folder that holds its src, include and dat.");
  process.exit(2);
}
const source = new GameSource(folder);
const { compiled, faults } = compile();
const counts = { entries: 0, citations: 0, messages: 0 };
for (const { kind, file, entry } of compiled.filter((each) => each.game.id === id && each.file.includes(only))) {
  const citations = entry.source.split(/; */);
  const texts = kind === "messages" ? entry.text : [];
  const files = citations.flatMap((citation) => source.filesOf(citation));
  for (const citation of citations) if (!source.filesOf(citation).length) faults.push(`${file}: no ${citation}`);
  for (const text of texts)
    if (!source.prints(text, files)) faults.push(`${file}: not printed by ${entry.source}: ${text}`);
  counts.entries += 1;
  counts.citations += citations.length;
  counts.messages += texts.length;
}
for (const fault of new Set(faults)) console.log(fault);
console.log(
  `${id}: ${counts.entries} entries, ${counts.citations} citations, ${counts.messages} messages; ${faults.length} not confirmed`,
);
process.exit(faults.length ? 1 : 0);
