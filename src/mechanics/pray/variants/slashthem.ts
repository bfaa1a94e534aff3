// pray.c can_pray, in_trouble, prayer_done and pleased.
import { Chance } from "../../../odds/chance.ts";
import { turnedByLaw, undeadBy } from "../audience.ts";
import type { PrayerRules } from "../rules.ts";
import { AILMENTS } from "../trouble.ts";

export const SLASHTHEM = {
  nature: undeadBy("ghoul", "vampire"),
  turning: turnedByLaw(Chance.of(1, 2)),
  inattention: ({ role }) => (role?.name === "Caveman" ? Chance.of(1, 5) : Chance.NEVER),
  hasteCosts: [1, 2, 3],
  ailments: ({ role, race }) => {
    const isWere = role?.name === "Lunatic" || race?.name === "lycanthrope";
    return {
      ...AILMENTS,
      major: AILMENTS.major.filter((name) => !isWere || name !== "lycanthropy"),
      hunger: race?.name === "incantifier" ? "never" : "always",
    };
  },
} satisfies Partial<PrayerRules>;
