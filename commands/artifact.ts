import { artifactCard } from "../src/cards/lookup/artifact.ts";
import { defineCommand } from "../src/command/define.ts";
import { named } from "../src/command/kinds.ts";
import { ARTIFACTS } from "../src/options/names.ts";

export const artifact = defineCommand({
  name: "artifact",
  summary: "An artifact's bonuses and powers, and how to get it",
  mechanic: "tables",
  bare: "name",
  options: { name: named("The artifact's name", ARTIFACTS).required() },
  examples: ["name:Grayswandir"],
  run: ({ name }, { game }) => artifactCard(name, game),
});
