import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "libsql";
import pg from "pg";
import { onTestFinished } from "vitest";

export const POSTGRES = process.env.TEST_POSTGRES_URL;

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "pythia-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function postgresClient(url) {
  const client = new pg.Client(url);
  // Dropping the database ends any connection that a failed test left.
  client.on("error", () => {});
  await client.connect();
  return client;
}

async function onPostgres(url, statement) {
  const client = await postgresClient(url);
  return client.query(statement).finally(() => client.end());
}

const ALL_ROWS = "select owner, name, value from saved";

/**
 * Each makes an empty database for one test, with ways to use it behind the store's back:
 * `run` runs SQL, `rows` reads the table once the writes under way have ended,
 * and `lock` keeps out "writes" or "everything" until the function that it returns is called.
 */
export async function freshSqlite() {
  const path = join(scratchFolder(), "pythia.db");
  const begin = (statement) => {
    const database = new Sqlite(path);
    database.exec(`pragma busy_timeout = 30000; ${statement}`);
    return database;
  };
  const end = (database) => {
    database.exec("rollback");
    database.close();
  };
  return {
    url: `file:${path}`,
    path,
    run: async (statement) => void begin(statement).close(),
    async rows() {
      const database = begin("begin immediate");
      const rows = database.prepare(ALL_ROWS).all();
      end(database);
      return rows;
    },
    async lock(what) {
      const database = begin(what === "writes" ? "begin immediate" : "begin exclusive");
      return async () => end(database);
    },
  };
}

export async function freshPostgres() {
  const name = `pythia_${randomUUID().replaceAll("-", "")}`;
  await onPostgres(POSTGRES, `create database ${name}`);
  onTestFinished(async () => void (await onPostgres(POSTGRES, `drop database ${name} with (force)`)));
  const url = new URL(name, POSTGRES).href;
  const run = (statement) => onPostgres(url, statement);
  return {
    url,
    run,
    rows: async () => (await run(`lock saved in exclusive mode; ${ALL_ROWS}`))[1].rows,
    async lock(what) {
      const client = await postgresClient(url);
      await client.query(`begin; lock saved in ${what === "writes" ? "" : "access"} exclusive mode`);
      return () => client.query("rollback").finally(() => client.end());
    },
  };
}
