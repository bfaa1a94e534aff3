import { Refusal } from "../refusal.ts";
import type { Owner, Saved, Store } from "../store/store.ts";

/** Who asks, and where. */
export interface Asker {
  /** A Discord id, or another platform's name and its id, as in `twitch:1234`. Limits count against it. */
  readonly user: string;
  /** The user whose hero is used, if not the asker's own: a streamer's. With `false`, nobody's. */
  readonly hero?: string | false;
  /** Why the asker may not change that hero. */
  readonly barred?: string;
  /** In a thread, the channel or forum that it belongs to. */
  readonly channel?: string;
  readonly thread?: string;
  readonly server?: string;
  /** Others would see a public reply, even if no server has added Pythia here. */
  readonly inCompany?: boolean;
  /** Has the Manage Server permission. */
  readonly manages?: boolean;
  /** Who may change settings, where that is not as in Discord. */
  readonly managers?: string;
}

/** Whoever sits at a terminal has a server of their own. */
export const TERMINAL: Asker = { user: "terminal", channel: "terminal", server: "terminal", manages: true };

/** The one value of a user's that is no part of their hero. */
export const REPLIES = "replies";

/** What is stored about an asker. */
export interface Memory {
  readonly asker: Asker;
  readonly store: Store;
  /** By the option names of /hero set. */
  readonly hero: Saved;
  /** The asker has made private their own default. */
  readonly prefersPrivate: boolean;
  readonly channel: Saved;
  readonly server: Saved;
  /** The database did not answer, so nothing above was read. */
  readonly lost: boolean;
}

export const ownersOf = ({
  user,
  hero,
  channel = "",
  server = "",
}: Asker): [user: Owner, channel: Owner, server: Owner] => [
  `user:${hero || user}`,
  `channel:${channel}`,
  `server:${server}`,
];

/** Where a change to the asker's hero goes, if they may make one. */
export function heroOwner({ asker }: Memory): Owner {
  if (asker.barred || asker.hero === false) throw new Refusal(asker.barred ?? "No hero can be saved from here.");
  return ownersOf(asker)[0];
}

/** Where the asker's own default goes. Only someone with a hero of their own has one. */
export function ownOwner(memory: Memory): Owner {
  const { hero, barred } = memory.asker;
  if (hero) throw new Refusal("Pythia keeps only the channel's hero here, so you cannot have a default of your own.");
  if (hero === false || barred) throw new Refusal(barred ?? "Nothing can be saved from here.");
  return heroOwner(memory);
}

async function recallFor(asker: Asker, store: Store): Promise<Memory> {
  const isStranger = asker.hero === false;
  const found = isStranger && !asker.server ? [] : await store.recall(ownersOf(asker));
  const [user = {}, channel = {}, server = {}] = found ?? [];
  const { [REPLIES]: replies, ...hero } = user;
  const prefersPrivate = asker.hero === undefined && replies === "private";
  return { asker, store, hero: isStranger ? {} : hero, prefersPrivate, channel, server, lost: !found };
}

export async function recall(asker: Asker, store: Store): Promise<Memory> {
  if (!asker.thread) return recallFor(asker, store);
  // Earlier releases saved settings under a thread's own id. They hold, and /settings acts on them, until reset.
  const [parent, own] = await Promise.all([
    recallFor(asker, store),
    recallFor({ ...asker, channel: asker.thread }, store),
  ]);
  if (own.lost) return own;
  if (parent.lost || !Object.keys(own.channel).length) return parent;
  return { ...own, channel: { ...parent.channel, ...own.channel } };
}
