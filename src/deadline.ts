/** The promise's value, or nothing if it takes longer than this. Until then, the timer keeps the process alive. */
export function within<T>(milliseconds: number, promise: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    // After a busy spell timers run before input is read, so a value that has arrived gets one more turn.
    const timer = setTimeout(() => setImmediate(resolve, undefined), milliseconds);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Like `within`, but a late answer is an error. */
export async function dueWithin<T>(milliseconds: number, promise: Promise<T>): Promise<T> {
  const kept = await within(milliseconds, Promise.all([promise]));
  if (!kept) throw new Error(`no answer within ${milliseconds / 1000} seconds`);
  return kept[0];
}
