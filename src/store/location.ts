import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Refusal } from "../refusal.ts";

export const IN_MEMORY = ":memory:";
export const DEFAULT_DATABASE = "file:pythia.db";

/** The file that a DATABASE_URL names, unless it names a PostgreSQL server. */
export function sqlitePath(url: string): string | undefined {
  if (/^postgres(ql)?:/.test(url)) return undefined;
  try {
    return url.startsWith("file://") ? fileURLToPath(url) : url.replace(/^file:/, "");
  } catch {
    throw new Refusal(
      "DATABASE_URL is not a valid file:// address. Write file:folder/pythia.db, or file:/ for a full path.",
    );
  }
}

/** True only if the file is known not to exist. One in a folder that cannot be entered may. */
export function isMissing(path: string): boolean {
  try {
    return !statSync(path, { throwIfNoEntry: false });
  } catch {
    return false;
  }
}
