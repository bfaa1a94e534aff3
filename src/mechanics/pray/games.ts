import { Chance } from "../../odds/chance.ts";
import { GODS } from "../gods/games.ts";
import { allMarked, byGame } from "../shared/by-game.ts";
import { turnedByLaw, undeadBy } from "./audience.ts";
import { BLESSINGS } from "./boon.ts";
import { FORGOTTEN, PRAYER_MESSAGES } from "./messages.ts";
import type { PrayerRules } from "./rules.ts";
import { noticedWishes, pastTurn100000 } from "./timeout.ts";
import { AILMENTS, aSeventh, shareByLevel, WITH_WITHERING } from "./trouble.ts";
import { DNETHACK } from "./variants/dnethack.ts";
import { EVILHACK, MOLOCH_MESSAGES, SHADOWS } from "./variants/evilhack.ts";
import { HACKEM } from "./variants/hackem.ts";
import { SLASHTHEM } from "./variants/slashthem.ts";
import { forPrayedMeals } from "./variants/splicehack.ts";
import { unlessFoodIsCarried } from "./variants/xnethack.ts";

const v343: PrayerRules = {
  ...GODS["3.4.3"],
  ownStatus: [],
  lateness: () => 0,
  wishPenalty: noticedWishes,
  lowShare: aSeventh,
  lowHpCountsPolymorphed: true,
  ailments: () => AILMENTS,
  inattention: () => Chance.NEVER,
  nature: () => undefined,
  godsOfDemons: ["chaotic"],
  turning: turnedByLaw(Chance.ALWAYS),
  turningOffendsAtAltar: false,
  helpsInGehennom: () => false,
  reach: () => undefined,
  firstFault: "too soon",
  hasteCosts: [3],
  manner: () => BLESSINGS,
  getsBooks: () => true,
};

const v367: PrayerRules = { ...v343, ...GODS["3.6.7"], lowShare: shareByLevel };

const v500: PrayerRules = {
  ...v367,
  ...GODS["5.0.0"],
  lateness: pastTurn100000,
  godsOfDemons: ["neutral"],
  lowHpCountsPolymorphed: false,
  molochsMockery: 2,
};

const WITH_BOONS = {
  "3.4.3": v343,
  "3.6.7": v367,
  "5.0.0": v500,
  slashem: { ...v343, ...GODS.slashem, nature: undeadBy("vampire") },
  slashthem: { ...v343, ...GODS.slashthem, ...SLASHTHEM },
  xnethack: { ...v500, ...GODS.xnethack, ailments: unlessFoodIsCarried },
  evilhack: { ...v367, ...GODS.evilhack, ...EVILHACK, lateness: pastTurn100000 },
  hackem: { ...v367, ...GODS.hackem, ...HACKEM, lateness: pastTurn100000 },
  splicehack: {
    ...v500,
    ...GODS.splicehack,
    lowHpCountsPolymorphed: true,
    ailments: () => WITH_WITHERING,
    hungerPenalty: forPrayedMeals,
  },
  unnethack: {
    ...v343,
    ...GODS.unnethack,
    lowShare: shareByLevel,
    nature: undeadBy("vampire"),
    godsOfDemons: ["chaotic", "moloch"],
    molochsMockery: 2,
    wishPenalty: undefined,
  },
  brass: { ...v343, ...GODS.brass, lowShare: shareByLevel },
} satisfies Record<string, PrayerRules>;

const messages = { Prayer: Object.values(PRAYER_MESSAGES) };
const variantMessages = { Prayer: [FORGOTTEN, SHADOWS, ...Object.values(MOLOCH_MESSAGES)] };

export const prayers = byGame<PrayerRules>(
  { topic: "prayer", messages, variantMessages },
  allMarked<PrayerRules>("checked", {
    ...WITH_BOONS,
    dnethack: { ...v343, ...GODS.dnethack, ...DNETHACK },
    notdnethack: { ...v343, ...GODS.notdnethack, ...DNETHACK },
    notnotdnethack: { ...v343, ...GODS.notnotdnethack, ...DNETHACK },
  }),
);

export const boons = byGame<PrayerRules>({ topic: "prayer boons" }, allMarked<PrayerRules>("checked", WITH_BOONS));
