import { type Fortune, totalLuck } from "../../hero/derive.ts";
import type { Alignment, Hero, HeroAlignment, Luckstone } from "../../hero/hero.ts";
import { clamp } from "../../lists.ts";

export type God = Alignment | "moloch";

export const godOf = (alignment: HeroAlignment): God => (alignment === "unaligned" ? "moloch" : alignment);

/** Most rules treat an Infidel as chaotic. */
export const leaningOf = (alignment: HeroAlignment): Alignment => (alignment === "unaligned" ? "chaotic" : alignment);

export const PLACES = ["dungeon", "gehennom", "astral", "sanctum"] as const;
export type Place = (typeof PLACES)[number];

export const inGehennom = (place: Place): boolean => place === "gehennom" || place === "sanctum";
export const hasHighAltar = (place: Place): boolean => place === "astral" || place === "sanctum";

/** How a hero stands with their god. */
export type Standing = Fortune & Pick<Hero, "alignment" | "anger" | "record" | "timeout">;

/** attrib.c change_luck */
export const luckAfter = (luck: number, change: number): number => clamp(luck + change, -10, 10);

/** align.h ALIGNLIM */
export const recordCap = (turn: number): number => 10 + Math.floor(turn / 200);

/** The record as another god sees it (pray.c can_pray). */
export function standingWith(god: God, { alignment, record }: Pick<Hero, "alignment" | "record">): number {
  if (god === godOf(alignment)) return record;
  const opposed = god !== "moloch" && god !== "neutral" && alignment !== "neutral" && alignment !== "unaligned";
  return opposed ? -record : Math.trunc(record / 2);
}

export const TROUBLES = ["none", "minor", "major"] as const;
export type Trouble = (typeof TROUBLES)[number];

/** The highest timeout at which a god still listens. A cursed luckstone is itself a minor trouble (pray.c can_pray). */
export function timeoutAllowed(trouble: Trouble, luckstone: Luckstone): number {
  return trouble === "major" ? 200 : trouble === "minor" || luckstone === "cursed" ? 100 : 0;
}

/** Why a prayer would fail whatever the timeout, if it would (pray.c can_pray). */
export function grudge(standing: Omit<Standing, "timeout">, place: Place): string | undefined {
  if (inGehennom(place) && standing.alignment !== "unaligned") return "you are in Gehennom";
  if (standing.anger > 0) return "your god is angry";
  if (standing.record < 0) return "your record is negative";
  return totalLuck(standing) < 0 ? "your Luck is negative" : undefined;
}

/** Whether a hero in natural form and no trouble can pray. */
export function canPray(standing: Standing, place: Place): boolean {
  return !grudge(standing, place) && standing.timeout <= timeoutAllowed("none", standing.luckstone);
}
