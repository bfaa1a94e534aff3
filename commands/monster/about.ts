// The answer to a question about one thing that a monster has or does.

import type { Game } from "../../src/games/games.ts";
import type { Fear } from "../../src/mechanics/monster/elbereth.ts";
import { fearOf } from "../../src/mechanics/monster/elbereth.ts";
import { theOrA } from "../../src/names/things.ts";
import type { Card, Field } from "../../src/reply/card.ts";
import { fieldSentence } from "../../src/reply/fields.ts";
import type { Monster } from "../../src/tables/rows.ts";
import { hasTrait } from "../../src/tables/rows.ts";
import { paceOf } from "./attacks.ts";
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

export const elberethLimits = ({ inGehennom }: Fear): string =>
  `Elbereth fails ${inGehennom ? "" : "in Gehennom, on the Planes, and "}on a blinded or peaceful monster.`;

/** "minotaurs ignore", or where no plain s makes the plural, "a werewolf ignores". */
function saying(monster: Monster, verb: string): string {
  const isRegular = /^[a-z -]+(?<!ma|la|above)[bdgklmnprtw]$/.test(monster.name) && !hasTrait(monster, "unique");
  return isRegular && !monster.name.includes(" of ") ? `${monster.name}s ${verb}` : `${theOrA(monster)} ${verb}s`;
}

function onElbereth(monster: Monster, game: Game): Pick<Card, "lead" | "assuming"> {
  const fear = fearOf(monster, game);
  if (!fear) return { lead: `Pythia does not know Elbereth in ${game.title}.` };
  const twin = game.tables.monsters().find(({ name, form }) => name === monster.name && form !== monster.form);
  if (twin && fearOf(twin, game)?.elbereth !== fear.elbereth) {
    const [heeds, ignores] = fear.elbereth ? [monster, twin] : [twin, monster];
    return { lead: `Yes in ${heeds.form} form; no in ${ignores.form} form.`, assuming: elberethLimits(fear) };
  }
  if (fear.elbereth) return { lead: `Yes, ${saying(monster, "fear")} it.`, assuming: elberethLimits(fear) };
  return { lead: `No, ${saying(monster, "ignore")} it.` };
}

export function answerAbout(
  about: Exclude<Subject, "danger">,
  monster: Monster,
  fields: readonly Field[],
  game: Game,
): Pick<Card, "lead" | "assuming"> {
  if (about === "elbereth") return onElbereth(monster, game);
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
