import { defineCommand } from "../../src/command/define.ts";
import { named } from "../../src/command/kinds.ts";
import { ARTIFACTS } from "../../src/command/options/names.ts";
import { onlyName, subjectIs } from "../../src/language/listen.ts";
import { lookUps } from "../../src/mechanics/shared/look-ups.ts";
import { artifactCard } from "./card.ts";

export const artifact = defineCommand({
  name: "artifact",
  group: "Looking up",
  summary: "An artifact's bonuses and powers, and how to get it",
  mechanic: lookUps,
  bare: "name",
  options: { name: named("The artifact's name", ARTIFACTS).required() },
  asked: {
    cues: [
      [
        4.1,
        /<artifact>/,
        /\b(do|does|damage|dmg|stats?|bonus|powers?|invok\w*|give|grants?|align\w*|lawful|neutral|chaotic|base|good|kind|type|resist\w*|protect\w*|against|cost|whose)\b/,
      ],
      [3, /<artifact>/, onlyName("artifact")],
      [3.4, subjectIs("artifact")],
      [1, /<artifact>/],
    ],
    hears: { name: ({ artifacts }) => artifacts[0]?.name },
  },
  examples: ["name:Grayswandir"],
  run: ({ name }, { game }) => artifactCard(name, game),
});
