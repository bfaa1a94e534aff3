import { setImmediate as breathe } from "node:timers/promises";
import { heroOwner } from "../../src/command/asker.ts";
import { type Context, defineCommand, memoryOf } from "../../src/command/define.ts";
import { file } from "../../src/command/kinds.ts";
import type { Options } from "../../src/command/option.ts";
import { HERO } from "../../src/command/options/hero.ts";
import type { Game } from "../../src/games/games.ts";
import { derivesIn } from "../../src/hero/derive.ts";
import { scanSheet } from "../../src/hero/sheet/scan.ts";
import { readSheet, type Sheet } from "../../src/hero/sheet/sheet.ts";
import { gameOf } from "../../src/hero/sheet/who.ts";
import { present } from "../../src/lists.ts";
import { Refusal } from "../../src/refusal.ts";
import type { Scalar } from "../../src/reply/card.ts";
import type { Saved } from "../../src/store/backend.ts";
import { quoted } from "../../src/words.ts";
import { howToImport, importCard } from "./card.ts";
import { wholeHero } from "./forget.ts";

const FIELDS: Options = HERO;

const NO_FILES =
  "No file can be read from here. Use /hero import itself, in Discord with an attachment or on the command line with a path.";
const NO_CHARACTER =
  "Pythia found no character in that, so nothing was changed. It reads a dumplog, or the status lines with the i, ^X and #enhance screens.";

/** The game makes no typos, so a word that is only near a known one is another word. */
function refuseGuess(guess: string | undefined): void {
  if (guess) throw new Refusal(guess);
}

/** Each value passes through its option, so that only what /hero set would take is stored. */
async function checked({ figures, hero }: Sheet, game: Game): Promise<{ saved: Saved; refused: string[] }> {
  const shown = Object.entries(hero).map(([name, value]) => [name, value && FIELDS[name]?.spec.show(value)] as const);
  const saved: Record<string, Scalar> = {};
  const refused: string[] = [];
  for (const [option, value] of [...shown, ...Object.entries(figures)]) {
    const field = FIELDS[option];
    if (!field || value === undefined) continue;
    if (option === "wearing") await breathe();
    try {
      saved[option] = field.spec.show(field.read(value as Scalar, { option, game, note: refuseGuess }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refused.push(`${option} ${quoted(String(value))}`);
    }
  }
  if (!(Number(saved.hp) > Number(saved["max-hp"]))) return { saved, refused };
  const { hp, ...rest } = saved;
  return { saved: rest, refused: [...refused, `HP ${hp} (over your maximum)`] };
}

/** A few stray figures in some other text must not cost the player their hero. */
const isCharacter = (found: Saved): boolean =>
  Object.keys(found).length >= 6 ||
  ["role", "max-hp", "weapon", "wearing", "skills"].some((name) => (found[name] ?? "none") !== "none");

/** A typed game beats the one that the sheet names, and that beats the usual one. */
function chooseGame(named: Game | undefined, { game, origin, caveat }: Context): { game: Game; isSure: boolean } {
  if (origin("game") !== "typed") return { game: named ?? game, isSure: named !== undefined };
  if (named && named !== game) caveat(`Read as ${game.title}, as you asked, but it says that it is ${named.title}.`);
  return { game, isSure: true };
}

export const heroImport = defineCommand({
  name: "hero import",
  summary: "Read your character from a dumplog or copied screens, in place of the saved one",
  personal: true,
  alwaysPrivate: true,
  mechanic: "any",
  bare: "file",
  options: { file: file("A dumplog or copied screens, as text. In Discord, leave it out to paste instead") },
  examples: [""],
  async run({ file: name }, context) {
    if (name === undefined) return howToImport();
    if (!context.open) throw new Refusal(NO_FILES);
    const memory = memoryOf(context);
    const scan = await scanSheet(await context.open(name));
    const { game, isSure } = chooseGame(gameOf(scan), context);
    const sheet = await readSheet(scan, game);
    if (sheet.stranger && !isSure)
      throw new Refusal(`${game.title} has no ${quoted(sheet.stranger)}, so nothing was changed. Add your game.`);
    const { saved: found, refused } = await checked(sheet, game);
    if (!isCharacter(found)) throw new Refusal(NO_CHARACTER);
    const saved = isSure || memory.hero.game ? { ...found, game: game.id } : found;
    await memory.store.change(heroOwner(memory), { forget: wholeHero(memory), save: saved });
    const doubts = present([
      !isSure && `It does not name its game, so it was read as ${game.title}. If that is wrong, import it with game.`,
      ...sheet.doubts,
      saved.intrinsics && !derivesIn(game) && "What your gear gives was saved among your intrinsics.",
    ]);
    for (const doubt of doubts) context.caveat(doubt);
    return importCard(game, saved, memory.hero, [...refused, ...sheet.skipped]);
  },
});
