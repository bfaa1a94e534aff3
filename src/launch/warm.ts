// The last step of a build: runs what every start runs, and saves its bytecode.
import { writeFileSync } from "node:fs";
import { BYTECODE, load } from "./load.ts";

const { parts, script } = load();
const [{ answer }] = await Promise.all([parts.library(), parts.cli()]);
for (const line of ["/monster name:jackal", "/item name:dagger", "/sacrifice difficulty:12"]) await answer(line);
writeFileSync(BYTECODE, script.createCachedData());
