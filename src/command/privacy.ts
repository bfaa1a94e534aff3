import type { Question } from "./line.ts";

const SAYS_PRIVATE = /\bprivate ?[:=：](?! ?["“'‘]?(false|no?|off|0)\b)/i;
const PLAIN_YES = /\bprivate ?[:=：] ?(true|yes|y|on|1)\b/i;

/** For text that is not read as options: plain words, or a command with a mistake. Anything but a no is a yes. */
export const saysPrivate = (text: string): boolean => SAYS_PRIVATE.test(text);

/** In Discord, a `private:true` that is typed on after a question's words lands inside them. */
export function withSaidPrivacy(question: Question): Question {
  const { command, given } = question;
  const words = command.bare && given.private === undefined && command.options.private && given[command.bare];
  if (!command.bare || typeof words !== "string" || !saysPrivate(words)) return question;
  return { command, given: { ...given, [command.bare]: words.replace(PLAIN_YES, "").trim(), private: true } };
}
