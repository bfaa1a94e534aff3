import { randomBytes } from "node:crypto";
import { open, readFile, rename, rm } from "node:fs/promises";
import * as z from "zod/mini";
import { Refusal } from "../refusal.ts";
import { parsed } from "./http.ts";
import { loginNeeded } from "./oauth.ts";

const TOKEN = z.object({
  userId: z.string(),
  accessToken: z.string(),
  refreshToken: z.string(),
  expiresAt: z.number(),
});

export type Token = z.infer<typeof TOKEN>;

const cannot = (verb: string, path: string, error: unknown): Refusal =>
  new Refusal(
    `Cannot ${verb} the Twitch login at ${path} (${(error as NodeJS.ErrnoException).code}). Check TWITCH_TOKEN_FILE.`,
  );

export async function readToken(path: string): Promise<Token> {
  const text = await readFile(path, "utf8").catch((error: NodeJS.ErrnoException) => {
    throw error.code === "ENOENT" ? loginNeeded(`There is no Twitch login at ${path}.`) : cannot("read", path, error);
  });
  const token = TOKEN.safeParse(parsed(text));
  if (!token.success) throw loginNeeded(`${path} does not hold a Twitch login.`);
  return token.data;
}

async function withDraft(path: string, text: string, use?: (draft: string) => Promise<void>): Promise<void> {
  const draft = `${path}.${randomBytes(4).toString("hex")}`;
  try {
    const file = await open(draft, "wx", 0o600);
    await file
      .writeFile(text)
      .then(() => file.sync())
      .finally(() => file.close());
    await use?.(draft);
  } catch (error) {
    throw cannot("save", path, error);
  } finally {
    await rm(draft, { force: true }).catch(() => {});
  }
}

export const checkWritable = (path: string): Promise<void> => withDraft(path, "");

/** A crash leaves the old token or the new one, whole. */
export const saveToken = (path: string, token: Token): Promise<void> =>
  withDraft(path, `${JSON.stringify(token)}\n`, (draft) => rename(draft, path));
