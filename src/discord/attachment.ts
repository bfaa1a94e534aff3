// Fetches the file that a command came with. It is held in memory until the answer, and never stored or logged.
import { type APIApplicationCommandInteraction, type APIAttachment, ApplicationCommandType } from "discord.js";
import type { Open } from "../command/define.ts";
import { collect, LARGEST_SHEET, notText, tooLarge } from "../hero/sheet/text.ts";
import { Refusal } from "../refusal.ts";

const DISCORD_ORIGINS = ["https://cdn.discordapp.com", "https://media.discordapp.net"];
const TIMEOUT_MS = 10_000;

/** Discord guesses the type from the name, and has no guess for many a dumplog. */
const MAY_BE_TEXT = /^(?:$|text\/|application\/octet-stream)/i;

/** The interaction says where its file is, so any other place is refused before a connection is made. */
export function isAttachmentUrl(url: string, apiUrl?: string): boolean {
  if (!URL.canParse(url)) return false;
  const { origin, protocol, username, password } = new URL(url);
  const origins = apiUrl ? [...DISCORD_ORIGINS, new URL(apiUrl).origin] : DISCORD_ORIGINS;
  return /^https?:$/.test(protocol) && !username && !password && origins.includes(origin);
}

type Attachment = Pick<APIAttachment, "url" | "size" | "content_type">;

export async function download(
  { url, size, content_type: type }: Attachment,
  apiUrl?: string,
  timeoutMs = TIMEOUT_MS,
): Promise<Buffer> {
  if (size > LARGEST_SHEET) throw tooLarge();
  if (!MAY_BE_TEXT.test(type ?? "")) throw notText();
  if (!isAttachmentUrl(url, apiUrl)) throw new Refusal("Pythia fetches files only from Discord itself.");
  const ending = new AbortController();
  const timer = setTimeout(() => ending.abort(), timeoutMs);
  try {
    const { status, headers, body } = await fetch(url, { redirect: "manual", signal: ending.signal });
    if (status !== 200 || !body)
      throw new Refusal(`Discord did not hand over the file (status ${status}). Please try again.`);
    if (Number(headers.get("content-length")) > LARGEST_SHEET) throw tooLarge();
    return await collect(body);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      `The file did not arrive from Discord${ending.signal.aborted ? " in time" : ""}. Please try again.`,
    );
  } finally {
    clearTimeout(timer);
    ending.abort();
  }
}

/** In Discord, the value of a file option is the id of one of the interaction's own attachments. */
export const attachmentsOf =
  ({ data }: APIApplicationCommandInteraction, apiUrl?: string): Open =>
  async (id) => {
    const sent = (data.type === ApplicationCommandType.ChatInput && data.resolved?.attachments) || {};
    const attachment = Object.hasOwn(sent, id) && sent[id];
    if (!attachment) throw new Refusal("No file came with that command. Please attach it again.");
    return download(attachment, apiUrl);
  };
