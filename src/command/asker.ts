import type { Owner, Saved, Store } from "../store/store.ts";

/** Who asks, and where. */
export interface Asker {
  readonly user: string;
  /** In a thread, the channel or forum that it belongs to. */
  readonly channel?: string;
  readonly thread?: string;
  readonly server?: string;
  /** Has the Manage Server permission. */
  readonly manages?: boolean;
}

/** Whoever sits at a terminal has a server of their own. */
export const TERMINAL: Asker = { user: "terminal", channel: "terminal", server: "terminal", manages: true };

/** What is stored about an asker. */
export interface Memory {
  readonly asker: Asker;
  readonly store: Store;
  /** By the option names of /hero set. */
  readonly hero: Saved;
  readonly channel: Saved;
  readonly server: Saved;
  /** The database did not answer, so the three above are empty. */
  readonly lost: boolean;
}

export const ownersOf = ({ user, channel = "", server = "" }: Asker): [user: Owner, channel: Owner, server: Owner] => [
  `user:${user}`,
  `channel:${channel}`,
  `server:${server}`,
];

async function recallFor(asker: Asker, store: Store): Promise<Memory> {
  const found = await store.recall(ownersOf(asker));
  const [hero = {}, channel = {}, server = {}] = found ?? [];
  return { asker, store, hero, channel, server, lost: !found };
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
