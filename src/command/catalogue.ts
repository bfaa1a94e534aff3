// Every message that a command's rules can print, and the other signs.
import { MessageIndex } from "../language/messages.ts";
import { groupBy, oncePer, unique } from "../lists.ts";
import { SIGNS } from "../mechanics/message/signs.ts";
import type { Command } from "./define.ts";

export const messagesOf = oncePer((commands: readonly Command[]): MessageIndex => {
  const pages = unique(commands.map(({ mechanic }) => mechanic)).flatMap((mechanic) =>
    Object.entries((typeof mechanic === "object" && mechanic.about.messages) || {}),
  );
  const all = [...pages, [undefined, SIGNS] as const].flatMap(([wiki, messages]) =>
    messages.map((message) => ({ ...message, wiki })),
  );
  return new MessageIndex(
    [...groupBy(all, ({ text }) => text)].map(([text, alike]) => ({
      text,
      meanings: unique(alike.map(({ meaning }) => meaning)),
      urgent: alike.some(({ urgent }) => urgent),
      wiki: alike[0]?.wiki,
    })),
  );
});
