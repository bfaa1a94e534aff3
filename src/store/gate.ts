/**
 * Settles the race between a write that is about to commit and a caller that is about to give up on it.
 * Only one of them wins, even across threads, so a write reported as not saved can never land later.
 */
export type Gate = Int32Array;

const [OPEN, COMMITTING, SHUT] = [0, 1, 2];

export const newGate = (): Gate => new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));

/** For the writer, just before it commits. */
export function pass(gate: Gate): void {
  if (Atomics.compareExchange(gate, 0, OPEN, COMMITTING) === SHUT) throw new Error("the write came too late");
}

/** For the writer, when it knows that its commit did not happen. */
export function turnBack(gate: Gate): void {
  Atomics.compareExchange(gate, 0, COMMITTING, OPEN);
}

/** For the caller. False if the write may have been committed. */
export const shut = (gate: Gate): boolean => Atomics.compareExchange(gate, 0, OPEN, SHUT) !== COMMITTING;

export const isShut = (gate: Gate): boolean => Atomics.load(gate, 0) === SHUT;
