import { fileURLToPath } from "node:url";

export const IN_MEMORY = ":memory:";
export const DEFAULT_DATABASE = "file:pythia.db";

/** The file that a DATABASE_URL names, unless it names a PostgreSQL server. */
export function sqlitePath(url: string): string | undefined {
  if (/^postgres(ql)?:/.test(url)) return undefined;
  return url.startsWith("file://") ? fileURLToPath(url) : url.replace(/^file:/, "");
}
