// A monster as the map shows it: "red d".
import type { Monster } from "../tables/rows.ts";
import type { Tables } from "../tables/tables.ts";

export interface Glyph {
  readonly symbol: string;
  readonly color?: string;
}

const COLOR_WORDS: Readonly<Record<string, string>> = { grey: "gray", purple: "magenta", pink: "bright magenta" };

export const glyphText = ({ symbol, color }: Glyph): string => (color ? `${color} ${symbol}` : symbol);

export function readGlyph(typed: string, tables: Tables): Glyph | undefined {
  const [, said, symbol] = /^(?:(?:an? )?([a-z ]+) )?['"]?(\S)['"]?$/i.exec(typed.replace(/[‘’]/g, "'")) ?? [];
  if (!symbol || !said) return symbol ? { symbol } : undefined;
  const word = said.toLowerCase().replace(/^light /, "bright ");
  const color = Object.hasOwn(COLOR_WORDS, word) ? COLOR_WORDS[word] : word;
  return tables.monsters().some((monster) => monster.color === color) ? { symbol, color } : undefined;
}

export const shownAs = ({ symbol, color }: Glyph, tables: Tables): Monster[] =>
  tables.monsters().filter((monster) => monster.symbol === symbol && (!color || monster.color === color));
