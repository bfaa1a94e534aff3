import { defineCommand } from "../../src/command/define.ts";
import { named, namedList } from "../../src/command/kinds.ts";
import { lookUps } from "../../src/mechanics/shared/look-ups.ts";
import { Refusal } from "../../src/refusal.ts";
import { FEATURES } from "../monster/features.ts";
import { element } from "../monster/resistances.ts";
import { BENEFITS } from "./benefits.ts";
import { monstersCard } from "./monsters-card.ts";
import { asked } from "./questions.ts";
import { sourcesCard } from "./sources-card.ts";

export const which = defineCommand({
  name: "which",
  group: "Looking up",
  summary: "What gives a property, or which monsters resist or have something",
  mechanic: lookUps,
  bare: "gives",
  // It plays out every meal in the game.
  slow: ({ gives }) => gives !== undefined,
  options: {
    gives: named("An intrinsic or property, such as poison resistance or reflection", BENEFITS),
    resists: element("List the monsters that resist this"),
    has: namedList("List the monsters with these traits or attacks, such as flies or paralysis", FEATURES),
  },
  asked,
  examples: ["resists:fire", "gives:telepathy", 'has:"drain life"'],
  run({ gives, resists, has = [] }, { game }) {
    const asksForMonsters = resists !== undefined || has.length > 0;
    if (gives && asksForMonsters)
      throw new Refusal("gives lists sources, while resists and has list monsters: ask for one or the other.", {
        options: ["gives", "resists", "has"],
      });
    if (gives) return sourcesCard(gives, game);
    if (asksForMonsters) return monstersCard(resists, has, game);
    throw new Refusal("Say what to look for: gives:telepathy, resists:fire or has:paralysis.");
  },
});
