import type { Gate } from "./gate.ts";

export type Owner = `${"user" | "channel" | "server"}:${string}`;
export type Owners = readonly [Owner, Owner, Owner];
export type Saved = Readonly<Record<string, string | number | boolean>>;

/** One change to what an owner has saved. It is made whole or not at all. */
export interface Change {
  /** Deleted first: some values by name, or all of them. */
  readonly forget?: readonly string[] | "all";
  readonly save?: Saved;
}

/** One row a value, so that two changes to one hero never overwrite each other. The value is JSON. */
export type Row = Readonly<Record<"owner" | "name" | "value", string>>;

export interface Write {
  readonly owner: Owner;
  /** Made in order, in one transaction. */
  readonly changes: readonly Change[];
  readonly gate: Gate;
}

/** A kind of database. It connects and migrates on first use, and waits for a lock for `patience` milliseconds. */
export interface Backend {
  read(owners: Owners, patience: number): Promise<readonly Row[]>;
  write(write: Write, patience: number): Promise<void>;
  close(): Promise<void>;
}
