import { randomInt } from "node:crypto";
import { backoff } from "../service/waiting.ts";
import type { Connection } from "./connection.ts";

const ERRONEOUS = "432";
/** In use, in a collision, and held by services. */
const TAKEN = ["433", "436", "437"];
const MOST_SPARES = 4;
const FIRST_RETRY_MS = 30_000;
const LONGEST_RETRY_MS = 30 * 60_000;

/** The later ones fit the nine characters that every server allows. */
const spare = (nick: string, tries: number): string =>
  tries === 1 ? `${nick}_` : `${nick.slice(0, 6)}${randomInt(100, 1000)}`;

/** Takes a spare nick while the bot's own is in use, and its own as soon as that is free. */
export function keepNick(connection: Connection): void {
  const { settings, log, pace } = connection;
  const wanted = settings.nick;
  let [spares, retries, isLost, isWaiting] = [0, 0, false, false];

  function refused(code: string, said?: string): void {
    if (code === ERRONEOUS && !spares)
      connection.drop({ cause: `The IRC server refuses IRC_NICK: ${said}`, over: "setting" });
    else if (++spares > MOST_SPARES) connection.drop({ cause: "the server refused every nick" });
    else pace.send(`NICK ${spare(wanted, spares)}`);
  }

  // The pause never shrinks, or the bot would fight with services that guard the nick for someone else.
  function retryLater(): void {
    isWaiting = true;
    connection.after(backoff(++retries, FIRST_RETRY_MS, LONGEST_RETRY_MS), () => {
      isWaiting = false;
      if (!isLost) return;
      pace.queue(`NICK ${wanted}`);
      retryLater();
    });
  }

  connection.onLine(({ command, params, nick }) => {
    if (!connection.nick) {
      if (command === ERRONEOUS || TAKEN.includes(command)) refused(command, params.at(-1));
      return;
    }
    const wasLost = isLost;
    isLost = !connection.isMe(wanted);
    if (isLost && !wasLost) log.warn({ nick: connection.nick }, "the IRC nick is taken; using another");
    if (wasLost && !isLost) log.info({ nick: connection.nick }, "the IRC nick is regained");
    if (isLost && !isWaiting) retryLater();
    const isFreed = (command === "QUIT" || command === "NICK") && connection.same(nick, wanted);
    if (isLost && wasLost && isFreed) pace.queue(`NICK ${wanted}`);
  });
}
