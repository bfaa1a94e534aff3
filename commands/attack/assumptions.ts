// What an answer takes for granted about the hero, and where it doubts what was typed.
import type { Context } from "../../src/command/define.ts";
import { skillUsed } from "../../src/command/options/fighter.ts";
import { RANKS, type Rank } from "../../src/hero/skills.ts";
import { strengthText } from "../../src/hero/strength.ts";
import { present, unique } from "../../src/lists.ts";
import { type Fighter, isGloved } from "../../src/mechanics/attack/fighter.ts";
import { eating } from "../../src/mechanics/eat/games.ts";
import { strengthCap } from "../../src/mechanics/eat/meal.ts";
import { listed, withArticle } from "../../src/words.ts";

/** The defaults that bear most on the answer, in a sentence. */
export function assumedHero(fighter: Fighter, origin: Context["origin"]): string | undefined {
  const { level, role, strength, dexterity, luck, main } = fighter;
  const assumed = present([
    origin("level") === "default" && `level ${level}`,
    origin("role") === "default" && role.name,
    origin("weapon") === "default" && "bare hands",
    origin("skill") === "default" && `${RANKS[main.rank]} skill`,
    origin("strength") === "default" && `St ${strengthText(strength)}`,
    origin("dexterity") === "default" && `Dx ${dexterity}`,
    origin("luck") === "default" && `Luck ${luck}`,
  ]);
  return assumed.length ? `Assuming ${assumed.join(", ")}.` : undefined;
}

/** Where the role stops in a skill, if that is short of this rank. */
function shortOf(rank: number, skill: string, { maxSkills }: Fighter["role"]): string | false {
  const cap = maxSkills[skill] ?? (skill === "bare hands" ? maxSkills["martial arts"] : undefined) ?? "unskilled";
  return rank > RANKS.indexOf(cap as Rank) && `${cap} in ${skill}`;
}

/** Each is taken as typed all the same. `used` is what the option `skill` is for. */
export function doubtsAbout(fighter: Fighter, { origin, game }: Context, used = fighter.main.weapon): string[] {
  const { role, race, main, off, status, strength } = fighter;
  const caps = present([
    origin("skill") === "typed" && shortOf(main.rank, skillUsed(used ?? "none"), role),
    off && origin("offhand-skill") === "typed" && shortOf(off.rank, skillUsed(off.weapon ?? "none"), role),
    off && origin("two-weapon-skill") === "typed" && shortOf(fighter.twoWeaponRank, "two weapons", role),
  ]);
  const mostStrength = strengthCap(race, eating.rulesIn(game));
  return present([
    caps.length && origin("role") !== "default" && `${role.name} skills normally stop at ${listed(unique(caps))}.`,
    strength > mostStrength &&
      origin("race") !== "default" &&
      `Without gear, ${withArticle(race.name)} reaches only Strength ${strengthText(mostStrength)}.`,
    status.has("silver-ring") && isGloved(fighter) && "A ring under gloves does not sear.",
    status.has("shield") && (off || used?.item.hands === 2) && "You would have to take off your shield.",
  ]);
}
