import { type Logger, pino } from "pino";

export const createLog = (level: string): Logger =>
  pino({ level, base: undefined, redact: ["token", "*.token"] }, pino.destination({ sync: true }));

/**
 * What may be logged of an error. Its message and other fields are left out:
 * they can hold what a user typed, or an address with a token in it.
 */
export function faultOf(error: unknown): Record<string, unknown> {
  if (!(error instanceof Error)) return { name: typeof error };
  const { code, status } = error as { code?: unknown; status?: unknown };
  const frames = (error.stack ?? "").split("\n").filter((line) => /^ {4}at .+:\d+:\d+\)?$/.test(line));
  return { name: error.name, code, status, frames: frames.slice(0, 6).map((frame) => frame.trim()) };
}
