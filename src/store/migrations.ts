import { Refusal } from "../refusal.ts";
import type { Statement } from "./statements.ts";

const FIRST = "0001-saved-values";

/** Run in order, in one transaction. Never edit a released one: add the next, with a fixture in test/fixtures/databases. */
const MIGRATIONS: Readonly<Record<string, readonly string[]>> = {
  [FIRST]: [
    // Release 0.1.0 could be killed between making this table and recording that it had.
    `create table if not exists saved (owner text not null, name text not null, value text not null,
      constraint saved_key primary key (owner, name))`,
    // Fails, naming the table, if it is another program's.
    "select saved.owner, saved.name, saved.value from saved where false",
  ],
};

/** The tables that may list the migrations. Release 0.1.0 knows only the first, a name that every Kysely program wants. */
const [COMMON, OWN] = ["kysely_migration", "pythia_migration"];
export const LEDGERS: readonly string[] = [COMMON, OWN];

/** The migrations that are listed in each of the LEDGERS that exists. */
export type Ledgers = ReadonlyMap<string, readonly string[]>;

/** A database keeps the ledger that it has. A new one takes the common name only if no other program will want it. */
function ledgerOf(ledgers: Ledgers, isShared: boolean): string {
  if (ledgers.has(OWN)) return OWN;
  return (ledgers.get(COMMON)?.includes(FIRST) ?? !isShared) ? COMMON : OWN;
}

/** What brings a database up to date: nothing, if it is. */
export function upgrade(ledgers: Ledgers, { isShared }: { readonly isShared: boolean }): Statement[] {
  const ledger = ledgerOf(ledgers, isShared);
  const done = ledgers.get(ledger) ?? [];
  if (done.some((name) => !Object.hasOwn(MIGRATIONS, name))) {
    throw new Refusal("The database is from a newer release of Pythia, so it was left untouched. Upgrade Pythia.");
  }
  const steps = Object.entries(MIGRATIONS)
    .filter(([name]) => !done.includes(name))
    .flatMap(([name, texts]): Statement[] => [
      ...texts.map((text) => [text] as const),
      [`insert into ${ledger} values ($1, $2)`, name, new Date().toISOString()],
    ]);
  const create = `create table ${ledger} (name varchar(255) not null primary key, "timestamp" varchar(255) not null)`;
  return ledgers.has(ledger) ? steps : [[create], ...steps];
}
