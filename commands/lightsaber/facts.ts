import { among, DNETHACKS, type Facts } from "../../src/command/info.ts";
import type { Game } from "../../src/games/games.ts";
import { present } from "../../src/lists.ts";
import { FULL_POWER, UNSKILLED_PENALTY } from "../../src/mechanics/lightsaber/lightsaber.ts";
import type { Line } from "../../src/reply/card.ts";
import type { Item } from "../../src/tables/rows.ts";
import { capitalized, grouped, listed, signed } from "../../src/words.ts";
import { bySize, damageText } from "../item/card.ts";

export const sabersOf = (game: Game): Item[] =>
  game.hasOwnTables ? game.tables.items().filter(({ name }) => /lightsaber|beamsword/.test(name)) : [];

export function saberLine(saber: Item): Line {
  const { name, damageBothBlades, toHit = 0, hands, material, weight, price } = saber;
  const both = damageBothBlades ? ` (both blades: ${bySize(damageBothBlades)})` : "";
  const rest = present([
    `${signed(toHit)} to hit`,
    hands === 2 && "two-handed",
    material,
    `weight ${weight}`,
    `${grouped(price)} zm`,
  ]);
  return { label: capitalized(name), text: present([(damageText(saber) ?? "") + both, rest.join(", ")]).join("; ") };
}

function skilledRoles(game: Game): string | false {
  const roles = game.hasOwnTables ? game.tables.roles().filter(({ maxSkills }) => maxSkills.lightsaber) : [];
  return (
    roles.length > 0 &&
    `Lightsaber skill: ${listed(roles.map(({ name, maxSkills }) => `${name} ${maxSkills.lightsaber}`))}.`
  );
}

export function saberFacts(game: Game): Facts {
  const is = among(game);
  const slashem = is("slashem");
  return {
    "where found": [
      slashem &&
        `Each single color is 1 in 1,000 of random tools and looks like a "lightsaber": +0, with 1,000 to 1,499 turns of power, 1 in 4 blessed and 1 in 4 cursed. The double comes only from a wish.`,
      is("slashthem") && "The double can be found at random here.",
      is("dnethack") && "An Incantifier Anachrononaut starts with a +3 lightsaber.",
    ],
    "how it works": [
      slashem &&
        "Unlit it does 1 to 2. Enchantment adds damage only when lit, but adds to hit either way, and never raises the price.",
      slashem &&
        "Lit or not, it counts as a +4 weapon, so it hurts even Vecna. A shade is hurt only if it is lit and blessed.",
      slashem &&
        `Charging adds ${FULL_POWER / 2} turns, or fills it to ${grouped(FULL_POWER)} if blessed; cursed charging empties it. Two blades burn power twice as fast.`,
      slashem &&
        "It goes out a turn after you unwield it, but stays lit when two-weaponing or in a bag, which it does not harm.",
      slashem &&
        `Every role is restricted: -4 to hit and -${UNSKILLED_PENALTY} damage. Crowning while you wield it can give Basic. There is no Jedi role.`,
      skilledRoles(game),
      is("dnethack") && "Enchantment counts three times in damage, six with both blades.",
      is("dnethack") &&
        "A new one holds a gem and 100,000 to 149,999 power, of 150,000. A hit costs 100, or 200 with both blades.",
      is("dnethack") && "Blessed charging fills it, uncursed adds 75,000 and cursed empties it.",
      is("dnethack") &&
        "Eight forms are skills of their own: Shii-Cho, Makashi, Soresu, Ataru, Djem So, Shien, Niman and Juyo.",
    ],
    tactics: [
      slashem && "Enchant it to offset the to-hit penalty, and line up charging: the Express Card, or a magic marker.",
      slashem && "Lit, it burns Elbereth and other engravings, and #force cuts through doors, statues and rock.",
      slashem && "Cutting downward makes a hole at once and drops you a level; only a grave gives a pit.",
    ],
    "in this game": [
      is("slashthem") && "It has SLASH'EM's four, plus yellow, violet and white.",
      is("hackem") && "It has SLASH'EM's four, classed as weapons rather than tools.",
      is("slex") && "It has many more colors and doubles than SLASH'EM. Pythia has no item table for them.",
      is(...DNETHACKS) &&
        `These share only a name with SLASH'EM's: ${listed(sabersOf(game).map(({ name, skill }) => `the ${name} uses ${skill} skill`))}.`,
    ],
  };
}
