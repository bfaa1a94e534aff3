// What the recordings do not cover.

import { expect, test } from "vitest";
import { answer } from "../../src/index.ts";

test.each([
  ["/engrave write", /72\.7% that it reads Elbereth.*3 tries to reach 95%/s],
  ["/engrave write tool:blade enchantment:0", /dull after 7 letters.*"Elb", then add "ereth"/s],
  ["/engrave write tool:blade enchantment:-1", /dull after 5 letters.*another blade/s],
  ["/engrave write tool:athame enchantment:-3", /72\.7%.*too dull/s],
  ["/engrave write enchantment:3", /only for a blade/],
  ["/engrave wear", /intact after 10 turns/],
  ["/engrave wear tool:fire attacks:1", /erases it.*alignment/s],
  ["/engrave wear tool:fire attacks:1 game:3.4.3", /100% that it is intact after 1 attack\./],
  ['/ask question:"odds my athame Elbereth survives if I attack twice"', /tool:athame attacks:2/],
])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});
