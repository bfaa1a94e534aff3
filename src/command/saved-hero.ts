// From what is stored to a hero, and from that hero to the options that were not typed.
import type { Game } from "../games/games.ts";
import type { Hero } from "../hero/hero.ts";
import { Refusal } from "../refusal.ts";
import type { Scalar } from "../reply/card.ts";
import type { Saved } from "../store/store.ts";
import { clipped } from "../words.ts";
import type { Question } from "./line.ts";
import type { Option } from "./option.ts";
import { HERO } from "./options/hero.ts";

type AnyOption = Option<unknown, boolean>;

function readQuietly(option: AnyOption | undefined, value: Scalar, game: Game): unknown {
  try {
    return option?.read(value, { option: "", game, note: () => {} });
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** A value that the game does not have, such as another game's role, is left out. */
export function heroFrom(saved: Saved, game: Game): Partial<Hero> {
  const options: Readonly<Record<string, AnyOption>> = HERO;
  const fields = Object.entries(saved).map(([name, value]) => [name, readQuietly(options[name], value, game)]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/** Sets in `values` what the hero supplies, and returns that part as it would be typed. */
export function fillFromHero(
  { command, given }: Question,
  values: Record<string, unknown>,
  saved: Saved,
  { game, note }: { readonly game: Game; readonly note: (text: string) => void },
): Record<string, Scalar> {
  const filled: Record<string, Scalar> = {};
  if (command.personal || !Object.keys(saved).length) return filled;
  const options = command.entries.filter(({ option }) => option.spec.fromHero);
  const stored = options.length ? heroFrom(saved, game) : {};
  const typed = options.flatMap(({ name, option: { spec } }) =>
    name in given && spec.heroField && spec.heroField in saved ? [[spec.heroField, values[name]]] : [],
  );
  const hero: Partial<Hero> = { ...stored, ...Object.fromEntries(typed) };
  const leaveOut = (name: string, value: Scalar | undefined): void =>
    note(`Your hero's ${name} (${clipped(String(value), 40)}) does not fit this question, so it was left out.`);
  for (const { name, option } of options) {
    const { fromHero, heroFields = [], joinsTyped, fits } = option.spec;
    if (name in given && !joinsTyped) continue;
    for (const field of heroFields) if (field in saved && !(field in hero)) leaveOut(field, saved[field]);
    const own = fromHero?.(hero, { given, game });
    if (own === undefined) continue;
    const value = readQuietly(option, name in given ? `${given[name]},${own}` : own, game);
    if (value === undefined || fits?.(value as never, values, game) === false) leaveOut(name, own);
    else [values[name], filled[name]] = [value, own];
  }
  return filled;
}
