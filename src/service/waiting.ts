/** A pause that doubles with each failure in a row. The jitter keeps shards and replicas from acting in step. */
export const backoff = (failures: number, firstMs: number, longestMs: number): number =>
  Math.min(longestMs, firstMs * 2 ** (failures - 1)) * (1 + Math.random() / 4);

export const inSeconds = (milliseconds: number): number => Math.round(milliseconds / 1000);
