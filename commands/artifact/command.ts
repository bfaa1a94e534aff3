import { defineCommand } from "../../src/command/define.ts";
import { choice, named } from "../../src/command/kinds.ts";
import { ARTIFACTS } from "../../src/command/options/names.ts";
import { lookUps } from "../../src/mechanics/shared/look-ups.ts";
import { artifactCard, SUBJECTS } from "./card.ts";
import { asked } from "./questions.ts";

export const artifact = defineCommand({
  name: "artifact",
  group: "Looking up",
  summary: "An artifact's bonuses and powers, and how to get it",
  mechanic: lookUps,
  bare: "name",
  options: { name: named("The artifact's name", ARTIFACTS).required(), about: choice("Lead with just this", SUBJECTS) },
  asked,
  examples: ["name:Grayswandir"],
  run: ({ name, about }, { game }) => artifactCard(name, game, about),
});
