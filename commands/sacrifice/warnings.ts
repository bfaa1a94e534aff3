import type { Game } from "../../src/games/games.ts";
import { present } from "../../src/lists.ts";
import { ON_THE_WIKI } from "../../src/mechanics/sacrifice/games.ts";
import type { OfferingOutcome } from "../../src/mechanics/sacrifice/outcome.ts";
import type { Offering } from "../../src/mechanics/sacrifice/rules.ts";
import type { Odds } from "../../src/odds/odds.ts";
import { odds } from "../../src/reply/numbers.ts";
import { capitalized } from "../../src/words.ts";

export const SURVIVING_A_SMITING =
  "Only reflection or shock resistance, with disintegration resistance too, gets you through it.";

export const versionOf = ({ title, tables }: Game): string => `${title} (${tables.about().version})`;

export function warningsFor(offering: Offering, outcomes: Odds<OfferingOutcome>, game: Game): string[] {
  const risk = (holds: (outcome: OfferingOutcome) => boolean, what: string): string => {
    if (!outcomes.values.some(holds)) return "";
    const chance = outcomes.chance(holds);
    return chance.certain ? capitalized(what) : `${odds(chance)}: ${what}`;
  };
  return present([
    risk(
      ({ values }) => values.petrified === "yes",
      "touching this corpse bare-handed turns you to stone. Wear gloves.",
    ),
    risk(({ values }) => values.wrath === "smite", `a god smites you, which kills. ${SURVIVING_A_SMITING}`),
    risk(
      ({ verdict }) => verdict === "converted",
      ON_THE_WIKI.includes(game.id)
        ? "this converts you, not the altar. Before you are admitted to the quest, that can make the game unwinnable."
        : "this converts you, not the altar, for good. It may shut you out of your quest.",
    ),
    risk(
      ({ values }) => values.wrath === "salt",
      "you start turning to salt, which kills unless it is cured or you resist stoning.",
    ),
    outcomes.values.some(({ remark }) => remark === "may crash") &&
      `${versionOf(game)} can crash when it sends a chaotic a minion: about 2% of them at level 10 on dungeon level 3.`,
    risk(({ values }) => values.demon.startsWith("hostile"), "a hostile demon lord appears beside you."),
    !offering.corpse.kin && risk(({ values }) => values.altar === "gone", "the altar vanishes for good."),
  ]);
}
