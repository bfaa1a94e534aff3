// eat.c cprefx, cpostfx, eye_of_newt_buzz and should_givit
import { present } from "../../../lists.ts";
import { Chance } from "../../../odds/chance.ts";
import { hasTrait, type Monster } from "../../../tables/rows.ts";
import { message } from "../../shared/message.ts";
import { casts, chanceOf, drawIntrinsic } from "../intrinsics.ts";
import { type EatingRules, has } from "../meal.ts";
import { fleetingStalker, NOTHING_SPECIAL } from "../specialties.ts";

export const MODERATE_BUZZ = message(
  "You feel a moderate buzz.",
  "In xNetHack, a corpse raised your maximum energy by 1.",
);

const TELEPATHS = ["floating eye", "mind flayer", "master mind flayer"];

const chanceFrom = (intrinsic: string, corpse: Monster): Chance =>
  intrinsic === "telepathy" && !TELEPATHS.includes(corpse.name)
    ? Chance.of(corpse.level, 20)
    : chanceOf(intrinsic, corpse);

export const asInXnethack = (parent: EatingRules): EatingRules => ({
  ...parent,
  buzzLine: MODERATE_BUZZ,
  absorb(meal) {
    const { corpse } = meal;
    const others = present([
      hasTrait(corpse, "giant") && ("strength" as const),
      (corpse.name === "newt" || casts(corpse)) && ("energy" as const),
    ]);
    drawIntrinsic(meal, others, chanceFrom);
  },
  whyUncovered: ({ corpse }) => (corpse ? undefined : "it leaves a glob"),
  specialties: {
    ...parent.specialties,
    newt: NOTHING_SPECIAL,
    stalker: fleetingStalker,
    "black mold"(meal) {
      if (!has(meal, "sickness")) meal.after.effect = "sick";
      return true;
    },
  },
});
