import { randomBytes } from "node:crypto";
import { type Logger, pino } from "pino";
import { Refusal } from "../refusal.ts";

const MOST_FIELDS = 5;

export const createLog = (level: string): Logger =>
  pino({ level, base: undefined, redact: ["token", "*.token"] }, pino.destination({ sync: true }));

/** The fields that Discord objects to, each with its code. Its sentences are left out, as they can quote a value. */
function fieldsIn(node: unknown, path: readonly string[]): string[] {
  if (typeof node !== "object" || node === null) return [];
  if ("code" in node) return [`${path.join(".")}: ${node.code}`];
  return Object.entries(node).flatMap(([key, child]) =>
    fieldsIn(child, key === "_errors" || Array.isArray(node) ? path : [...path, key]),
  );
}

/**
 * What may be logged of an error. Its message and other fields are left out:
 * they can hold what a user typed, or an address with a token in it.
 */
export function faultOf(error: unknown): Record<string, unknown> {
  if (!(error instanceof Error)) return { name: typeof error };
  const { code, status } = error as { code?: unknown; status?: unknown };
  if (error.name.startsWith("DiscordAPIError") && "rawError" in error) {
    const { message, errors } = error.rawError as { message?: string; errors?: unknown };
    return { name: error.name, code, status, said: message, fields: fieldsIn(errors, []).slice(0, MOST_FIELDS) };
  }
  const frames = (error.stack ?? "").split("\n").filter((line) => /^ {4}at .+:\d+:\d+\)?$/.test(line));
  return { name: error.name, code, status, frames: frames.slice(0, 6).map((frame) => frame.trim()) };
}

/** An error in one line. Only for calls that carry nothing from a user. */
export function causeOf(error: unknown): string {
  const { message, code } = (error ?? {}) as { message?: string; code?: unknown };
  const lines = message?.split("\n").slice(0, 1 + MOST_FIELDS);
  return lines?.join("; ").replace(/\.$/, "") || String(code ?? "unknown");
}

/** Logs a fault, and returns the id to find it by. */
export function report(log: Logger, error: unknown, what: string): string {
  const id = randomBytes(4).toString("hex");
  log.error({ id, fault: faultOf(error) }, what);
  return id;
}

/** What to tell the user of an error. Any but a refusal is Pythia's own fault, and is logged. */
export function asRefusal(log: Logger, error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const id = report(log, error, "a request failed");
  return new Refusal(`Sorry, something went wrong on Pythia's side. If you report it, quote ${id}.`);
}
