import { afterEach, expect, test, vi } from "vitest";
import { Pool } from "../../src/app/pool.ts";
import { Pythia } from "../../src/app/pythia.ts";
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
