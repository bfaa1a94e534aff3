// Opens SQLite or PostgreSQL and brings it up to date. Import this on first use: the drivers are slow to load.
import { type Dialect, Kysely, Migrator, PostgresDialect, SqliteDialect, type SqliteStatement, sql } from "kysely";
import { Refusal } from "../refusal.ts";
import { sqlitePath } from "./location.ts";
import { type Database, MIGRATIONS } from "./migrations.ts";

/** A question waits this long for the database, well within Discord's 3 seconds. */
const PATIENCE_MS = 900;

async function sqlite(path: string): Promise<Dialect> {
  const { default: Sqlite } = await import("libsql");
  const database = new Sqlite(path);
  // A commit is on disk before it returns. These settings write nothing to the file.
  database.exec(`pragma synchronous = full; pragma secure_delete = on; pragma busy_timeout = ${PATIENCE_MS}`);
  // The driver frees a statement only at some later garbage collection, so each of the few is prepared once.
  const statements = new Map<string, SqliteStatement>();
  const prepare = (text: string): SqliteStatement => {
    const statement = statements.get(text) ?? (database.prepare(text) as SqliteStatement);
    statements.set(text, statement);
    return statement;
  };
  return new SqliteDialect({ database: { prepare, close: () => database.close() } });
}

async function postgres(url: string): Promise<Dialect> {
  const { default: pg } = await import("pg");
  const limits = { connectionTimeoutMillis: PATIENCE_MS, query_timeout: PATIENCE_MS, allowExitOnIdle: true };
  const pool = new pg.Pool({ connectionString: url, ...limits });
  // A lost connection fails its next query, which is where it is reported. Unheard, it would end the process.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  return new PostgresDialect({ pool });
}

async function migrate(db: Kysely<Database>): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (tables.some(({ name }) => name === "kysely_migration")) {
    const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
    if (rows.some(({ name }) => !(name in MIGRATIONS))) {
      throw new Refusal("The database is from a newer release of Pythia, so it was left untouched. Upgrade Pythia.");
    }
  }
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}

export async function connect(url: string): Promise<Kysely<Database>> {
  const path = sqlitePath(url);
  const db = new Kysely<Database>({ dialect: await (path ? sqlite(path) : postgres(url)) });
  try {
    await migrate(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
