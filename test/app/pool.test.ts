import { afterEach, expect, test, vi } from "vitest";
import { Pool } from "../../src/app/pool.ts";
import { Pythia } from "../../src/app/pythia.ts";
import { Turns } from "../../src/app/turns.ts";
import { replyText } from "../../src/reply/layout.ts";

const pools = [];
function withPool(limits) {
  pools.push(new Pool(limits));
  return new Pythia({ pool: pools.at(-1) });
}
afterEach(() => Promise.all(pools.splice(0).map((pool) => pool.close())));

test("slow work gives the same reply from a worker, and quick work never goes there", async () => {
  const pythia = withPool();
  const run = vi.spyOn(pools[0], "run");
  for (const line of ["/altar difficulty:9", "/roll dice:100d100 seed:1", "/roll dice:2d6 seed:1"]) {
    expect(replyText(await pythia.line(line))).toBe(replyText(await new Pythia().line(line)));
  }
  expect(run).toHaveBeenCalledTimes(2);
});

test.each([
  "/pray safe since:0 status:crowned since-wish:0",
  '/price identify line:"a plumed helmet (for sale, 13 zorkmids)"',
])("%s goes to a worker, though no figure shows its cost", async (line) => {
  const pythia = withPool();
  const run = vi.spyOn(pools[0], "run");
  expect((await pythia.line(line)).error).toBeUndefined();
  expect(run).toHaveBeenCalledOnce();
});

test("a chart is a PNG with alt text that names the asker's point", async () => {
  const { picture } = await withPool().line("/pray safe since:400", { verb: "chart" });
  expect(Buffer.from(picture.png).toString("latin1", 1, 4)).toBe("PNG");
  expect(picture.alt).toMatch(/praying is safe.*You: 55\.5%/);
});

test("a full queue refuses at once, while quick questions are still answered", async () => {
  const pythia = withPool({ threads: 1, queue: 1 });
  const order = [];
  const lines = ["/altar difficulty:1", "/altar difficulty:2", "/altar difficulty:3", "/monster newt"];
  const replies = await Promise.all(lines.map((line, i) => pythia.line(line).finally(() => order.push(i))));
  expect(replies.map(({ error }) => error?.slice(0, 14))).toEqual([undefined, undefined, "Pythia is busy", undefined]);
  expect(order.slice(2)).toEqual([0, 1]);
});

test("work past the time limit is given up", async () => {
  expect((await withPool({ seconds: 0.001 }).line("/roll dice:100d125+100d124")).error).toMatch(/gave up/);
});

const JOB = { name: "roll", given: { dice: "2d6" }, verb: "ask", game: "5.0.0" };

test("users take turns, however many jobs one of them has queued", async () => {
  withPool({ threads: 1 });
  const order = [];
  await Promise.all([..."aaaabbc"].map((user) => pools[0].run(JOB, user).then(() => order.push(user))));
  expect(order.join("")).toBe("abcabaa");
});

test("a job that is given up, or that fails, leaves its place to the next", async () => {
  const turns = new Turns(1);
  const [patient, impatient] = [new AbortController(), new AbortController()];
  const skipped = vi.fn();
  const jobs = [
    turns.take("a", patient.signal, () => Promise.reject(new Error("failed"))),
    turns.take("b", impatient.signal, skipped),
    turns.take("c", patient.signal, async () => "done"),
  ];
  impatient.abort(new Error("given up"));
  const ends = await Promise.all(jobs.map((job) => job.catch(({ message }) => message)));
  expect(ends).toEqual(["failed", "given up", "done"]);
  expect(skipped).not.toHaveBeenCalled();
  expect(turns.count()).toBe(0);
});

test("a thread that dies between jobs is reported and replaced", async () => {
  const faults = [];
  withPool({ worker: new URL("faulty-worker.mjs", import.meta.url), onFault: ({ message }) => faults.push(message) });
  const first = await pools[0].run(JOB, "a");
  const trigger = new BroadcastChannel("fault");
  trigger.postMessage("now");
  trigger.close();
  await vi.waitFor(() => expect(faults).toEqual(["between jobs"]), { timeout: 20_000 });
  expect((await pools[0].run(JOB, "a")).lead).not.toBe(first.lead);
});
