// `npm run bench` runs every part; `npm run bench -- answers` runs one. docs/performance.md explains the figures.

import { cpus } from "node:os";
import { answers } from "./answers.ts";
import { charts } from "./charts.ts";
import { dice } from "./dice.ts";
import { extremes } from "./extremes.ts";
import { load, memory, start } from "./load.ts";
import { lookups } from "./lookups.ts";
import { questions } from "./questions.ts";
import { shares } from "./shares.ts";
import { slow } from "./slow.ts";

const PARTS = { answers, lookups, questions, slow, extremes, charts, dice, shares, load, memory, start };
const chosen = process.argv.slice(2).filter((word) => word in PARTS);
const commands = process.argv.slice(2).filter((word) => !(word in PARTS));

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}`);
for (const [name, run] of Object.entries(PARTS)) if (!chosen.length || chosen.includes(name)) await run(commands);
