// What the recordings do not cover.

import { expect, test } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { answer } from "../../src/index.ts";

test.each([
  // Fails 2 in 20, explodes in 1 failure of 5, and 11 of its 30 faces reach 20.
  ["/crystal-ball gaze int:18 hp:20", "dies", "yes", "11/1500"],
  ["/crystal-ball gaze int:18 hp:16 status:half-physical", "dies", "no", "1"],
  ["/crystal-ball gaze int:18 hp:16 status:half-physical game:3.4.3", "dies", "yes", "1/100"],
  ["/crystal-ball gaze buc:cursed artifact:other game:slex", "result", "exploded", "1/500"],
])("%s: %s is %s with chance %s", async (line, quantity, value, chance) => {
  expect((await answer(line)).odds[quantity][value]).toBe(chance);
});

test.each([
  ["/crystal-ball gaze int:14", "safe with Int 20, or with blessing it and Int 16"],
  ["/crystal-ball gaze int:14 game:3.6.7", "Blessing does not help"],
  ["/crystal-ball gaze game:brass", "No Int or blessing makes it safe"],
  ["/crystal-ball charge game:slex", "does not know"],
  ["/crystal-ball hint below:3 game:xnethack", "xNetHack has no"],
])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});

test("an info card's menu opens each part", async () => {
  const pythia = new Pythia();
  const { menu } = await pythia.line("/crystal-ball info");
  const parts = await Promise.all(menu.choices.map((section) => pythia.line(menu.line, { added: { section } })));
  const { text } = await answer("/crystal-ball info");
  expect(new Set(parts.map(({ lead }) => lead)).size).toBe(4);
  for (const { lead } of parts) expect(text).toContain(lead);
});
