// Where each character has gods and gifts of their own, a table lists those that were measured.
import type { Game } from "../../games/games.ts";
import { type Character, completeCharacter } from "../../hero/character.ts";
import { ALIGNMENTS } from "../../hero/hero.ts";
import { present } from "../../lists.ts";
import { Refusal } from "../../refusal.ts";
import { ownTable } from "../../tables/tables.ts";
import { withArticle } from "../../words.ts";
import type { GodsTable, Holiness, Worshipper } from "./schemas.ts";
import type { God } from "./standing.ts";

export const godsTable = ownTable<GodsTable>("gods.json");

export interface Covered extends Character {
  /** A convert's is that of the alignment they started with. */
  readonly row: Worshipper;
}

export const holinessOf = (god: God, { gods }: Worshipper): Holiness => (god === "moloch" ? "unholy" : gods[god]);

/** These have no gift of their own. */
const PLAIN_ROLES = ["caveman", "ranger"];

const plainest = (rows: readonly Worshipper[]): Worshipper | undefined =>
  present(PLAIN_ROLES.map((id) => rows.find(({ role }) => role === id)))[0] ?? rows[0];

function uncovered(game: Game, known: Partial<Character>, converted: boolean): Refusal {
  const { role, race, alignment } = known;
  const rows = godsTable(game.tables).characters;
  const refusal = (who: string, options: string[]): Refusal =>
    new Refusal(`Pythia does not know how the gods treat ${withArticle(who)} in ${game.title}.`, { options });
  if (role && !rows.some((row) => row.role === role.id)) return refusal(role.name, ["role"]);
  if (race && !rows.some((row) => row.race === race.name)) return refusal(race.name, ["race"]);
  // A character that cannot exist is refused as such.
  completeCharacter(game, known, converted);
  return refusal(present([alignment, race?.name, role?.name ?? "hero"]).join(" "), ["role", "race", "alignment"]);
}

/** Fills in what the player left out and finds their row, or refuses the character by name. */
export function coveredCharacter(game: Game, known: Partial<Character>, status: ReadonlySet<string>): Covered {
  const { tables } = game;
  const converted = status.has("converted");
  const rows = godsTable(tables).characters.filter(
    (row) => row.role === (known.role?.id ?? row.role) && row.race === (known.race?.name ?? row.race),
  );
  const humans = rows.filter(({ race }) => race === "human");
  for (const kindred of [humans, rows]) {
    for (const alignment of known.alignment ? [known.alignment] : (["neutral", ...ALIGNMENTS] as const)) {
      if (alignment === "unaligned") continue;
      const starts = ALIGNMENTS.filter((start) => (start === alignment) !== converted);
      const plain = plainest(starts.flatMap((start) => kindred.filter((row) => row.alignment === start)));
      const alike = kindred.filter(
        (row) => row.role === plain?.role && row.race === plain.race && row.alignment === plain.alignment,
      );
      const row = alike.find((each) => each.status && status.has(each.status)) ?? alike.find((each) => !each.status);
      const role = tables.roles().find(({ id }) => id === row?.role);
      const race = tables.races().find(({ name }) => name === row?.race);
      if (row && role && race) return { role, race, alignment, row };
    }
  }
  throw uncovered(game, known, converted);
}
