// The indexes that the build makes, against the plain way of doing the same.
import fc from "fast-check";
import { expect, test } from "vitest";
import { highest, Lists, pack } from "../../src/ask/packed.ts";
import { kindsOf, LEXICONS, spellingsIn } from "../../src/ask/sieve.ts";
import { GAMES } from "../../src/games/games.ts";

test("packed lists hold what was put in, and nothing else", () => {
  const property = fc.property(fc.array(fc.array(fc.nat(12))), fc.nat(12), (written, number) => {
    const lists = new Lists(pack(written));
    expect(lists.count).toBe(written.length);
    for (const [i, list] of written.entries()) {
      expect(new Set(lists.of(i))).toEqual(new Set(list));
      expect(lists.has(i, number)).toBe(list.includes(number));
    }
  });
  fc.assert(property, { seed: 1 });
});

test("the highest few are the first of a stable sort", () => {
  const property = fc.property(fc.array(fc.nat(5), { size: "medium" }), fc.nat(9), (scores, most) => {
    const all = [...scores.keys()];
    const sorted = all.toSorted((a, b) => scores[b] - scores[a]);
    expect(highest(all, new Float64Array(scores), most)).toEqual(sorted.slice(0, most));
  });
  fc.assert(property, { seed: 1 });
});

test.each(GAMES.map(({ id, tables }) => [id, tables]))("the sieve stops no name that %s knows", (_, tables) => {
  for (const [kind, namesIn] of Object.entries(LEXICONS)) {
    const lexicon = namesIn(tables);
    const texts = spellingsIn(lexicon).flatMap((name) => [name, `${name}s`]);
    expect(texts.filter((text) => !kindsOf(text).includes(kind) && lexicon.known(text).length)).toEqual([]);
  }
});

test("the sieve stops what is no name", () => {
  expect(["how do", "safely", "jackals"].map(kindsOf)).toEqual([[], [], ["monster"]]);
});
