// What the recordings do not cover.

import { expect, test } from "vitest";
import { answer } from "../../src/index.ts";

test.each([
  [
    "genocide charges:23",
    /^3 in 5 \(60%\) for an uncursed scroll of genocide.*40% that the marker dries out\. 29 charges/,
  ],
  ["identify buc:blessed", /^It takes 7 to 13 charges, and you are sure to get a blessed scroll of identify/],
  ['item:"magic missile" charges:9', /^No: the marker is too dry.*10 charges to start, and 19/],
  ['item:"enchant armor" charges:68 count:6', /^You get 4 to 6 uncursed scrolls of enchant armor/],
  ['item:"3 scrolls of light"', /^It takes 12 to 21 charges, and you are sure to get 3 uncursed scrolls of light/],
])("/write %s leads with %s", async (options, wanted) => {
  expect((await answer(`/write ${options}`)).line).toMatch(wanted);
});

test.each([
  ["known:no", /Once it is identified, it never fails/],
  ["status:blind", /Once you can see, it never fails/],
  ["known:no status:blind role:Wizard", /At Luck 13, it works 96\.5%/],
  ["status:blind game:3.4.3", /Blindness makes no difference/],
])("with %s it says %s", async (options, wanted) => {
  expect((await answer(`/write identify ${options}`)).text).toMatch(wanted);
});

test.each([
  ['item:"blank paper"', /blank paper is not/],
  ["item:mail", /mail is not/],
  ["item:novel", /novel is not/],
  ['item:"Book of the Dead"', /Dead is not/],
  ['item:"wand of fire"', /wand of fire is not/],
  ["item:genocide known:fresh", /only for a spellbook/],
  ["item:knock known:label", /only for a scroll/],
  ["item:knock status:blind", /while blind/],
])("/write %s is refused", async (options, wanted) => {
  expect(await answer(`/write ${options}`)).toMatchObject({ ok: false, text: expect.stringMatching(wanted) });
});

test.each([
  ["how many identify scrolls can i write with a fresh 0:80 marker", /identify" charges:80 count:20/],
  ["wizard with luck 10, don't know enchant weapon yet, odds of writing it?", /weapon" known:no luck:10 role:Wizard/],
  ["blessed marker, cursed blank scroll, writing charging, what do i get", /buc:blessed paper:cursed/],
])("%s is heard", async (question, wanted) => {
  expect((await answer(`/ask question:"${question}"`)).command).toMatch(wanted);
});
