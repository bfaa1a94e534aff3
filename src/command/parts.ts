// Turns what was typed around a name into options, and keeps account of what no option takes.
import type { Game } from "../games/games.ts";
import type { Part, PartKind } from "../names/parts.ts";
import type { Scalar } from "../reply/card.ts";
import { clipped, quoted } from "../words.ts";
import type { Option } from "./option.ts";

type Given = Readonly<Record<string, Scalar>>;

/** For each kind of part: the option that takes its value, or the options that it stands for, if any. */
export type Takes = Readonly<
  Partial<Record<PartKind, string | ((part: Part, given: Given, game: Game) => Given | undefined)>>
>;

interface Taker {
  readonly options: Readonly<Record<string, Option<unknown, boolean>>>;
  readonly takes?: Takes;
}

const MOST_NAMED = 8;

export function takeParts({ options, takes }: Taker, typed: Given, game: Game): { given: Given; caveats: string[] } {
  const parts: Part[] = [];
  for (const name in typed) {
    if (!Object.hasOwn(options, name)) continue;
    const found = options[name]?.spec.partsOf?.(typed[name] as Scalar, game);
    if (found?.length) parts.push(...found);
  }
  if (!parts.length) return { given: typed, caveats: [] };
  const given = { ...typed };
  const caveats: string[] = [];
  const unused: string[] = [];
  const canonical = (name: string, value: Scalar): Scalar | undefined =>
    options[name]?.spec.show(options[name].read(value, { option: name, game, note: () => {} }));
  for (const part of parts) {
    const take = takes?.[part.kind];
    const meant = typeof take === "string" ? { [take]: part.value } : take?.(part, typed, game);
    if (!meant) unused.push(clipped(part.text, 40));
    for (const [name, value] of Object.entries(meant ?? {})) {
      const own = given[name];
      if (own === undefined) given[name] = value;
      else if (options[name]?.spec.joinsTyped && canonical(name, own) !== "none") given[name] = `${own},${value}`;
      else if (canonical(name, own) !== canonical(name, value))
        caveats.push(`Used ${name}:${canonical(name, own)}, not the ${quoted(part.text)} in the name.`);
    }
  }
  const more = unused.length > MOST_NAMED ? [`${unused.length - MOST_NAMED} more`] : [];
  if (unused.length) caveats.push(`Not taken into account: ${[...unused.slice(0, MOST_NAMED), ...more].join(", ")}.`);
  return { given, caveats };
}
