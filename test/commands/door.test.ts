// What the recordings do not cover.

import { expect, test } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { answer } from "../../src/index.ts";
import { toAnswer } from "../../src/reply/answer.ts";
import { testHearing } from "../support/asked.ts";

test.each([
  ["/door kick", /45\.7% a kick; 2\.2 kicks.*Minetown/s],
  ["/door unlock game:slashem", /1 in 15 \(6\.7%\) that the key breaks/],
  ['/door unlock tool:"credit card"', /A key has 86% a turn/],
  ["/door force item:mace", /Risky: 33\.3% to destroy the box/],
  ['/door force item:"cursed dagger"', /No risk to your weapon/],
  ["/door force item:dagger enchantment:-5 game:slashem", /never gives/],
  ['/door force item:"grappling hook" game:3.4.3', /destroy the box/],
  ['/door force item:"dwarvish mattock" game:3.4.3', /break your weapon/],
  ['/door force item:"dwarvish mattock" game:3.6.7', /destroy the box/],
])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});

test.each([
  ["/door force lock:door", /cannot be forced/],
  ["/door force item:bow", /cannot force/],
  ['/door force item:"grappling hook"', /cannot force/],
  ["/door force item:apple", /not a weapon/],
  ["/door force item:axe lock:door game:slashem", /digs/],
  ['/door force item:"green lightsaber" game:slashem', /not covered/],
])("%s is refused", async (line, wanted) => {
  expect((await answer(line)).error).toMatch(wanted);
});

test("a pasted weapon brings its worse erosion and its enchantment", async () => {
  const { odds } = await answer('/door force item:"rusty very corroded +2 dagger" turns:1');
  expect(odds.result.broke).toBe("25/998");
});

test("the saved hero's weapon and boots are used, unless another weapon is named", async () => {
  const pythia = new Pythia();
  await pythia.line('/hero set weapon:"very rusty +2 dagger" wearing:"kicking boots"');
  const resultOf = async (line: string): Promise<Record<string, string>> =>
    toAnswer(await pythia.line(line)).odds.result;
  expect((await resultOf("/door force turns:1")).broke).toBe("25/998");
  expect((await resultOf("/door force item:knife turns:1")).broke).toBe("7/1000");
  expect(await resultOf("/door kick")).toEqual({ open: "1" });
});

testHearing([["chance to kick a door open on the 1st kick", /^\/door kick .*strength:16/]]);
