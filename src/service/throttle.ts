import { LRUCache } from "lru-cache";
import { Refusal } from "../refusal.ts";
import { counted } from "../words.ts";

const MINUTE_MS = 60_000;
const MOST_USERS = 20_000;

/** Counts each user's requests, minute by minute. It remembers only the most recent users. */
export class Throttle {
  private readonly minutes = new LRUCache<string, { began: number; count: number }>({ max: MOST_USERS });

  constructor(readonly perMinute: number) {}

  /** Counts a request. Returns the seconds to wait if it is one too many, and otherwise 0. */
  wait(user: string): number {
    const now = Date.now();
    const known = this.minutes.get(user);
    const minute = known && now - known.began < MINUTE_MS ? known : { began: now, count: 0 };
    if (minute !== known) this.minutes.set(user, minute);
    return ++minute.count > this.perMinute ? Math.ceil((minute.began + MINUTE_MS - now) / 1000) : 0;
  }
}

export const tooFast = (seconds: number): Refusal =>
  new Refusal(`You are asking very fast. Please wait ${counted(seconds, "second")}.`);
