// What the recordings do not cover.

import { expect, test } from "vitest";
import { answer } from "../../src/index.ts";

test.each([
  ["", /31 in 48 \(64\.6%\) to cure the confusion in 1 use\. 99% takes 5.*Blessed, it would be 77\.3%/s],
  ["status:stunned,sick", /to cure the sickness.*no priority/s],
  ["drained:2", /never restores attributes/],
  ["drained:2 game:3.6.7", /to restore all 2 points/],
  ["game:slashem", /3 in 10.*At \+6, it would be 90%/s],
  ["game:slashem uses:8 status:sick,blind,hallucinating,nauseous,confused,stunned", /At \+6, it would be 99\.27%/],
  ["game:3.4.3 uses:2 drained:7", /^(?!.*it would be)/s],
  ["game:slashem enchantment:7", /99% takes 2\./],
  ["enchantment:3", /enchantment makes no difference/],
  ["buc:cursed uses:3", /for one use/],
  ["buc:cursed", /Risky: 2 in 13 \(15\.4%\) for a deadly illness/],
  ["buc:cursed status:sick", /Don't: .*cut to a third/],
  ["status:none seed:a", /Nothing happens/],
])("/unicorn-horn %s says %s", async (options, wanted) => {
  expect((await answer(`/unicorn-horn ${options}`)).text).toMatch(wanted);
});

test.each(["3.4.3", "slashem"])("deafness is refused in %s", async (game) => {
  expect((await answer(`/unicorn-horn status:deaf game:${game}`)).error).toMatch(/cannot be deaf/);
});
