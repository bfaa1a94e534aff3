// What the recordings of the crystal ball, the potion, the Angel and the lightsaber do not cover.
import { expect, test } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { answer } from "../../src/index.ts";

test.each([
  // Fails 2 in 20, explodes in 1 failure of 5, and 11 of its 30 faces reach 20.
  ["/crystal-ball gaze int:18 hp:20", "dies", "yes", "11/1500"],
  ["/crystal-ball gaze int:18 hp:16 status:half-physical", "dies", "no", "1"],
  ["/crystal-ball gaze int:18 hp:16 status:half-physical game:3.4.3", "dies", "yes", "1/100"],
  ["/crystal-ball gaze buc:cursed artifact:other game:slex", "result", "exploded", "1/500"],
  ["/angel missile hp:48", "dies", "yes", "1/1959552"],
  ["/angel missile hp:8", "dies", "yes", "6/7"],
  ["/hallucination quaff buc:cursed game:dnethack", "sanity", "-1", "1"],
  ["/hallucination quaff buc:cursed", "turns", "1099", "1/200"],
  ["/hallucination quaff buc:cursed status:diluted game:hackem", "turns", "999", "1/100"],
  ["/hallucination quaff status:resistant game:slex", "identified", "yes", "1"],
  ["/lightsaber damage", "damage", "13", "1/9"],
  ["/lightsaber damage mode:double skill:basic", "damage", "24", "1/81"],
])("%s: %s is %s with chance %s", async (line, quantity, value, chance) => {
  expect((await answer(line)).odds[quantity][value]).toBe(chance);
});

test.each([
  ["/crystal-ball gaze int:14", "safe with Int 20, or with blessing it and Int 16"],
  ["/crystal-ball gaze int:14 game:3.6.7", "Blessing does not help"],
  ["/crystal-ball gaze game:brass", "No Int or blessing makes it safe"],
  ["/crystal-ball charge game:slex", "does not know"],
  ["/crystal-ball hint below:3 game:xnethack", "xNetHack has no"],
  ["/hallucination mix dip:booze into:healing", "must be hallucination"],
  ["/lightsaber damage color:blue mode:double", "one blade"],
  ["/lightsaber info", "NetHack 5.0.0 has no lightsabers, so this is for SLASH'EM"],
  ["/lightsaber damage game:dnethack", "does not know"],
])("%s says %s", async (line, words) => {
  expect((await answer(line)).text).toContain(words);
});

test("an info card folds what does not fit, and its menu opens each part", async () => {
  const pythia = new Pythia();
  const { menu, folded } = await pythia.line("/crystal-ball info");
  expect(folded.length).toBeGreaterThan(0);
  for (const [i, section] of menu.choices.entries()) {
    expect((await pythia.line(menu.line, { added: { section } })).lines).toEqual(folded[i].lines);
  }
});
