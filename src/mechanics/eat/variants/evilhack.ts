// eat.c eatcorpse, cpostfx and givit
import { hasTrait, type Monster } from "../../../tables/rows.ts";
import { type Message, message, say } from "../../shared/message.ts";
import { gainStrength, grant } from "../intrinsics.ts";
import { type EatingRules, has, type Meal } from "../meal.ts";
import { displacerBeast, fleetingStalker, luckyEye, mindFlayer, NOTHING_SPECIAL } from "../specialties.ts";

const partly = (text: string, what: string): Message =>
  message(text, `In EvilHack, a corpse added to your partial ${what} resistance.`);

const PARTIAL_MESSAGES: Readonly<Record<string, Message>> = {
  fire: partly("You feel {degree} more chill.", "fire"),
  cold: partly("You feel {degree} warmer.", "cold"),
  sleep: partly("You feel {degree} perkier.", "sleep"),
  disintegration: partly("You feel {degree} more firm.", "disintegration"),
  shock: partly("Your health is {degree} more amplified!", "shock"),
  poison: partly("You feel {degree} healthier.", "poison"),
};

const fully = (text: string, what: string): Message =>
  message(text, `In EvilHack, your ${what} resistance reached 100%.`);

/** No one corpse is heavy enough, so these are only explained. Cold and sleep reach 100% with NetHack's own lines. */
const FULL_MESSAGES: Readonly<Record<string, Message>> = {
  fire: fully("You feel completely chilled.", "fire"),
  disintegration: fully("You feel completely firm.", "disintegration"),
  shock: fully("Your health feels completely amplified!", "shock"),
  poison: fully("You feel completely healthy.", "poison"),
};
const OSCILLATES = message(
  "You feel your fortune oscillate.",
  "In EvilHack, a magical eye corpse changed your Luck by -1 to +2.",
);

export const EVILHACK_MESSAGES = [...Object.values(PARTIAL_MESSAGES), ...Object.values(FULL_MESSAGES), OSCILLATES];

const DEGREES = [
  [32, "much"],
  [20, "significantly"],
  [15, "considerably"],
  [8, "somewhat"],
  [5, "a bit"],
] as const;
const ONE_IN = { teleportitis: 5, "teleport control": 10, telepathy: 1 };

function absorbAll(meal: Meal): void {
  const { corpse, after, dice } = meal;
  const isNew = (intrinsic: string): boolean => Boolean(corpse.conveys?.includes(intrinsic)) && !has(meal, intrinsic);
  const percent = Math.min(100, Math.max(5, Math.floor(corpse.weight / 90)));
  const degree = DEGREES.find(([above]) => percent > above)?.[1] ?? "slightly";
  if (hasTrait(corpse, "giant")) gainStrength(meal);
  for (const [resistance, line] of Object.entries(PARTIAL_MESSAGES).filter(([name]) => isNew(name))) {
    after.percent = percent;
    grant(meal, resistance, { ...line, text: say(line, { degree }) });
  }
  for (const [intrinsic, sides] of Object.entries(ONE_IN))
    if (isNew(intrinsic) && dice.chance(1, sides)) grant(meal, intrinsic);
}

function whyUncovered(monster: Monster): string | undefined {
  if (!monster.corpse) return "it leaves a glob";
  if (hasTrait(monster, "undead") && (monster.corpseAs || "ZV".includes(monster.symbol)))
    return "an undead's corpse drops old, and a zombie's carries a fatal disease";
  return monster.name === "disenchanter" ? "its corpse can take an intrinsic away by a rule of its own" : undefined;
}

export const asInEvilhack = (parent: EatingRules): EatingRules => ({
  ...parent,
  absorb: absorbAll,
  tracks: { percent: 0 },
  companions: [...parent.companions, "pseudodragon", "elder pseudodragon", "ancient pseudodragon"],
  cousins: { elf: "drow" },
  whyUncovered,
  specialties: {
    ...parent.specialties,
    stalker: fleetingStalker,
    "displacer beast": displacerBeast,
    illithid: mindFlayer,
    "magical eye": luckyEye(OSCILLATES),
    "Rat King": NOTHING_SPECIAL,
  },
});
