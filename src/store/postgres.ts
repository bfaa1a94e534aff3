// Import this on first use: the driver is slow to load.
import pg from "pg";
import type { Backend, Owners, Row, Write } from "./backend.ts";
import { pass, turnBack } from "./gate.ts";
import { LEDGERS, upgrade } from "./migrations.ts";
import { type Statement, statementsOf } from "./statements.ts";

/** The first half of the key of each advisory lock: "Pyth" in ASCII. */
const LOCKS = 0x50797468;
/** Beyond the server's own limit, a connection that has not answered is taken for dead. */
const GRACE_MS = 2000;
/** A server that sleeps when idle takes seconds to wake. The caller may give up sooner. */
const CONNECT_MS = 10_000;

// The limits are the server's, since a query that the client merely stops waiting for still runs.
// They are local to the transaction, which is all that a pooler such as PgBouncer allows.
const limit = (patience: number): string => `set local statement_timeout = ${patience}`;
const begin = (patience: number): string => `begin isolation level read committed; ${limit(patience)};
  set local idle_in_transaction_session_timeout = ${patience + GRACE_MS};
  select set_config('synchronous_commit', 'on', true) where current_setting('synchronous_commit') = 'off'`;
const lock = (name: string): Statement => [`select pg_advisory_xact_lock(${LOCKS}, hashtext($1))`, name];

const TABLES = `select relname as name, has_table_privilege(oid, 'select') as readable
  from pg_class where relname = any($1) and pg_table_is_visible(oid)`;

type Query = <Found extends pg.QueryResultRow>(text: string, ...values: unknown[]) => Promise<pg.QueryResult<Found>>;

function poolAt(url: string): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_MS,
    // A new connection may take longer than a question can wait, so those that exist are kept.
    min: 1,
    max: 5,
    idleTimeoutMillis: 300_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 30_000,
    allowExitOnIdle: true,
  });
  // A lost connection fails its next query, which is where it is reported. Unheard, it would end the process.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  return pool;
}

/** Lends a connection. After any failure it is dropped, which also rolls its transaction back. */
async function borrow<Result>(pool: pg.Pool, patience: number, work: (query: Query) => Promise<Result>) {
  const client = await pool.connect();
  const limits = { query_timeout: patience + GRACE_MS };
  try {
    const result = await work((text, ...values) => client.query({ text, values, ...limits }));
    client.release();
    return result;
  } catch (error) {
    client.release(true);
    // The messages of bad data, broken constraints and triggers may quote what a user typed.
    const mayQuote = error instanceof pg.DatabaseError && /^(22|23|P0)/.test(error.code ?? "");
    throw mayQuote ? new Error(`PostgreSQL refused the data, with code ${error.code}`) : error;
  }
}

async function migrate(query: Query, patience: number): Promise<void> {
  await query(begin(patience));
  await query(...lock("migrations"));
  const ledgers = new Map<string, string[]>();
  for (const table of (await query<{ name: string; readable: boolean }>(TABLES, LEDGERS)).rows) {
    const found = table.readable ? await query<{ name: string }>(`select name from ${table.name}`) : undefined;
    ledgers.set(table.name, found?.rows.map(({ name }) => name) ?? []);
  }
  for (const statement of upgrade(ledgers, { isShared: true })) await query(...statement);
  await query("commit");
}

export class Postgres implements Backend {
  /** Two pools, so that writes waiting for a lock cannot take the connections that reads need. */
  private readonly readers: pg.Pool;
  private readonly writers: pg.Pool;
  private migrated?: Promise<void>;

  constructor(url: string) {
    this.readers = poolAt(url);
    this.writers = poolAt(url);
  }

  private async use<Result>(pool: pg.Pool, patience: number, work: (query: Query) => Promise<Result>) {
    this.migrated ??= borrow(pool, patience, (query) => migrate(query, patience)).catch((error: unknown) => {
      this.migrated = undefined;
      throw error;
    });
    await this.migrated;
    return borrow(pool, patience, work);
  }

  read(owners: Owners, patience: number): Promise<Row[]> {
    // Without parameters, the limit and the query travel together, and each gives a result.
    const select = `select owner, name, value from saved where owner in (${owners.map(pg.escapeLiteral).join(", ")})`;
    return this.use(this.readers, patience, async (query) =>
      [await query<Row>(`${limit(patience)}; ${select}`)].flat().flatMap(({ rows }) => rows),
    );
  }

  write(write: Write, patience: number): Promise<void> {
    const { owner, gate } = write;
    return this.use(this.writers, patience, async (query) => {
      await query(begin(patience));
      // Changes to one owner take turns, so that they neither mix nor deadlock.
      await query(...lock(owner));
      // Any change, a trial too, then meets the same locks of other programs.
      await query("select from saved where owner = $1 for update", owner);
      for (const statement of statementsOf(write)) await query(...statement);
      pass(gate);
      await query("commit").catch((error: unknown) => {
        // An ordinary error is a refusal. After a fatal one, or none, the commit may have happened.
        if (error instanceof pg.DatabaseError && error.severity === "ERROR") turnBack(gate);
        throw error;
      });
    });
  }

  async close(): Promise<void> {
    await Promise.all([this.readers.end(), this.writers.end()]);
  }
}
