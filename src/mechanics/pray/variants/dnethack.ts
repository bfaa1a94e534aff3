// pray.c can_pray, in_trouble and prayer_done, and gods.h hell_safe_prayer.
import { Chance } from "../../../odds/chance.ts";
import { type God, inGehennom } from "../../gods/standing.ts";
import { coveredCharacter, holinessOf } from "../../gods/worshippers.ts";
import { type Audience, NEUTRAL_TURNING, undeadBy } from "../audience.ts";
import type { PrayerRules } from "../rules.ts";
import { AILMENTS } from "../trouble.ts";

const TURNING = { holy: Chance.ALWAYS, neutral: NEUTRAL_TURNING, unholy: Chance.NEVER } as const;

const isLolth = (god: God, { row }: Audience): boolean => god === "chaotic" && Boolean(row?.lolth);

function turnedByHoliness(god: God, scene: Audience): Chance {
  if (!scene.row) throw new RangeError("a god's holiness needs the hero's row");
  return inGehennom(scene.place) && !isLolth(god, scene) ? Chance.NEVER : TURNING[holinessOf(god, scene.row)];
}

export const DNETHACK = {
  ownStatus: ["female"],
  characterIn: coveredCharacter,
  nature: undeadBy("vampire"),
  godsOfDemons: ["chaotic", "moloch"],
  turning: turnedByHoliness,
  turningOffendsAtAltar: true,
  helpsInGehennom: isLolth,
  firstFault: "wrath",
  lowShare: (maxHp) => Math.floor(maxHp / 2),
  ailments: ({ race }) => ({
    ...AILMENTS,
    major: [...AILMENTS.major, "sanity below 50"],
    hunger: race?.name === "incantifier" ? "never" : "always",
  }),
} satisfies Partial<PrayerRules>;
