import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { normalized, takeGame } from "../../src/ask/plain.ts";
import { findGame } from "../../src/games/find.ts";
import { GAMES } from "../../src/games/games.ts";
import { answer } from "../../src/index.ts";

const gameIn = (question) => takeGame(normalized(question)).game?.id;

test.each(GAMES)("$id is found by each of its names, also in a question", ({ id, title, aliases, words, nouns }) => {
  for (const name of [id, title, ...aliases, ...words, ...nouns]) {
    expect(findGame(name).value.id, name).toBe(id);
    if (name !== "nethack") expect(gameIn(`how fast is a newt in ${name}?`), name).toBe(id);
  }
});

test.each([
  ...["what is a gnoll", "does elbereth work on gnoll", "are gnolls dangerous", "can I pray in gnoll form"],
  ...["I hear a grunt", "wish for spork", "did they nerf elbereth", "can I pray in 4k turns", "I have 4k gold"],
])("%s names no game", (question) => {
  expect(gameIn(question)).toBeUndefined();
});

test("the games fit in one list of Discord's", () => {
  expect(GAMES.length).toBeLessThanOrEqual(25);
});

test.each([
  ["/item name:long sword game:gnoll", /weight 60 oz/],
  ["/item name:long sword about:weight game:gnoll", /^Long sword\nWeight: 60 oz/],
  ["/item name:spellbook of knock game:gnoll", /^(?!.*Found).*minor cantrip/s],
  ["/item name:staff of fire game:gnoll", /extra damage dice/],
  ["/artifact name:Excalibur game:gnoll", /quality multiplies/],
  ["/monster name:Demogorgon game:gnoll", /level 55, .*immune to fire/s],
  ["/monster name:red dragon game:gnoll", /may give 50% fire resistance/],
  ["/monster name:blue jelly game:gnoll", /\(level \/ 2 \+ 2\)d6/],
  ["/monster name:fire ant resists:fire game:gnoll", /takes half damage from fire/],
  ["/monster name:hyena game:gnoll", /average 7, worst 10.*bite 2d4\+2/s],
  ["/monster name:small luggage resists:magic game:gnoll", /does not resist magic missiles/],
  ["/monster name:vampire game:grunt", /race is rolled/],
  ["/monster name:quasit has:invisible game:fiq", /Yes/],
  ["/monster name:human zombie game:fiq", /into a zombie/],
  ["/item name:magic dragon scales game:dyna", /price follows its appearance/],
  ["/item name:wand of digging game:spork", /^.*\nNot read in SporkHack, which may differ/],
  ["/guide topic:Luckstone's bonus game:fourk", /^.*\nNot read in NetHack Fourk/],
  ["/message text:four-leaf clover game:gnoll", /^.*\nNot read in GnollHack/],
  ["/excalibur game:gnoll", /does not know .* in GnollHack/],
])("%s says %s", async (line, pattern) => {
  expect((await answer(line)).text).toMatch(pattern);
});

test("an entry is not borrowed for a thing of another class or price, or for an artifact with other bonuses", async () => {
  for (const line of ["/item name:lenses", "/item name:cloak of magic resistance", "/artifact name:Mjollnir"])
    expect((await answer(`${line} game:gnollhack`)).text).not.toContain("This is from");
});

test("tables are read on first use, game by game", () => {
  const script = `
    import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    const [read, files] = [fs.readFileSync, []];
    fs.readFileSync = (path, ...rest) => (files.push(/data.games.(.*)/.exec(path)?.[1]), read(path, ...rest));
    syncBuiltinESMExports();
    const { answer } = await import("./dist/index.js");
    const seen = [files.splice(0)];
    for (const game of ["fourk", "fourk", "gnollhack"]) {
      await answer("/monster name:newt game:" + game);
      seen.push(files.splice(0));
    }
    console.log(JSON.stringify(seen.map((some) => [...new Set(some.flatMap((file) => file?.split("/")[0] ?? []))])));`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" });
  expect(JSON.parse(printed)).toEqual([[], ["fourk"], [], ["gnollhack"]]);
});
