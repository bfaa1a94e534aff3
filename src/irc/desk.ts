// Answers one connection's questions, each user's in order, and decides who may see each reply.
import type { Chat } from "../chat/chat.ts";
import { saysPrivate } from "../command/privacy.ts";
import type { Reply } from "../reply/card.ts";
import { report } from "../service/log.ts";
import { Throttle } from "../service/throttle.ts";
import type { Connection } from "./connection.ts";
import { type Heard, hear, OVER_A_BRIDGE } from "./hear.ts";
import { Loops } from "./loops.ts";
import { notice, type Person, Speaker } from "./speaker.ts";

const MOST_UNANSWERED = 8;
const NOT_OVER_A_BRIDGE =
  "That reply is private, and I cannot reach you in private through a bridge. Ask me on IRC itself.";
const CROWDED = "I can send only so fast, so I skipped some of your questions. Please ask those again in a moment.";
const GOING_QUIET = "In case you are a bot, I will leave out refusals and repeats for a minute.";

export class Desk {
  private isOpen = true;
  private readonly speaker: Speaker;
  private readonly loops = new Loops();
  private readonly apologies = new Throttle(1);
  /** Each user's unanswered questions. The first is being worked on. */
  private readonly waiting = new Map<string, [Heard, Person][]>();

  constructor(
    private readonly connection: Connection,
    private readonly chat: Chat,
    prefix?: string,
  ) {
    this.speaker = new Speaker(connection);
    connection.onLine((message) => {
      const heard = this.isOpen && hear(message, connection, prefix);
      if (heard) this.take(heard, this.speaker.personOf(heard));
    });
  }

  private async take(heard: Heard, person: Person): Promise<void> {
    const { user } = heard.asker;
    const queue = this.waiting.get(user) ?? [];
    if (queue.length >= MOST_UNANSWERED) return this.skip(heard, person);
    if (queue.push([heard, person]) > 1) return;
    this.waiting.set(user, queue);
    for (let [next] = queue; next && !this.connection.isOver; queue.shift(), [next] = queue)
      await this.answer(...next).catch((error) => report(this.connection.log, error, "a request failed"));
    this.waiting.delete(user);
  }

  private skip(heard: Heard, person: Person): void {
    const { user } = heard.asker;
    // Under a name of its own, as this user's share of the queue is full.
    if (!this.apologies.wait(user))
      this.speaker.say({ reply: notice(CROWDED), heard, person, inPrivate: false }, `${user} skipped`);
  }

  private async answer(heard: Heard, person: Person): Promise<void> {
    const { text, asker, relayed } = heard;
    if (!this.speaker.hasRoom(asker.user)) return this.skip(heard, person);
    const answer = await this.chat.answer(text, asker);
    const turn = answer.isRepeat ? "silent" : this.loops.judge(asker.user, answer);
    if (turn === "silent") return;
    // Every refusal is marked private, but one that nobody wants hidden belongs where the asker is looking.
    const isPrivate = saysPrivate(text) || Boolean(answer.error ? answer.wasPrivate : answer.private);
    const isGeneral = answer.error === OVER_A_BRIDGE || /^\/help\b/.test(answer.command ?? "");
    const isWithheld = isPrivate && relayed !== undefined && !isGeneral;
    const shown: Reply = isWithheld ? notice(NOT_OVER_A_BRIDGE) : answer;
    const reply = turn === "last" ? { ...shown, caveats: [...(shown.caveats ?? []), GOING_QUIET] } : shown;
    this.speaker.say({ reply, heard, person, inPrivate: isPrivate && relayed === undefined });
  }

  close(): void {
    this.isOpen = false;
  }

  get isDone(): boolean {
    return this.waiting.size === 0 && this.speaker.isDone;
  }
}
