// dNetHack's Angels: makemon.c m_initweap, do.c final_level, dogmove.c dog_move.

import { Amount, between, oddsOf } from "../../../odds/amount.ts";
import { explore } from "../../../odds/dice.ts";
import { rne } from "../../random/random.ts";
import type { Arms, GuardianRules } from "../rules.ts";
import { shieldsOf } from "../spawn.ts";

/** The higher of 0 to 3 and the weapon's natural plus. */
const enchantment = new Amount("max(0..3,natural)", () =>
  explore((dice) => (dice.chance(1, 11) ? dice.pick(rne(3, 1).odds()) : 0)).flatMap((natural) =>
    oddsOf(between(0, 3).atLeast(natural)),
  ),
);

const pair = (weapon: string, artifact: string, shields = ["none"]): Arms => ({
  weapon,
  enchantment,
  artifacts: [artifact],
  shields,
});

const KITE = shieldsOf("kite shield");
const PASSED_OVER = ["glaive", "lance", "lucern hammer"];

export const dnethack = {
  arms: [
    pair("saber", "Demonbane", KITE),
    pair("long sword", "Sunsword", KITE),
    pair("long sword", "The Sword of Erathaol", KITE),
    pair("saber", "The Saber of Sabaoth", KITE),
    pair("two-handed sword", "The Sword of Onoel"),
    pair("glaive", "The Glaive of Shamsiel"),
    pair("lance", "The Lance of Uriel"),
    pair("lucern hammer", "The Hammer of Barquiel"),
  ],
  wields: ({ weapon, artifact }) => artifact !== "none" || !PASSED_OVER.includes(weapon),
  leavesOnConflict: false,
  spare: "saber",
  hp: (level) => between(8 * level - 7, 8 * level - 1),
} satisfies Partial<GuardianRules>;
