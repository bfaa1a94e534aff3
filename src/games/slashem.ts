import { SACRIFICE_MESSAGES } from "../mechanics/sacrifice/messages.ts";
import { variantOf } from "./game.ts";
import { CORE, nethack343 } from "./vanilla.ts";

export const slashem = variantOf(
  nethack343,
  { id: "slashem", title: "SLASH'EM", aliases: ["slshm", "slash", "sem"], checked: CORE },
  {
    wrath: { wisdomDrained: 3, minionsAfterSmiting: { atHighAltar: 8, elsewhere: 4 } },
    sacrifice: {
      staleValue: ({ eaten }) => (eaten > 0 ? 1 : 0),
      racesThatRelishKin: ["lycanthrope"],
      molochsPriestsAreHostile: true,
      timeoutAfterWinningAltar: () => 0,
      avengers: 2,
      lesserFavors: true,
      wording: {
        ...nethack343.rules.sacrifice.wording,
        bloodCovers: SACRIFICE_MESSAGES.coversDarkly,
        demonTerrifies: false,
      },
    },
  },
);

export const slashthem = variantOf(slashem, { id: "slashthem", title: "SlashTHEM", aliases: ["slth", "sthem"] });

export const slex = variantOf(
  slashem,
  {
    id: "slex",
    title: "SLASH'EM Extended",
    aliases: ["slashem ext"],
    tables: slashem.tables,
    read: ["sacrifice"],
    caveats: {
      sacrifice:
        "An approximation from reading the source: SLASH'EM's rules, roles and gifts, plus this game's risks to the altar.",
    },
  },
  {
    sacrifice: {
      altarLossOneIn: (tended) => (tended ? 500 : 100),
      timeoutAfterWinningAltar: (timeout) => Math.max(0, timeout - 1000),
    },
  },
);
