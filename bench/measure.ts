import { forgetOdds } from "../src/odds/amount.ts";

export const quantile = (numbers, share) => numbers.toSorted((a, b) => a - b)[Math.ceil(share * numbers.length) - 1];

/** Milliseconds for each input, with the code warm and the cache of odds emptied: the median of `passes` timings. */
export async function timeEach(inputs, work, passes = 3) {
  const timings = inputs.map(() => []);
  for (let pass = 0; pass <= passes; pass++) {
    for (const [i, input] of inputs.entries()) {
      forgetOdds();
      const start = performance.now();
      await work(input);
      if (pass > 0) timings[i].push(performance.now() - start);
    }
  }
  return timings.map((times) => quantile(times, 0.5));
}

export function report(name, times, goal) {
  const [median, p99, slowest] = [0.5, 0.99, 1].map((share) => quantile(times, share).toFixed(2).padStart(7));
  console.log(`${name.padEnd(30)}${String(times.length).padStart(6)}  ${median} ${p99} ${slowest}  ${goal ?? ""}`);
}

export const heading = (title) => console.log(`\n${title.padEnd(30)} count   median     p99 slowest  goal (ms)`);

/** The process's CPU milliseconds for some work, with the cache of odds emptied. */
export async function cpuOf(work) {
  forgetOdds();
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}
