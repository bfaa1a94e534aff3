import { unescape as decode } from "node:querystring";

/** Each form of the URL's password. One with a bare `/` or `@` is misread, and its pieces then pass for other parts. */
function secretsIn(url: string): string[] {
  const passwords = [/^postgres\w*:\/\/[^:]*:(.*)@/.exec(url)?.[1], /[?&]password=([^&]*)/.exec(url)?.[1]];
  return passwords
    .flatMap((password = "") => [password, ...password.split(/[/@:?#]/).filter(({ length }) => length > 2)])
    .flatMap((secret) => (secret ? [secret, decode(secret)] : []));
}

/** Why a call to the database at this URL failed, in one line that is safe to log and to show. */
export function causeOf(error: unknown, url: string): string {
  const { message, code } = error as { message?: string; code?: string };
  const line = message?.split("\n")[0] || code || "no cause was given";
  return secretsIn(url).reduce((text, secret) => text.replaceAll(secret, "***"), line);
}
