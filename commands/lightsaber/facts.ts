import { among, type Fact, type Facts } from "../../src/command/info.ts";
import type { Game } from "../../src/games/games.ts";
import { DNETHACKS } from "../../src/games/games.ts";
import { saberInfo, saberOdds } from "../../src/mechanics/lightsaber/games.ts";
import { type SaberRules, SKILLS, type Swing } from "../../src/mechanics/lightsaber/rules.ts";
import { ENCHANTMENT_COUNTS } from "../../src/mechanics/lightsaber/variants/dnethack.ts";
import type { Item } from "../../src/tables/rows.ts";
import { grouped, listed, signed } from "../../src/words.ts";
import { figureText, kindsText, sabersOf } from "./figures.ts";
import type { POINTS } from "./questions.ts";

type Point = keyof typeof POINTS;

const figuresOf = (sabers: readonly Item[]): Fact<Point>[] => [
  ["kinds", kindsText(sabers)],
  ["weight", figureText(sabers, "Weight", ({ weight }) => String(weight))],
  ["price", figureText(sabers, "Base price", ({ price }) => `${grouped(price)} zm`)],
  ["to hit", figureText(sabers, "To hit", ({ toHit = 0 }) => signed(toHit))],
  ["material", figureText(sabers, "Material", ({ material }) => material)],
  ["hands", figureText(sabers, "Hands", ({ hands }) => (hands === 2 ? "two" : "one"))],
];

function skilledRoles(game: Game): string | false {
  const roles = game.hasOwnTables ? game.tables.roles().filter(({ maxSkills }) => maxSkills.lightsaber) : [];
  return (
    roles.length > 0 &&
    `Lightsaber skill: ${listed(roles.map(({ name, maxSkills }) => `${name} ${maxSkills.lightsaber}`))}.`
  );
}

/** What each skill adds to a lit blow, for the usual role and for any that does better. */
function skillBonuses(game: Game, rules: SaberRules): string[] {
  const bonuses = (role: Swing["role"]): string => {
    const swings = SKILLS.map(
      (skill): Swing => ({ role, skill, mode: "lit", enchantment: 0, buc: "uncursed", target: "small" }),
    );
    const known = swings.filter((swing) => !rules.leftOut(swing));
    return known.map((swing) => `${swing.skill} ${signed(rules.skillBonus(swing))}`).join(", ");
  };
  const roles = game.tables.roles().filter(({ id }) => id === "valkyrie" || id === "jedi");
  return roles
    .toSorted((a, b) => Number(a.id === "jedi") - Number(b.id === "jedi"))
    .map((role) => `${role.id === "jedi" ? "For a Jedi" : "Damage by skill"}: ${bonuses(role)}.`);
}

/** The whole card lists the table's figures by itself, so they are facts only when one point is asked `about`. */
export function saberFacts(game: Game, about: Point | undefined): Facts<Point> {
  const is = among(game);
  const slashem = is("slashem");
  const rules = saberOdds.entry(game)?.rules;
  return {
    "where found": [
      [
        "finding",
        slashem &&
          `Each single color is 1 in 1,000 of random tools and looks like a "lightsaber": +0, with 1,000 to 1,499 turns of power, 1 in 4 blessed and 1 in 4 cursed. The double comes only from a wish.`,
      ],
      ["finding", is("slashthem") && "The double can be found at random here."],
      // u_init.c
      ["starting", slashem && "No role starts with one."],
      ["starting", is("slashthem", "hackem") && "A Jedi starts with one."],
      ["starting", is("dnethack") && "An Incantifier Anachrononaut starts with a +3 lightsaber."],
      [
        "wishing",
        slashem && 'A wish for "lightsaber" gives a green, blue or red one. Name the color, or the double, to choose.',
      ],
      ["games", `Games with lightsabers: ${listed(saberInfo.games.map(({ title }) => title))}.`],
    ],
    "how it works": [
      ...(about ? figuresOf(sabersOf(game)) : []),
      // apply.c use_lamp; timeout.c burn_object and begin_burn
      [
        "lighting",
        slashem &&
          "Apply it to wield and light it, and again to put it out. A second apply lights the double's other blade.",
      ],
      [
        "power",
        slashem &&
          "A new one lasts 1,000 to 1,499 turns while lit. It dims with 100 left and then goes out, until you charge it.",
      ],
      ["curse", slashem && "A cursed one fails to light half the time, and goes out on 1 turn in 50."],
      ["light", slashem && "Lit, it gives light of radius 1."],
      ["erosion", slashem && "None can rust or corrode."],
      slashem && "Unlit it does 1 to 2.",
      // wield.c chwepon
      [
        "enchanting",
        slashem &&
          "A scroll of enchant weapon works on it. The plus adds damage only when lit, but adds to hit either way, and never raises the price.",
      ],
      [
        "shades",
        slashem &&
          "Lit or not, it counts as a +4 weapon, so it hurts even Vecna. A shade is hurt only if it is lit and blessed.",
      ],
      ["shades", is("slashthem") && "It counts as a +4 weapon. Lit, it hurts a shade only if blessed."],
      [
        "shades",
        is("hackem") &&
          "Ghosts and shades ignore it unless it is +2 or better, or lit and blessed. A target's AC below 0 soaks some of a lit blow.",
      ],
      is("slashthem", "hackem") && "Unlit it does 1 to 2, but for a Jedi d4 plus its enchantment, even to a shade.",
      [
        "power",
        rules &&
          `Charging adds ${grouped(rules.fullPower / 2)} turns, or fills it to ${grouped(rules.fullPower)} if blessed; cursed charging empties it.`,
      ],
      ["power", slashem && "Two blades burn power twice as fast."],
      [
        "two weapons",
        slashem &&
          "It stays lit as the second of two weapons, or in a bag, which it does not harm. Otherwise it goes out a turn after you unwield it.",
      ],
      [
        "skill",
        slashem &&
          "Every role is restricted, at -4 to hit. Crowning while you wield it can give Basic. There is no Jedi role.",
      ],
      ["skill", skilledRoles(game)],
      ...(rules ? skillBonuses(game, rules) : []),
      [
        "enchanting",
        is(...DNETHACKS) &&
          `Enchantment counts ${ENCHANTMENT_COUNTS.lit} times in damage, ${ENCHANTMENT_COUNTS.double} with both blades, and once unlit.`,
      ],
      [
        "power",
        is("dnethack") &&
          "A new one holds a gem and 100,000 to 149,999 power. A hit costs 100, or 200 with both blades.",
      ],
      [
        "skill",
        is("dnethack") &&
          "Eight forms are skills of their own: Shii-Cho, Makashi, Soresu, Ataru, Djem So, Shien, Niman and Juyo.",
      ],
    ],
    tactics: [
      slashem && "Enchant it to offset the to-hit penalty, and line up charging: the Express Card, or a magic marker.",
      [
        "cutting",
        slashem &&
          "Lit, it burns Elbereth and other engravings, and #force melts a box's lock or cuts through doors, statues and rock.",
      ],
      ["cutting", slashem && "Cutting downward makes a hole at once and drops you a level; only a grave gives a pit."],
    ],
    "in this game": [
      is("slashthem") &&
        "It has SLASH'EM's four, with bigger dice for the double. Yellow, violet and white ones are in the source, but switched off.",
      is("hackem") && "It has SLASH'EM's four, classed as weapons rather than tools.",
      is("slex") && "It has many more colors and doubles than SLASH'EM. Pythia has no item table for them.",
      is(...DNETHACKS) &&
        `These share only a name with SLASH'EM's: ${listed(sabersOf(game).map(({ name, skill }) => `the ${name} uses ${skill} skill`))}.`,
    ],
  };
}
