import { expect, onTestFinished } from "vitest";
import { Store } from "../../src/store/store.ts";
import { freshPostgres, freshSqlite, POSTGRES } from "../support/databases.ts";

export const OWNERS = ["user:400000000000000001", "channel:2", "server:3"];
export const [USER, , SERVER] = OWNERS;

/** A busy machine never reaches these, so only the limit that a test shortens can decide it. */
export const PATIENT = { lock: 30_000, read: 40_000, write: 40_000 };

export const DATABASES = [
  {
    kind: "SQLite",
    fresh: freshSqlite,
    isSkipped: false,
    ledger: "kysely_migration",
    refuseValue: (value) =>
      `create trigger picky before insert on saved when new.value = '${value}' begin select raise(abort, 'no'); end`,
  },
  {
    kind: "PostgreSQL",
    fresh: freshPostgres,
    isSkipped: !POSTGRES,
    ledger: "pythia_migration",
    refuseValue: (value) => `alter table saved add check (value <> '${value}')`,
  },
];

/** A store for one test. Its `reports` are what it told `onTrouble`, and its `limits` may be changed as it runs. */
export function storeAt(url, limits = {}, mayCreate = true) {
  const store = new Store(url, mayCreate, { ...PATIENT, ...limits });
  store.reports = [];
  store.onTrouble = (cause) => store.reports.push(cause);
  onTestFinished(() => store.close());
  return store;
}

export const eventually = (probe) => expect.poll(probe, { timeout: 30_000, interval: 20 });
