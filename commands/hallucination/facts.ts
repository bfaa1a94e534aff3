import { among, type Facts } from "../../src/command/info.ts";
import type { Game } from "../../src/games/games.ts";
import { CORE_GAMES, DNETHACKS } from "../../src/games/games.ts";
import { BEATITUDES } from "../../src/hero/gear.ts";
import { present } from "../../src/lists.ts";
import { alchemy, potionInfo } from "../../src/mechanics/hallucination/games.ts";
import { boozeRecipe, healingRecipe } from "../../src/mechanics/hallucination/mix.ts";
import { duration, enlightenmentChance } from "../../src/mechanics/hallucination/quaff.ts";
import { amount, odds } from "../../src/reply/numbers.ts";
import { listed } from "../../src/words.ts";
import type { POINTS } from "./questions.ts";

export const POTION = "potion of hallucination";

const durations = (shortened: boolean): string =>
  BEATITUDES.map((buc) => `${amount(duration(buc, shortened))} ${buc}`).join(", ");

export function potionFacts(game: Game): Facts<keyof typeof POINTS> {
  const is = among(game);
  const quaff = potionInfo.rulesIn(game);
  const rules = alchemy.entry(game)?.rules;
  const mixing = rules?.unknowable ? undefined : rules;
  const chance = (buc: "blessed" | "uncursed"): string => odds(enlightenmentChance(buc));
  const hidden = present([
    !quaff.identifies(new Set(["hallucinating"])) && "already hallucinate",
    !quaff.identifies(new Set(["resistant"])) && "resist it",
  ]);
  return {
    "where found": [
      ["finding", game.hasOwnTables && `It is ${odds(game.tables.shareOf(POTION))} of random potions.`],
      ["finding", is(...CORE_GAMES) && "General stores and liquor emporiums sell it."],
      ["starting", is(...CORE_GAMES) && "No role starts with one."],
      ["monsters", is(...CORE_GAMES) && "Monsters do not use it."],
      mixing?.recipes.includes(boozeRecipe) &&
        "Booze mixed with gain level or gain energy makes it, unless they explode.",
      [
        "finding",
        is("slashem", "slashthem", "hackem") && "The junk in the Lawful Quest holds a cursed one 2 times in 5.",
      ],
      ["finding", is("slashthem") && "So does the Undertaker quest."],
      [
        "finding",
        is(...DNETHACKS) &&
          "A cursed one lies in a hidden closet of the Madman quest, just above the locate level (the wiki says the home level).",
      ],
      [
        "monsters",
        is("xnethack", "hackem") &&
          "The Oracle carries one 2 times in 3, and a violet fungus corpse ferments fruit juice into it.",
      ],
      ["monsters", is("splicehack") && "An extraplanar merchant carries one 3 times in 4, not the wiki's 1 in 2."],
    ],
    "how it works": [
      `Turns of hallucination: ${durations(false)}.`,
      ["diluting", quaff.dilutionShortens && `Diluted: ${durations(true)}.`],
      [
        "enlightenment",
        quaff.enlightens
          ? `It may also enlighten you and exercise Wisdom: ${chance("blessed")} if blessed, ${chance("uncursed")} if uncursed.`
          : "It never enlightens you in this game.",
      ],
      quaff.resistanceBlocks
        ? "Hallucination resistance blocks it outright."
        : "Hallucination resistance only hides it: the timer still grows.",
      [
        "throwing",
        is(...CORE_GAMES) &&
          'Thrown, it does not make a monster hallucinate. Its vapor only prints "You have a momentary vision." and lets you name it.',
      ],
      ["cancelling", is(...CORE_GAMES) && "Cancellation turns it to uncursed water."],
      ["identifying", `Quaffing identifies it${hidden.length ? `, unless you ${listed(hidden, "or")}` : ""}.`],
      // potion.c get_wet; trap.c water_damage
      [
        "diluting",
        is(...CORE_GAMES) && "One dip in water dilutes it, which does not weaken it. A second makes it water.",
      ],
      // potion.c dodip
      ["coating", is(...CORE_GAMES) && "It does not coat a weapon, as a potion of sickness can."],
      rules?.horn.result === "water" && "Dipping a unicorn horn turns it to uncursed water.",
      mixing &&
        (mixing.recipes.includes(healingRecipe)
          ? "Any healing potion mixed in turns it to water."
          : "Healing potions do not turn it to water here, whatever the wiki says."),
      mixing &&
        `Two potions explode 1 time in ${mixing.explodesOneIn}, for ${amount(mixing.blast)} damage, and always if the dipped one is cursed${mixing.assumes ? `. That is with ${mixing.assumes}` : ""}.`,
    ],
    artifacts: [
      is("3.4.3", "3.6.7") && "Only a wielded Grayswandir gives hallucination resistance.",
      // do_wear.c dragon_armor_handling
      is("5.0.0") &&
        "A wielded Grayswandir gives hallucination resistance, as do worn gold dragon scales or scale mail.",
      is("slashem") && "Grayswandir and Mirrorbright give hallucination resistance.",
    ],
    tactics: [
      [
        "uses",
        is(...CORE_GAMES) &&
          "Most are best diluted to water. But hallucinating defeats a touch of death, so one can save a hero without magic resistance.",
      ],
      ["uses", quaff.enlightens && "A blessed one is a cheap try at enlightenment, if you have a cure ready."],
      is("slashem") &&
        "Learn your cure's inventory letter first: unicorn horn, extra or full healing, or a medical kit (surest for Healers).",
    ],
    "in this game": [
      is("slashem") && "Hallucination also scrambles the names in your pack. It counts as a minor trouble for prayer.",
      is("slashem") &&
        "While you hallucinate, a shopkeeper's uncursing blesses the item 1 time in 4 and otherwise does nothing. Atheism is kept.",
      is("slashthem") &&
        "Booze with gain level or gain energy makes it only in a lab coat. Without one no recipe works.",
      is("unnethack") && "Alchemy goes by color, so its recipes change from game to game.",
      [
        "coating",
        is(...DNETHACKS) &&
          "It coats a weapon (ergot-coated) or fills a signet ring (ergot injecting, for bare-handed blows), and comes as a hypospray ampule. A unicorn horn is coated too, rather than making water.",
      ],
      quaff.cursedHarmsMind && "A cursed one costs 1 sanity and 1 insight, and abuses Int and Wisdom.",
      ["throwing", is(...DNETHACKS) && "A hit can confuse a monster and send it berserk."],
      [
        "throwing",
        is("notdnethack", "notnotdnethack") && "Its vapor gives 2 to 6 turns, unless you already hallucinate.",
      ],
      ["throwing", is("xnethack", "hackem") && "Its vapor gives 20 to 39 turns."],
      ["throwing", is("evilhack") && "Its vapor gives 5 to 14 turns, and a hit can confuse a monster."],
      ["monsters", is("evilhack", "hackem", "xnethack") && "Monsters can start with it, and will throw it at you."],
    ],
  };
}
