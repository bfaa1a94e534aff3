import { fizzleBySkill } from "../mechanics/angel/missile.ts";
import { wholeMeal } from "../mechanics/eating/eat.ts";
import { SPECIALTIES, wraithGamble } from "../mechanics/eating/specialties.ts";
import { showsItself } from "../mechanics/hallucination/quaff.ts";
import { SACRIFICE_MESSAGES } from "../mechanics/sacrifice/messages.ts";
import { richOddRing } from "../mechanics/wish.ts";
import { between, d } from "../odds/amount.ts";
import { Chance } from "../odds/chance.ts";
import { variantOf } from "./game.ts";
import { CORE, CORE_TABLES, LORE, nethack343, RECORDED } from "./vanilla.ts";

export const slashem = variantOf(
  nethack343,
  {
    id: "slashem",
    title: "SLASH'EM",
    aliases: ["slshm", "slash", "sem"],
    checked: [...CORE, "lightsaber"],
    measured: CORE_TABLES,
    read: [...LORE, "saberLore"],
  },
  {
    ball: { newCharges: between(3, 12) },
    mix: { healingCancels: false },
    eating: { specialties: { ...SPECIALTIES, wraith: wraithGamble }, giantStrength: 4, nutrition: wholeMeal },
    wish: { oddRing: richOddRing },
    enchant: { roleArmor: { cornuthaum: "wizard", "gauntlets of power": "valkyrie" } },
    fountain: { ladyOneIn: () => 8, monsterFaces: 2, wishPercent: (depth) => 40 - 5 * depth },
    shop: { roleMarkups: { barbarian: 3, rogue: 2, samurai: 2 }, hasBlackMarket: true },
    angel: { fizzle: fizzleBySkill, extraMissileDice: 2, halfSpellHelps: true },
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

export const slashthem = variantOf(
  slashem,
  {
    id: "slashthem",
    title: "SlashTHEM",
    aliases: ["slth", "sthem"],
    checked: RECORDED,
    measured: ["tables"],
    read: [...LORE, "saberLore"],
  },
  {
    ball: { impairment: () => d(1, 50) },
    quaff: { identifies: (status) => status.has("resistant") || showsItself(status) },
  },
);

export const slex = variantOf(
  slashem,
  {
    id: "slex",
    title: "SLASH'EM Extended",
    aliases: ["slashem ext"],
    tables: slashem.tables,
    read: ["sacrifice", "gaze", "quaff", "ballLore", "potionLore", "saberLore"],
    caveats: {
      sacrifice:
        "An approximation from reading the source: SLASH'EM's rules, roles and gifts, plus this game's risks to the altar.",
    },
  },
  {
    ball: { impairment: () => d(1, 50), brittleness: ({ artifact }) => Chance.of(1, artifact === "none" ? 1 : 100) },
    quaff: { identifies: () => true },
    sacrifice: {
      altarLossOneIn: (tended) => (tended ? 500 : 100),
      timeoutAfterWinningAltar: (timeout) => Math.max(0, timeout - 1000),
    },
  },
);
