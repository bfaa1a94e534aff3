// The thread that holds the SQLite file. It waits for a lock on a timer, so that a locked write holds up no read.
import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import { Refusal } from "../refusal.ts";
import type { Owner, Row, Write } from "./backend.ts";
import { isShut } from "./gate.ts";
import { codeOf, SqliteFile } from "./sqlite-file.ts";

export type Task = { readonly owners: readonly Owner[] } | { readonly write: Write };
export type Request = Task & { readonly id: number; readonly patience: number };
export interface Response {
  readonly id: number;
  readonly rows?: Row[];
  readonly failure?: { readonly message: string; readonly isRefusal: boolean };
}

const RETRY_MS = 10;
/** Between two writes, for the reads of this process and of others. */
const GAP_MS = 2;

/** Where SQLite's own words would mislead. */
const CAUSES: Readonly<Record<string, string>> = {
  // SQLITE_READONLY_DIRECTORY, for which the driver has no name.
  UNKNOWN_SQLITE_ERROR_1544: "its folder is read-only, and SQLite keeps a journal there",
  SQLITE_READONLY_DBMOVED: "the file was moved, replaced or deleted while in use, so Pythia needs a restart",
  SQLITE_IOERR_WRITE: "the disk refused a write; it may be full, over quota or failing",
};

let file: SqliteFile | undefined;
/** Each line is served in order, so only its head retries. */
const lines = { reads: Promise.resolve(), writes: Promise.resolve() };

async function perform(task: Task, until: number): Promise<Row[]> {
  for (;;) {
    try {
      file ??= new SqliteFile(workerData as string);
      if ("owners" in task) return file.read(task.owners);
      if (isShut(task.write.gate)) throw new Error("the write came too late");
      file.write(task.write);
      return [];
    } catch (error) {
      if (!codeOf(error).startsWith("SQLITE_BUSY") || performance.now() > until) throw error;
      await sleep(RETRY_MS * Math.random());
    }
  }
}

const messageOf = (error: unknown): string => CAUSES[codeOf(error)] ?? (error as Error).message;

async function answer(request: Request, until: number): Promise<void> {
  const { id } = request;
  const response: Response = await perform(request, until).then(
    (rows) => ({ id, rows }),
    (error: unknown) => ({ id, failure: { message: messageOf(error), isRefusal: error instanceof Refusal } }),
  );
  parentPort?.postMessage(response);
  if ("write" in request) await sleep(GAP_MS);
}

parentPort?.on("message", (request: Request | "close") => {
  if (request === "close") return parentPort?.close();
  const until = performance.now() + request.patience;
  const line = "owners" in request ? "reads" : "writes";
  lines[line] = lines[line].then(() => answer(request, until));
});
parentPort?.postMessage("ready");
