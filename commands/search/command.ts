import { defineCommand } from "../../src/command/define.ts";
import { choice, integer, statusOf } from "../../src/command/kinds.ts";
import * as hero from "../../src/command/options/hero.ts";
import { searching } from "../../src/mechanics/search/games.ts";
import { SEARCH_STATUS, TARGETS } from "../../src/mechanics/search/search.ts";
import { partOf } from "../../src/names/parts.ts";
import { signed } from "../../src/words.ts";
import { searchCard } from "./card.ts";
import { asked } from "./questions.ts";

const AIDS: Readonly<Record<string, string>> = { lenses: "lenses", "ring of searching": "searching" };

export const search = defineCommand({
  name: "search",
  group: "In the dungeon",
  summary: "The chance of finding a hidden door, corridor or trap, and how long to search",
  mechanic: searching,
  random: "on request",
  options: {
    target: choice("What is hidden next to you", TARGETS, {
      door: ["secret door", "hidden door"],
      corridor: ["passage", "hidden passage", "secret corridor"],
    })
      .phrase(() => "")
      .default("door"),
    searches: integer("The most searches that you will make", 1, 100)
      .phrase(() => "")
      .default(10),
    luck: hero.baseLuck.default(0),
    luckstone: hero.luckstone.default("none"),
    excalibur: integer("The enchantment of Excalibur, if you wield it", -7, 7)
      .phrase((plus) => `wielding ${signed(Number(plus))} Excalibur`)
      .fromHero(["weapon"], ({ weapon = "none" }) =>
        weapon !== "none" && weapon.artifact?.name === "Excalibur"
          ? Number(partOf(weapon, "plus")?.value ?? 0)
          : undefined,
      ),
    status: statusOf(SEARCH_STATUS, { searching: ["ring of searching", "autosearch"], blind: ["blindfolded"] })
      .describe("Any of: lenses (worn), searching (automatic, from a ring or your role), blind")
      .withHeroWords(({ wearing = [] }, { has }) => {
        const wears = (name: string): boolean => wearing.some(({ item }) => item.name === name);
        return [
          wears("lenses") && "lenses",
          has("searching") && "searching",
          (wears("blindfold") || wears("towel")) && "blind",
        ];
      }),
  },
  asked,
  concerns: ({ item }) => {
    const status = item && AIDS[item.name];
    return status ? { label: "Search with it", given: { status } } : undefined;
  },
  examples: ["searches:15", "target:trap luck:3 status:searching"],
  run: searchCard,
});
