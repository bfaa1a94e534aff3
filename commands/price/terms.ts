// Who is dealing, and what an answer takes for granted.
import { type Mentions, scanNames } from "../../src/ask/mentions.ts";
import type { Context } from "../../src/command/define.ts";
import { choice } from "../../src/command/kinds.ts";
import { race } from "../../src/command/options/names.ts";
import { present } from "../../src/lists.ts";
import { prices } from "../../src/mechanics/price/games.ts";
import type { Deal } from "../../src/mechanics/price/price.ts";
import { Refusal } from "../../src/refusal.ts";
import type { Race } from "../../src/tables/rows.ts";
import { listed, withArticle } from "../../src/words.ts";

const KEEPERS = ["human", "elf", "drow", "dwarf", "orc", "centaur", "giant", "aasimar", "gnome", "nymph", "illithid"];

const ADJECTIVES: Readonly<Record<string, string>> = {
  ...{ elven: "elf", elvish: "elf", dwarven: "dwarf", dwarvish: "dwarf", orcish: "orc", gnomish: "gnome" },
  "mind flayer": "illithid",
};
const KIND = `(${[...KEEPERS, ...Object.keys(ADJECTIVES)].join("|")})`;
const KEEPER = "(?:shop ?keeper|shk)";
const KEEPERS_RACE = new RegExp(`\\b${KIND} ${KEEPER}\\b|\\b${KEEPER} (?:who )?is (?:an? )?${KIND}\\b`);

function keeperHeard({ text }: Mentions): string | undefined {
  const [, before, after] = KEEPERS_RACE.exec(text) ?? [];
  const word = before ?? after;
  return word && (ADJECTIVES[word] ?? word);
}

/** The shopkeeper's race is not the hero's. */
const ownRaceHeard = (heard: Mentions): string | undefined =>
  keeperHeard(heard) ? scanNames(heard.text.replace(KEEPERS_RACE, "shopkeeper"), heard.game).race : heard.race;

export const parties = {
  shopkeeper: choice("EvilHack: the shopkeeper's race", KEEPERS).hears(keeperHeard),
  race: race.describe("EvilHack: your race").hears(ownRaceHeard),
};

export function racesOf(
  { shopkeeper, race }: { shopkeeper?: string; race?: Race },
  { game, origin, caveat }: Context,
): Pick<Deal, "race" | "raceFactor"> {
  const table = prices.rulesIn(game).raceFactors?.(game.tables);
  const options = ["shopkeeper"];
  if (!table) {
    if (shopkeeper) throw new Refusal(`shopkeeper: their race does not change prices in ${game.title}.`, { options });
    if (race && origin("race") === "typed") caveat(`Your race does not change prices in ${game.title}.`);
    return {};
  }
  const fraction = table[shopkeeper ?? "human"]?.[race?.name ?? "human"];
  if (!fraction)
    throw new Refusal(`shopkeeper: ${shopkeeper} is not covered, only ${listed(Object.keys(table))}.`, { options });
  const [times = 1, over = 1] = fraction.split("/").map(Number);
  return { race: race?.name, raceFactor: [times, over] };
}

export const charismaCounts = (trade: Deal["trade"], { game }: Context): boolean =>
  trade === "buy" || Boolean(prices.rulesIn(game).charismaSells);

/** `charisma` is given where it bears on the answer and is not in the title. */
export function assumptions(charisma: number | undefined, { game, origin, shown }: Context): string | undefined {
  const { raceFactors, assumes } = prices.rulesIn(game);
  const taken = present([
    charisma && origin("charisma") === "default" && `Charisma ${charisma}`,
    raceFactors && !shown.race && "a human hero",
    raceFactors && `${withArticle(String(shown.shopkeeper ?? "human"))} shopkeeper (not Izchak)`,
    assumes,
  ]);
  return taken.length ? `Assuming ${taken.join("; ")}.` : undefined;
}
