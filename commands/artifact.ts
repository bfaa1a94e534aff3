import { artifactCard } from "../src/cards/lookup/artifact.ts";
import { defineCommand } from "../src/command/define.ts";
import { named } from "../src/command/kinds.ts";
import { onlyName, subjectIs } from "../src/language/listen.ts";
import { ARTIFACTS } from "../src/options/names.ts";

export const artifact = defineCommand({
  name: "artifact",
  summary: "An artifact's bonuses and powers, and how to get it",
  mechanic: "tables",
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
