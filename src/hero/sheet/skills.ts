// Skills, from the table of #enhance or of a dumplog, and from what ^X says of the wielded weapon.
import { present } from "../../lists.ts";
import type { Tables } from "../../tables/tables.ts";
import { quoted } from "../../words.ts";
import type { Hero } from "../hero.ts";
import { RANKS, type Rank, rankOf, type Skills, skillNames } from "../skills.ts";
import type { Skip } from "./inventory.ts";
import { type Scan, said } from "./scan.ts";

/** insight.c weapon_insight, with its wordings for two weapons: "limited by being unskilled with two weapons". */
const TOLD = new RegExp(
  `(?:have|had|having|are|were|being) (no|${RANKS.join("|")}) (?:skill with|in|with) ([a-z -]+?)( and two weapons)?(?: and |\\.)`,
);

/** A row may begin with the map, a letter or a flag, so the name is its longest known ending. */
function skillEnding(row: string, tables: Tables): string | undefined {
  const words = row.split(" ").slice(-4);
  return present(words.map((_, i) => skillNames(tables).known(words.slice(i).join(" "))[0]))[0]?.value;
}

/** The trained skills, and that of the weapon in hand even if it is untrained. */
export function skillsOf(
  scan: Scan,
  tables: Tables,
  weapon: Hero["weapon"] | undefined,
  skip: Skip,
): Skills | undefined {
  const told = said(scan, TOLD).flatMap(([, rank = "", name = "", both]) =>
    present([name, both && "two weapons"]).map((skill) => [skill, rank] as const),
  );
  const trained = [...scan.skills].filter(([, rank]) => rankOf(rank) !== "unskilled");
  const skills = new Map<string, Rank>();
  for (const [row, rank] of [...told.slice(0, 4), ...trained]) {
    const skill = skillEnding(row, tables);
    if (skill) skills.set(skill, rankOf(rank));
    else skip(`the skill ${quoted(row.slice(-30))}`);
  }
  if (scan.cut.has("skills")) skip("a missing page of #enhance");
  if (!scan.skills.size && skills.size) skip("your other skills (only #enhance lists them)");
  const inHand = weapon === "none" ? "bare hands" : weapon?.item.skill;
  const isWhole = scan.skills.size > 0 && !scan.cut.has("skills");
  if (isWhole && inHand && !skills.has(inHand) && !skills.has("martial arts")) skills.set(inHand, "unskilled");
  return skills.size || scan.skills.size ? skills : undefined;
}
