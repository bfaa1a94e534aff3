// The figures that an entry names instead of retyping them.
import type { Game } from "../../src/games/games.ts";
import { stoneLuck } from "../../src/hero/derive.ts";
import { WEAPON_LIMIT } from "../../src/mechanics/enchant/enchant.ts";
import { WORTHY_LEVEL } from "../../src/mechanics/excalibur/excalibur.ts";
import { LOWEST_GIFT_LEVEL } from "../../src/mechanics/gods/gifts.ts";
import { timeoutAllowed } from "../../src/mechanics/gods/standing.ts";
import { CROWNING } from "../../src/mechanics/pray/boon.ts";
import { FRESH_FOR } from "../../src/mechanics/sacrifice/value.ts";
import { grouped, listed } from "../../src/words.ts";

const RULES: Readonly<Record<string, number>> = {
  luckstone: stoneLuck("uncursed"),
  "weapon-limit": WEAPON_LIMIT,
  "excalibur-level": WORTHY_LEVEL,
  "gift-level": LOWEST_GIFT_LEVEL,
  "minor-trouble-timeout": timeoutAllowed("minor", "none"),
  "major-trouble-timeout": timeoutAllowed("major", "none"),
  "crowning-luck": CROWNING.luck,
  "crowning-record": CROWNING.record,
  "offering-age": FRESH_FOR,
};

/** A role's skills by the highest rank that it can reach. The ranks above Expert are listed with it. */
function skillsByRank(maxSkills: Readonly<Record<string, string>>): Record<string, string> {
  const at = (rank: string): string[] => Object.keys(maxSkills).filter((skill) => maxSkills[skill] === rank);
  const above = ["Master", "Grand Master"].flatMap((rank) =>
    at(rank.toLowerCase()).map((skill) => `${skill} (${rank})`),
  );
  return { basic: listed(at("basic")), skilled: listed(at("skilled")), expert: listed([...at("expert"), ...above]) };
}

function rowOf(kind: string, name: string, { tables }: Game): unknown {
  if (kind === "rule") return RULES;
  if (kind === "role") return skillsByRank(tables.roles().find((role) => role.name === name)?.maxSkills ?? {});
  const rows = { item: tables.items, monster: tables.monsters, artifact: tables.artifacts }[kind]?.();
  return rows?.find((row) => row.name === name);
}

/** Fills in `{item:long sword.weight}`, `{monster:newt.speed}`, `{role:Monk.expert}` and `{rule:luckstone}`. */
export function withFigures(text: string, game: Game): string {
  return text.replace(/\{([^{}]*)\}/g, (whole, inside: string) => {
    const [, kind = "", rest = ""] = /^(\w+):(.+)$/.exec(inside) ?? [];
    const [name = "", ...fields] = kind === "rule" ? ["", rest] : rest.split(".");
    const value = fields.reduce((row, field) => (row as Record<string, unknown>)?.[field], rowOf(kind, name, game));
    if (typeof value === "number") return grouped(value);
    if (typeof value === "string" && value) return value;
    throw new Error(`${whole} is no figure of ${game.id}`);
  });
}
