// A character, from a dumplog or from copied screens.
import { setImmediate as breathe } from "node:timers/promises";
import type { Game } from "../../games/games.ts";
import { present, unique } from "../../lists.ts";
import { listed, quoted } from "../../words.ts";
import { derive } from "../derive.ts";
import type { Hero } from "../hero.ts";
import { type Figures, figuresOf, isPolymorphed } from "./figures.ts";
import { carriedPowers, outfitOf } from "./inventory.ts";
import { luckWords, propertiesOf } from "./properties.ts";
import type { Scan } from "./scan.ts";
import { skillsOf } from "./skills.ts";
import { whoIs } from "./who.ts";

export interface Sheet {
  /** As printed, and not yet checked against the options' ranges. */
  readonly figures: Figures;
  readonly hero: Partial<Hero>;
  /** What the sheet calls the hero, where that is no character of this game. */
  readonly stranger?: string;
  /** What the sheet says and the hero does not hold. */
  readonly skipped: readonly string[];
  /** What was taken, but may be wrong. */
  readonly doubts: readonly string[];
}

export async function readSheet(scan: Scan, game: Game): Promise<Sheet> {
  const { tables } = game;
  const skipped: string[] = [];
  const skip = (what: string): unknown => skipped.push(what);
  const { role, race, alignment, stranger } = whoIs(scan, game);
  if (stranger) skip(`${quoted(stranger)} (no such character in ${game.title})`);
  // A rank can belong to another role, as a race's own titles do in some variants, so it comes last.
  const { role: byRank, ...shown } = figuresOf(scan, tables);
  const guess = role || stranger ? undefined : byRank;
  const figures = { ...(guess && { role: guess }), ...(alignment && { alignment }), ...shown };
  const outfit = await outfitOf(scan, tables, (role?.name ?? guess) === "Priest", skip);
  await breathe();
  const skills = skillsOf(scan, tables, outfit.weapon, skip);
  await breathe();
  // The game does not say where a property comes from. What role, race and gear explain must go when they do.
  const { has } = derive({ role, race, level: Number(shown.level ?? 1), ...outfit }, game);
  const carried = await carriedPowers(scan, tables);
  const gained = unique([...propertiesOf(scan, skip), ...[...carried.values()].flat()]).filter(
    (property) => !has(property),
  );
  const luck = luckWords(scan);
  if (luck) skip(`Luck (it says only "${luck}")`);
  const doubts = present([
    guess && "Your role was taken from your rank; the ^X screen would confirm it.",
    carried.size && `What you get from carrying ${listed([...carried.keys()])} was saved among your intrinsics.`,
    isPolymorphed(scan) && "You are polymorphed, so HP, AC and attributes are those of that form.",
  ]);
  const hero = { role, race, ...outfit, skills, intrinsics: gained.length ? gained : undefined };
  return { figures, hero, stranger, skipped: unique(skipped), doubts };
}
