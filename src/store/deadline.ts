/** Stops waiting for the work after this long. Until then, the timer keeps the process alive. */
export function within<Result>(ms: number, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    // If the event loop was held up, the answer may be waiting: let it be heard first.
    const giveUp = () => setImmediate(() => reject(new Error(`no answer within ${ms / 1000} seconds`)));
    const timer = setTimeout(giveUp, ms);
    work.then(resolve, reject).then(() => clearTimeout(timer));
  });
}
