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

async function onPostgres(url, statement) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** Each makes an empty database for one test, with a way to run SQL on it behind the store's back. */
export async function freshSqlite() {
  const path = join(scratchFolder(), "pythia.db");
  return {
    url: `file:${path}`,
    path,
    run: async (statement) => {
      const database = new Sqlite(path);
      database.exec(statement);
      database.close();
    },
  };
}

export async function freshPostgres() {
  const name = `pythia_${randomUUID().replaceAll("-", "")}`;
  await onPostgres(POSTGRES, `create database ${name}`);
  onTestFinished(() => onPostgres(POSTGRES, `drop database ${name} with (force)`));
  const url = new URL(name, POSTGRES).href;
  return { url, run: (statement) => onPostgres(url, statement) };
}
