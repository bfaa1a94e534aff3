import type { Owner, Saved, Store } from "../store/store.ts";

/** Who asks, and where. */
export interface Asker {
  readonly user: string;
  readonly channel?: string;
  readonly server?: string;
  /** Has the Manage Server permission. */
  readonly manages?: boolean;
}

/** Whoever sits at a terminal has a server of their own. */
export const TERMINAL: Asker = { user: "terminal", channel: "terminal", server: "terminal", manages: true };

/** A saved character, by the option names of /hero set. `prayed` is the turn of the last prayer. */
export type Hero = Saved;

/** What is stored about an asker. */
export interface Memory {
  readonly asker: Asker;
  readonly store: Store;
  readonly hero: Hero;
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

export async function recall(asker: Asker, store: Store): Promise<Memory> {
  const found = await store.recall(ownersOf(asker));
  const [hero = {}, channel = {}, server = {}] = found ?? [];
  return { asker, store, hero, channel, server, lost: !found };
}
