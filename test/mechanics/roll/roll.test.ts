import fc from "fast-check";
import { expect, test } from "vitest";
import { answer } from "../../../src/index.ts";

const roll = (dice, more = "") => answer(`/roll dice:"${dice}" ${more}`);
const ends = ({ odds }) => {
  const totals = Object.keys(odds.total).map(Number);
  return [Math.min(...totals), Math.max(...totals)];
};

test.each([
  ["2 d 6 plus 1", 3, 13],
  ["d%", 1, 100],
  ["4d6 drop lowest", 3, 18],
  ["2d20kl", 1, 20],
  ["5d6 keep highest 2", 2, 12],
  ["2d6 x 10", 20, 120],
  ["-1d7/2", -3, 0],
  ["1d1,000", 1, 1000],
  ["rn1(200,600)", 600, 799],
  ["rnz(300+50*1)", 35, 3498],
  ["２ｄ６", 2, 12],
  ["1d6 # 2 handed", 1, 6],
  ["1d6 dropped sword", 1, 6],
  ["1d6 kobold", 1, 6],
])("%s runs from %i to %i", async (dice, low, high) => {
  expect(ends(await roll(dice))).toEqual([low, high]);
});

test.each([
  ["1d10+3>=9", "1/2"],
  ["1d6>1d6", "5/12"],
  ["2d6=7", "1/6"],
  ["2d6 ≠ 7", "5/6"],
  ["1d20<2", "1/20"],
])("%s succeeds %s of the time", async (dice, chance) => {
  expect((await roll(dice)).odds.success.yes).toBe(chance);
});

test.each([
  ["201d6", "200 dice"],
  ["100d6+101d6", "200 dice"],
  ["1d25001", "25,000 possible totals"],
  ["200d100kh199", "steps of work"],
  ["6/(1d3-1)", "divisor"],
  ["3d6kh4", "keep from 1 to 3"],
  ["2d6 3d4", "2d6▸ 3d4"],
  ["2d6 d4", "2d6▸ d4"],
  ["3d6!p", "3d6!▸p"],
  ["(1d6", "closing parenthesis"],
  ["rnz(1d6)", "plain number"],
])("%s is refused, naming %s", async (dice, cause) => {
  expect((await roll(dice)).error).toContain(cause);
});

test("each die is shown, and the kept ones make the total", async () => {
  const { text, roll: played } = await roll("4d6kh3", "seed:a");
  const faces = /\[(.+)\]/.exec(text)[1].split(", ");
  expect(faces).toHaveLength(4);
  expect(faces.filter((face) => !face.startsWith("(")).reduce((sum, face) => sum + Number(face), 0)).toBe(
    played.values.total,
  );
});

test("plain dice work in every game, and the game's own only where they were checked", async () => {
  expect((await roll("2d6", "game:evilhack")).ok).toBe(true);
  expect((await roll("rnz(350)", "game:slex")).error).toContain("Extended");
});

test("any string of dice symbols is refused or gives a possible roll", async () => {
  const symbols = [
    "1",
    "2",
    "10",
    "0",
    "d",
    "d6",
    "kh",
    "dl",
    "!",
    "r",
    "ro",
    "e",
    "<",
    "[",
    "]",
    "a",
    "+",
    "-",
    "*",
    "/",
    "(",
    ")",
    " ",
    ">=",
    "rnl(",
    "rne(",
    ",",
    "%",
  ];
  const dice = fc.array(fc.constantFrom(...symbols), { maxLength: 7 }).map((parts) => parts.join(""));
  const property = fc.asyncProperty(dice, async (text) => {
    const reply = await roll(text, "seed:1");
    return reply.ok ? reply.roll.values.total in reply.odds.total : reply.error.includes("dice");
  });
  await fc.assert(property, { seed: 3, numRuns: 3000 });
});

test("kept odds are never those of another level, Luck or game", async () => {
  const settings = ["luck:2 game:3.4.3", "luck:2 game:3.6.7", "luck:9 game:3.6.7", "luck:9 game:3.6.7 level:30"];
  const tables = new Set();
  for (const more of settings) tables.add(JSON.stringify((await roll("rnl(7)+rne(3)", more)).odds));
  expect(tables.size).toBe(settings.length);
});

test("large dice beside a wide rnz are refused at once, and alone are not", async () => {
  expect((await answer("/roll 199d106+rnz(200) level:30")).error).toContain("beside rnz or a keep");
  expect((await answer("/roll 199d106")).ok).toBe(true);
});

test("the limits follow the game's own cap on rne", async () => {
  expect((await answer("/roll 199d106+rnz(200) game:xnethack")).error).toContain("beside rnz or a keep");
  expect((await answer("/roll rnz(1300)+1d9 game:xnethack")).error).toContain("possible totals");
  expect((await answer("/roll rnz(1300)+1d9 game:5.0.0")).error).toBeUndefined();
});

test("UnNetHack's rne and rnz give fractions in lowest terms", async () => {
  expect((await roll("rne(1)", "game:unnethack")).odds?.total).toMatchObject({ 1: "1/3", 2: "2/9", 5: "16/81" });
  expect((await roll("rne(4)", "game:unnethack")).odds?.total).toMatchObject({ 1: "2/3", 5: "1/81" });
});
