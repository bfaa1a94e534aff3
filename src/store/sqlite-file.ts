// Every call here blocks, so all but `glance` is for sqlite-worker.ts alone.
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import Sqlite from "libsql";
import type { Owner, Row, Write } from "./backend.ts";
import { pass, turnBack } from "./gate.ts";
import { LEDGERS, upgrade } from "./migrations.ts";
import { type Statement, statementsOf } from "./statements.ts";

const TO_READ = "begin; select 1 from sqlite_master limit 1";
// The short wait turns new readers away while those under way finish. Longer waits are the worker's, which can read meanwhile.
const TO_WRITE = "pragma busy_timeout = 5; begin exclusive";
// "Extra" also syncs the folder, without which a power cut can undo a commit. These write nothing to the file.
const SETTINGS = "pragma synchronous = extra; pragma fullfsync = on; pragma secure_delete = on";

/** These strike before the journal is deleted, which is the moment of commit. */
const UNDONE = /^SQLITE_(BUSY|FULL|IOERR_WRITE)/;

export const codeOf = (error: unknown): string => String((error as { code?: unknown }).code);

export class SqliteFile {
  private readonly database: Sqlite.Database;
  /** The driver frees a statement only at some later garbage collection, so each of the few is prepared once. */
  private readonly prepared = new Map<string, Sqlite.Statement<unknown[]>>();
  private isCurrent = false;

  constructor(path: string) {
    const folder = dirname(resolve(path));
    if (!existsSync(folder)) throw new Error(`the folder ${folder} does not exist`);
    try {
      // An absolute path is never taken for a URL.
      this.database = new Sqlite(resolve(path));
    } catch {
      throw new Error(`${resolve(path)} cannot be opened or created as a file; check its permissions and its folder's`);
    }
  }

  private prepare(text: string): Sqlite.Statement<unknown[]> {
    const statement = this.prepared.get(text) ?? this.database.prepare<unknown[]>(text);
    this.prepared.set(text, statement);
    return statement;
  }

  private run(statements: readonly Statement[]): void {
    for (const [text, ...parameters] of statements) this.prepare(text).run(parameters);
  }

  /**
   * The driver leaves a prepared statement running when it meets a lock, and later writes then never commit.
   * So the lock is always taken first, with `exec`, which cleans up after itself.
   */
  private transaction<Result>(begin: string, work: () => Result): Result {
    try {
      this.database.exec(begin);
      const result = work();
      this.database.exec("commit");
      return result;
    } finally {
      if (this.database.inTransaction) this.database.exec("rollback");
      if (begin === TO_WRITE) this.database.exec("pragma busy_timeout = 0");
    }
  }

  private pending(): Statement[] {
    const names = (query: string) => this.prepare(query).pluck().all([]) as string[];
    const ledgers = names("select name from sqlite_master").filter((table) => LEDGERS.includes(table));
    return upgrade(new Map(ledgers.map((table) => [table, names(`select name from ${table}`)])), { isShared: false });
  }

  private migrate(): void {
    if (this.isCurrent) return;
    this.database.exec(SETTINGS);
    // Asked again under the lock, as another process may have got there first.
    if (this.transaction(TO_READ, () => this.pending()).length) {
      this.transaction(TO_WRITE, () => this.run(this.pending()));
    }
    this.isCurrent = true;
  }

  private select(owners: readonly Owner[]): Row[] {
    const query = "select owner, name, value from saved where owner in (select value from json_each(?))";
    return this.prepare(query).all([JSON.stringify(owners)]) as Row[];
  }

  /** One read that neither waits for a lock nor migrates. Nothing if it would have to, or if it fails. */
  static glance(path: string, owners: readonly Owner[]): Row[] | undefined {
    let file: SqliteFile | undefined;
    try {
      const opened = new SqliteFile(path);
      file = opened;
      return opened.transaction(TO_READ, () => (opened.pending().length ? undefined : opened.select(owners)));
    } catch {
      return undefined;
    } finally {
      file?.database.close();
    }
  }

  read(owners: readonly Owner[]): Row[] {
    this.migrate();
    return this.transaction(TO_READ, () => this.select(owners));
  }

  write(write: Write): void {
    this.migrate();
    try {
      this.transaction(TO_WRITE, () => {
        this.run(statementsOf(write));
        pass(write.gate);
      });
    } catch (error) {
      if (UNDONE.test(codeOf(error))) turnBack(write.gate);
      throw error;
    }
  }
}
