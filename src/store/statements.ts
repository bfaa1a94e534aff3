import type { Write } from "./backend.ts";

/** SQL that SQLite and PostgreSQL both take. SQLite needs the parameters to appear in the order of their numbers. */
export type Statement = readonly [text: string, ...parameters: string[]];

const SAVE = `insert into saved (owner, name, value) values ($1, $2, $3)
  on conflict (owner, name) do update set value = excluded.value`;

export const statementsOf = ({ owner, changes }: Write): Statement[] =>
  changes.flatMap(({ forget = [], save = {} }): Statement[] => [
    ...(forget === "all"
      ? [["delete from saved where owner = $1", owner] as const]
      : forget.map((name) => ["delete from saved where owner = $1 and name = $2", owner, name] as const)),
    ...Object.entries(save).map(([name, value]) => [SAVE, owner, name, JSON.stringify(value)] as const),
  ]);
