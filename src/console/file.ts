// Only the terminal reads a path: whoever types there can read that file anyway.
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { homedir } from "node:os";
import { collect, LARGEST_SHEET, tooLarge } from "../hero/sheet/text.ts";
import { Refusal } from "../refusal.ts";
import { quoted } from "../words.ts";

export async function openPath(typed: string): Promise<Buffer> {
  const path = typed.replace(/^~(?=[/\\])/, homedir);
  try {
    const found = await stat(path);
    // A pipe or a device might never end.
    if (!found.isFile()) throw new Refusal(`file: ${quoted(typed)} is not a plain file.`);
    if (found.size > LARGEST_SHEET) throw tooLarge();
    return await collect(createReadStream(path));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const { code } = error as NodeJS.ErrnoException;
    throw new Refusal(`file: ${quoted(typed)} ${code === "ENOENT" ? "does not exist" : `cannot be read (${code})`}.`);
  }
}
