import { LRUCache } from "lru-cache";
import type { Reply } from "../reply/card.ts";

const MOST_FRUITLESS = 8;
const REMEMBERED = 10;

interface Talk {
  fruitless: number;
  readonly answers: string[];
}

/** Ends a talk with a bot that nobody listed: such a talk soon holds only refusals and repeats, and one silence stops it. */
export class Loops {
  private readonly talks = new LRUCache<string, Talk>({ max: 2000, ttl: 60_000 });

  /** Counts a reply. `last` is the one that should announce the silence. */
  judge(user: string, { error, roll, command, lead }: Reply): "say" | "last" | "silent" {
    const talk = this.talks.get(user) ?? { fruitless: 0, answers: [] };
    const answer = `${command} ${lead}`;
    if (error || (!roll && talk.answers.includes(answer))) talk.fruitless++;
    else {
      talk.fruitless = 0;
      if (talk.answers.push(answer) > REMEMBERED) talk.answers.shift();
    }
    // Not set again, so that the silence ends a minute after it began.
    if (talk.fruitless > MOST_FRUITLESS) return "silent";
    this.talks.set(user, talk);
    return talk.fruitless === MOST_FRUITLESS ? "last" : "say";
  }
}
