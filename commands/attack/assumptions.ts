// What an answer takes for granted about the hero, and where it doubts what was typed.
import type { Context } from "../../src/command/define.ts";
import { skillUsed } from "../../src/command/options/fighter.ts";
import { RANKS, type Rank } from "../../src/hero/skills.ts";
import { strengthText } from "../../src/hero/strength.ts";
import { present } from "../../src/lists.ts";
import { type Fighter, isGloved } from "../../src/mechanics/attack/fighter.ts";
import { eating } from "../../src/mechanics/eat/games.ts";
import { strengthCap } from "../../src/mechanics/eat/meal.ts";
import { listed, withArticle } from "../../src/words.ts";

/** The defaults that bear most on the answer, in a sentence. */
export function assumedHero(fighter: Fighter, origin: Context["origin"]): string | undefined {
  const { level, role, strength, dexterity, luck, main } = fighter;
  const phrases = {
    level: `level ${level}`,
    role: role.name,
    weapon: "bare hands",
    skill: `${RANKS[main.rank]} skill`,
    strength: `St ${strengthText(strength)}`,
    dexterity: `Dx ${dexterity}`,
    luck: `Luck ${luck}`,
  };
  const assumed = Object.entries(phrases).filter(([option]) => origin(option) === "default");
  return assumed.length ? `Assuming ${assumed.map(([, phrase]) => phrase).join(", ")}.` : undefined;
}

/** Each is taken as typed all the same. */
export function doubtsAbout(fighter: Fighter, { origin, game }: Context): string[] {
  const { role, race, main, off, status, strength } = fighter;
  const ranks = present([
    origin("skill") === "typed" && ([skillUsed(main.weapon ?? "none"), main.rank] as const),
    off && origin("offhand-skill") === "typed" && ([skillUsed(off.weapon ?? "none"), off.rank] as const),
    off && origin("two-weapon-skill") === "typed" && (["two weapons", fighter.twoWeaponRank] as const),
  ]);
  const capOf = (skill: string): string =>
    role.maxSkills[skill] ?? (skill === "bare hands" ? role.maxSkills["martial arts"] : undefined) ?? "unskilled";
  const beyond = ranks.filter(([skill, rank]) => rank > RANKS.indexOf(capOf(skill) as Rank));
  const caps = [...new Set(beyond.map(([skill]) => `${capOf(skill)} in ${skill}`))];
  const mostStrength = strengthCap(race, eating.rulesIn(game));
  return present([
    caps.length && origin("role") !== "default" && `${role.name} skills normally stop at ${listed(caps)}.`,
    strength > mostStrength &&
      origin("race") !== "default" &&
      `Without gear, ${withArticle(race.name)} reaches only Strength ${strengthText(mostStrength)}.`,
    status.has("silver-ring") && isGloved(fighter) && "A ring under gloves does not sear.",
    status.has("shield") && (off || main.weapon?.item.hands === 2) && "You would have to take off your shield.",
  ]);
}
