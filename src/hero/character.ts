import type { Game } from "../games/games.ts";
import { present } from "../lists.ts";
import { Refusal } from "../refusal.ts";
import type { Race, Role } from "../tables/rows.ts";
import { listed, withArticle } from "../words.ts";
import type { Hero } from "./hero.ts";
import { HERO_ALIGNMENTS } from "./hero.ts";

export type Character = Pick<Hero, "role" | "race" | "alignment">;

/** Puts the preferred names first, in their order. */
function preferring<T extends { name: string }>(rows: readonly T[], names: readonly string[]): T[] {
  const first = names.flatMap((name) => rows.filter((row) => row.name === name));
  return [...first, ...rows.filter((row) => !first.includes(row))];
}

function illegal(game: Game, { role, race, alignment }: Partial<Character>, converted: boolean): Refusal {
  const raceForbids = alignment && !race?.alignments.includes(alignment);
  const details = { options: raceForbids ? ["race", "role", "alignment"] : ["role", "race", "alignment"] };
  if (role && race && !role.races[race.name]) {
    const races = listed(Object.keys(role.races), "or");
    const problem = `In ${game.title} ${withArticle(role.name)}'s race is ${races}, not ${race.name}.`;
    return new Refusal(problem, { options: ["race", "role"] });
  }
  if (alignment === "unaligned" || role?.alignments.includes("unaligned")) {
    const problem = game.tables.roles().some(({ alignments }) => alignments.includes("unaligned"))
      ? `In ${game.title} an Infidel is always unaligned, and nobody else is.`
      : `No hero is unaligned in ${game.title}.`;
    if (converted || !role?.alignments.includes(alignment ?? "")) return new Refusal(problem, details);
  }
  const who = withArticle(present([role ? race?.adjective : race?.name, role?.name]).join(" "));
  const starts = listed((race && role?.races[race.name]) ?? role?.alignments ?? race?.alignments ?? [], "or");
  const hint = converted
    ? `so a convert is no longer ${alignment}`
    : `not ${alignment}; a convert adds status:converted`;
  return new Refusal(`In ${game.title} ${who} starts ${starts}, ${hint}.`, details);
}

/** Refuses a role and a race that never go together. */
export function checkPair(game: Game, role: Role | undefined, race: Race | undefined): void {
  if (role && race && !role.races[race.name]) throw illegal(game, { role, race }, false);
}

/** Fills in what the player left out, legally. Archeologists and Rangers come first: they have no gift of their own. */
export function legalCharacter(game: Game, known: Partial<Character>, converted: boolean): Character | undefined {
  const roles = known.role ? [known.role] : preferring(game.tables.roles(), ["Archeologist", "Ranger"]);
  const races = known.race ? [known.race] : preferring(game.tables.races(), ["human"]);
  const alignments = known.alignment ? [known.alignment] : (["neutral", ...HERO_ALIGNMENTS] as const);
  for (const race of races) {
    for (const alignment of alignments) {
      // Nobody converts to Moloch, or from him.
      const fits = (start: string): boolean =>
        converted ? start !== alignment && start !== "unaligned" && alignment !== "unaligned" : start === alignment;
      const role = roles.find((candidate) => candidate.races[race.name]?.some(fits));
      if (role) return { role, race, alignment };
    }
  }
  return undefined;
}

export function completeCharacter(game: Game, known: Partial<Character>, converted: boolean): Character {
  const character = legalCharacter(game, known, converted);
  if (character) return character;
  throw illegal(game, known, converted);
}
