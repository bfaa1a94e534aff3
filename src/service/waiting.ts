/** The promise's value, or nothing if it takes longer than this. */
export function within<T>(milliseconds: number, promise: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    // After a busy spell timers run before input is read, so a value that has arrived gets one more turn.
    const timer = setTimeout(() => setImmediate(resolve, undefined), milliseconds);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** A pause that doubles with each failure in a row. The jitter keeps shards and replicas from acting in step. */
export const backoff = (failures: number, firstMs: number, longestMs: number): number =>
  Math.min(longestMs, firstMs * 2 ** (failures - 1)) * (1 + Math.random() / 4);

export const inSeconds = (milliseconds: number): number => Math.round(milliseconds / 1000);
