// A monster that a question gives by its map symbol.
import type { Mentions } from "../../src/ask/mentions.ts";
import { readGlyph } from "../../src/names/glyphs.ts";

const COLOR =
  "black|red|green|brown|(?:bright |light )?(?:blue|green|magenta|cyan)|gr[ae]y|orange|yellow|white|purple|pink";
const SYMBOL = `['"]?([a-zA-Z@&;:~'])['"]?`;
const COLOR_FIRST = new RegExp(`\\b((?:${COLOR}) ${SYMBOL})(?=[\\s,.?!]|$)`);
const COLOR_LAST = new RegExp(`\\b(?:an?|the|this|that) ${SYMBOL} (?:that'?s|(?:that|which) is) (${COLOR})\\b`);

const WHAT = "^[Ww]hat(?:'?s| is| are| monsters? (?:is|are))";
const SIGN = `['"]?([@&;:'])['"]?`;
const ENDING = "(?: (?:symbol|thing|monsters?))?(?: (?:on|next)\\b.*)?\\??$";
const BARE = new RegExp(
  `${WHAT} (?:(?:an?|the|this|that) (?:capital |lowercase |letter )?['"]?([a-zA-Z])['"]?|(?:(?:an?|the|this|that) )?${SIGN})${ENDING}`,
);

function typedIn(question: string): string | undefined {
  const [, symbol, color] = COLOR_LAST.exec(question) ?? [];
  if (symbol) return `${color} ${symbol}`;
  const colored = COLOR_FIRST.exec(question)?.[1];
  if (!colored) return BARE.exec(question)?.slice(1).find(Boolean);
  // "A red a" is a glyph, but not "is red a color".
  const isArticle =
    /^\w+ [aI]$/.test(colored) && !new RegExp(`\\b(an?|the|that|this) ${colored}|^${colored}`).test(question);
  return isArticle ? undefined : colored;
}

export function glyphIn({ original, tokens, game }: Mentions): string | undefined {
  const typed = typedIn(original);
  // A color can be a name too, as orange is.
  const namesNothingElse = tokens.every((token) => !token.kind || typed?.toLowerCase().includes(token.typed));
  return typed && namesNothingElse && readGlyph(typed, game.tables) ? typed : undefined;
}
