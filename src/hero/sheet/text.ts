// From the bytes of a file to plain lines.
import { setImmediate as breathe } from "node:timers/promises";
import { decoderFor } from "../../encoding.ts";
import { Refusal } from "../../refusal.ts";

export const LARGEST_SHEET = 1024 * 1024;

export const tooLarge = (): Refusal => new Refusal("That file is over 1 MB, far more than any dumplog.");
export const notText = (): Refusal =>
  new Refusal("That file is not text. Pythia reads a dumplog or copied screens, but no picture or archive.");

/** Collects a file, and stops reading as soon as it is too large. */
export async function collect(chunks: AsyncIterable<Uint8Array>): Promise<Buffer> {
  const kept: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > LARGEST_SHEET) throw tooLarge();
    kept.push(chunk);
  }
  return Buffer.concat(kept);
}

/** Bytes that are read between two turns of the event loop. */
const SLICE = 4096;
/** Color codes can make a line of 80 columns this long. */
const LONGEST_RAW = 4000;
/** The games' own lines end at 256 characters. The cap bounds the cost of every pattern that is tried on one. */
const LONGEST_LINE = 300;

// biome-ignore lint/suspicious/noControlCharactersInRegex: no terminal sends these, and nearly every binary file has them
const BINARY = /[\x00-\x04]/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's codes for color and for line drawing
const TERMINAL_CODES = /\x1b(?:\[[0-?]{0,40}[@-~]|[()][0-9A-Z])|[\x0e\x0f]|\p{Cf}/gu;

const plain = (raw: string): string =>
  raw
    .slice(0, LONGEST_RAW)
    .replace(TERMINAL_CODES, "")
    .slice(0, LONGEST_LINE)
    .replace(/[\s\p{Cc}`]/gu, " ")
    .replaceAll("’", "'")
    .trim();

/** Hands over each line, a few at a time, so that other users are served meanwhile. */
export async function eachLine(bytes: Buffer, take: (line: string) => void): Promise<void> {
  if (bytes.length > LARGEST_SHEET) throw tooLarge();
  const decoder = decoderFor(bytes);
  let unfinished = "";
  const takeUnlessBlank = (raw: string): void => {
    const line = raw && plain(raw);
    if (line) take(line);
  };
  for (let start = 0; start < bytes.length; start += SLICE) {
    const text = decoder.decode(bytes.subarray(start, start + SLICE), { stream: true });
    if (BINARY.test(text)) throw notText();
    const lines = (unfinished + text).split(/[\r\n]/);
    unfinished = (lines.pop() ?? "").slice(0, LONGEST_RAW);
    lines.forEach(takeUnlessBlank);
    await breathe();
  }
  takeUnlessBlank(unfinished);
}
