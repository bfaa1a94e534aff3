// pray.c can_pray, in_trouble, worst_cursed_item, gcrownu and pleased.
import { Chance } from "../../../odds/chance.ts";
import { inGehennom } from "../../gods/standing.ts";
import { message } from "../../shared/message.ts";
import type { Audience, Petitioner } from "../audience.ts";
import { BLESSINGS, type Manner } from "../boon.ts";
import { HEARD, PRAYER_MESSAGES } from "../messages.ts";
import type { PrayerRules } from "../rules.ts";
import { CURSED_GEAR, WITH_WITHERING } from "../trouble.ts";

const SHIELDED = `${HEARD} Nothing can hurt you while you pray.`;

export const MOLOCH_MESSAGES = {
  crimson: message("You are surrounded by an ominous crimson glow.", SHIELDED),
  weapon: message("Your {item} softly glows with a black aura.", "Moloch cursed an Infidel's weapon as a favor."),
  mist: message("You are surrounded by a black mist.", PRAYER_MESSAGES.goldenGlow.meaning),
  aura: message("You are surrounded by a black aura.", "A favor: Moloch cursed an Infidel's weapons and armor."),
  cursed: message("Your {item} softly glows black.", "After a prayer, Moloch cursed it as a favor to an Infidel."),
} as const;

export const SHADOWS = message("You are surrounded by swirling shadows.", SHIELDED);

const CURSES: Manner = {
  opening: MOLOCH_MESSAGES.crimson,
  signs: {
    ...BLESSINGS.signs,
    weapon: [MOLOCH_MESSAGES.weapon],
    "golden glow": [MOLOCH_MESSAGES.mist],
    uncurse: [MOLOCH_MESSAGES.aura, MOLOCH_MESSAGES.cursed],
  },
  curses: true,
};

export const isInfidel = ({ alignment }: Petitioner): boolean => alignment === "unaligned";
export const isCaveman = ({ role }: Petitioner): boolean => role?.name === "Caveman";
const isDraugr = ({ race }: Petitioner): boolean => race?.name === "draugr";

/** Above the Valley, Moloch seldom hears a prayer that is made without an altar or his Idol. */
function molochsReach(scene: Audience): Chance | undefined {
  if (!isInfidel(scene)) return undefined;
  return scene.altar || inGehennom(scene.place) || scene.status.has("idol") ? Chance.ALWAYS : Chance.of(1, 5);
}

export const INFIDELS = {
  nature: (hero) => (isInfidel(hero) && hero.status.has("crowned") && !isDraugr(hero) ? "demon" : undefined),
  godsOfDemons: ["chaotic", "moloch"],
  helpsInGehennom: (_, hero) => isInfidel(hero),
  reach: molochsReach,
  ailments: (hero) => ({
    ...WITH_WITHERING,
    minor: WITH_WITHERING.minor.map((name) => (name === CURSED_GEAR && isInfidel(hero) ? "a cursed luckstone" : name)),
  }),
  manner: (hero) => (isInfidel(hero) ? CURSES : BLESSINGS),
} satisfies Partial<PrayerRules>;

export const EVILHACK = {
  ...INFIDELS,
  ownStatus: ["abused", "idol"],
  inattention: (hero) => (isCaveman(hero) && hero.status.has("abused") ? Chance.of(1, 10) : Chance.NEVER),
  getsBooks: (hero) => !isCaveman(hero) && !isDraugr(hero),
  manner: (hero) =>
    hero.race?.name === "drow" && !isInfidel(hero) ? { ...BLESSINGS, opening: SHADOWS } : INFIDELS.manner(hero),
} satisfies Partial<PrayerRules>;
