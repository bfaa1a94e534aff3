// Gets replies to those who asked, within the server's limits.
import { LRUCache } from "lru-cache";
import { Outbox } from "../chat/outbox.ts";
import { chatLine } from "../chat/text.ts";
import { refusalReply } from "../command/execute.ts";
import { Refusal } from "../refusal.ts";
import type { Reply } from "../reply/card.ts";
import { MOST_BYTES } from "../reply/line.ts";
import { Throttle } from "../service/throttle.ts";
import type { Connection, Message } from "./connection.ts";
import type { Heard } from "./hear.ts";

/** An asker, followed through changes of nick, so that a private reply never goes to the nick's next holder. */
export interface Person {
  /** Nothing, once they have quit. */
  nick?: string;
  /** A question in a channel whose reply went in private. */
  diverted?: Heard;
}

interface Outgoing {
  readonly reply: Reply;
  readonly heard: Heard;
  readonly person: Person;
  readonly inPrivate: boolean;
}

const LINE_BYTES = 512;
/** The server puts `!user@host` in front, and may change it without a word. */
const MASK_BYTES = 100;
const LEAST_BYTES = 60;
/** The ways in which servers say that someone takes no messages from strangers. */
const UNREACHABLE = ["477", "486", "531", "716"];
const BLOCKED = "That reply is private, and your user modes block my messages. Allow them, and ask again.";

export const notice = (text: string): Reply => refusalReply(new Refusal(text));

/** A name is its owner's text, so it must not read as a command to another bot. */
function labelOf(nick: string, relayed?: string): string {
  if (relayed === undefined) return /^[a-z]/i.test(nick) ? `${nick}: ` : `› ${nick}: `;
  const letters = [...relayed.replace(/[^\p{L}\p{N}_-]+/gu, " ").trim()];
  return `› ${letters.slice(0, 24).join("") || "you"}: `;
}

/** The whole PRIVMSG, cut so that it fits when the server passes it on. */
export function privmsg(from: string, target: string, label: string, reply: Reply): string {
  const head = `PRIVMSG ${target} :`;
  const room = Math.min(MOST_BYTES, LINE_BYTES - MASK_BYTES - Buffer.byteLength(`:${from} ${head}\r\n`));
  return head + label + chatLine(reply, Math.max(LEAST_BYTES, room - Buffer.byteLength(label)));
}

export class Speaker {
  private unsent = 0;
  private readonly outbox: Outbox<Outgoing>;
  private readonly people = new LRUCache<string, Person>({ max: 2000 });

  constructor(private readonly connection: Connection) {
    const logged = new Throttle(1);
    this.outbox = new Outbox({
      pause: () => connection.pace.pause,
      send: (outgoing) => this.send(outgoing),
      dropped: (why) => {
        this.unsent--;
        if (!logged.wait(why)) connection.log.warn({ why }, "an IRC reply was dropped");
      },
    });
    connection.onLine((message) => this.follow(message));
    connection.ended.then(() => this.outbox.clear());
  }

  private follow({ command, params: [first = "", second = ""], nick }: Message): void {
    const isBlocked = UNREACHABLE.includes(command);
    if (command !== "NICK" && command !== "QUIT" && !isBlocked) return;
    const key = this.connection.fold(isBlocked ? second : nick);
    const person = this.people.get(key);
    if (!person) return;
    if (isBlocked) {
      const { diverted } = person;
      person.diverted = undefined;
      if (diverted) this.say({ reply: notice(BLOCKED), heard: diverted, person, inPrivate: false });
      return;
    }
    this.people.delete(key);
    person.nick = command === "NICK" ? first : undefined;
    if (person.nick) this.people.set(this.connection.fold(person.nick), person);
  }

  private send({ reply, heard, person, inPrivate }: Outgoing): void {
    this.unsent--;
    const { nick, pace } = this.connection;
    if (heard.channel && !inPrivate)
      pace.send(privmsg(nick, heard.channel, labelOf(person.nick ?? heard.nick, heard.relayed), reply));
    else if (person.nick) {
      person.diverted = heard.channel ? heard : undefined;
      pace.send(privmsg(nick, person.nick, "", reply));
    }
  }

  /** Call it as the question arrives. */
  personOf({ nick }: Heard): Person {
    const key = this.connection.fold(nick);
    const person = this.people.get(key) ?? { nick };
    this.people.set(key, person);
    return person;
  }

  hasRoom(user: string): boolean {
    return this.outbox.hasRoom(user);
  }

  get isDone(): boolean {
    return this.unsent === 0 || this.connection.isOver;
  }

  say(outgoing: Outgoing, queue = outgoing.heard.asker.user): void {
    if (this.connection.isOver) return;
    this.unsent++;
    this.outbox.add(outgoing, queue);
  }
}
