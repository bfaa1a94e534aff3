import { oncePer, unique } from "../lists.ts";
import { Lexicon } from "../names/lexicon.ts";
import type { Tables } from "../tables/tables.ts";

export const RANKS = ["unskilled", "basic", "skilled", "expert", "master", "grand master"] as const;
export type Rank = (typeof RANKS)[number];

/** By the skill's name in the game's table of roles. */
export type Skills = ReadonlyMap<string, Rank>;

const OTHER_NAMES: Readonly<Record<string, readonly string[]>> = {
  "bare hands": ["bare handed combat", "bare handed", "unarmed", "martial arts"],
  "two weapons": ["two weapon combat", "two weapon", "twoweapon", "two-handed combat"],
  polearm: ["polearms"],
  "clerical spells": ["cleric"],
  harvest: ["farm implements"],
  "wand power": ["wand damage"],
  musicalize: ["musicalize spell"],
  "shield bash": ["shield bashing"],
  "half sword": ["half-sword style"],
};

export const skillNames = oncePer((tables: Tables): Lexicon<string> => {
  const trained = tables.roles().flatMap(({ maxSkills }) => Object.keys(maxSkills));
  const names = unique([...trained, ...tables.items().flatMap(({ skill }) => skill ?? []), "bare hands"]);
  return new Lexicon(
    names.map((name) => ({
      name,
      value: name,
      aliases: () => [name.replace(/ spells$/, ""), ...(OTHER_NAMES[name] ?? [])],
    })),
  );
});

/** "Restricted" and "no" skill count as unskilled. */
export const rankOf = (word: string): Rank => RANKS.find((rank) => rank === word.toLowerCase()) ?? "unskilled";

const RANK = "restricted|unskilled|basic|skilled|expert|grand ?master|master";
const SKILL_AND_RANK = new RegExp(`^(?:(.+?)[ :=[]+(${RANK})(?: ?/[a-z ]+)?\\]?|(${RANK})(?: in)? (.+))$`, "i");

/** Splits "long sword skilled", "skilled in long sword" or "long sword [Skilled]". */
export function splitSkill(text: string): [skill: string, rank: Rank] | undefined {
  const [, first, after, before, last] = SKILL_AND_RANK.exec(text) ?? [];
  const [skill, word] = [first ?? last, (after ?? before)?.toLowerCase()];
  if (!skill || !word) return undefined;
  return [skill, word.startsWith("grand") ? "grand master" : rankOf(word)];
}

/** As they would be typed, with a school by its bare name. */
export const skillsText = (skills: Skills): string =>
  [...skills].map(([skill, rank]) => `${skill.replace(/ spells$/, "")} ${rank}`).join(", ") || "none";
