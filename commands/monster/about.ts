// The answer to a question about one thing that a monster has or does.

import type { Game } from "../../src/games/games.ts";
import type { Card, Field } from "../../src/reply/card.ts";
import { fieldSentence } from "../../src/reply/fields.ts";
import type { Monster } from "../../src/tables/rows.ts";
import { paceOf } from "./attacks.ts";
import { onElbereth } from "./elbereth.ts";
import { growsWithLevel } from "./hit-points.ts";

export const SUBJECTS = [
  "elbereth",
  "speed",
  "attacks",
  "resistances",
  "corpse",
  "ac",
  "mr",
  "difficulty",
  "size",
  "hp",
  "danger",
  "level",
  "experience",
  "symbol",
  "found",
  "traits",
] as const;
export type Subject = (typeof SUBJECTS)[number];

const LABELS = {
  attacks: "Attacks",
  resistances: "Resists",
  corpse: "Corpse",
  ac: "AC",
  mr: "MR",
  difficulty: "Difficulty",
  size: "Size",
  hp: "HP",
  level: "Level",
  experience: "Experience",
  symbol: "Symbol",
  found: "Found",
  traits: "Traits",
};

export function answerAbout(
  about: Exclude<Subject, "danger">,
  monster: Monster,
  fields: readonly Field[],
  game: Game,
): Pick<Card, "lead" | "assuming"> {
  if (about === "elbereth") return onElbereth(monster, game, "fear");
  if (about === "speed") return { lead: `Speed ${monster.speed}: ${paceOf(monster)}.` };
  const label = LABELS[about];
  const isUnread = (about === "hp" || about === "experience") && !fields.some((field) => field.label === label);
  if (isUnread) return { lead: `Pythia does not know its ${about === "hp" ? "HP" : about} in ${game.title}.` };
  const varies = ["hp", "level", "experience"].includes(about) && growsWithLevel(monster, game);
  return {
    lead: fieldSentence(fields, label),
    assuming: varies
      ? "That is at its base level. The one that you meet is usually from one level lower to half as high again, by depth and your own level."
      : undefined,
  };
}
