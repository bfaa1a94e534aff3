// How a spell, a book, armor and a skill are heard in a question.
import type { Listener } from "../../src/ask/listen.ts";
import type { Mentions } from "../../src/ask/mentions.ts";
import { phraseAt } from "../../src/ask/mentions.ts";
import type { Token } from "../../src/ask/scanner.ts";
import * as hero from "../../src/command/options/hero.ts";
import type { Game } from "../../src/games/games.ts";
import { oncePer, unique } from "../../src/lists.ts";
import { spellNameOf } from "../../src/mechanics/spell/spells.ts";
import { spokenNames } from "./options.ts";

/** From the item table, which every game has, so that a game without the mechanic is refused as such. */
const spellsSpoken = oncePer(({ tables }: Game) =>
  tables
    .items()
    .flatMap((item) => spellNameOf(item) ?? [])
    .flatMap((name) => spokenNames(name).map((spoken) => ({ name, spoken: ` ${spoken} ` })))
    .sort((a, b) => b.spoken.length - a.spoken.length),
);

/** "magic missile" alone may have been taken for the wand. */
export const isBareName = ({ kind, text, typed }: Token): boolean =>
  kind === "item" && !/ of /.test(typed) && text.endsWith(` of ${typed}`);

export const BOOK = /book/;

const SPELL_BEFORE = /\b(cast\w*|(spell ?)?book of|spell|read\w*|learn\w*|study\w*|(rate|chance|fail\w*) (on|for|of))$/;
const SPELL_AFTER = /^(spell|(spell ?)?book|fail)/;
const NO_SPELL_BEFORE = /\b(skilled|expert|basic|unskilled|restricted) (in|at)$|\b(to|me)$/;
const NO_SPELL_AFTER = /^(res|school|skill|spells|armou?r)/;

function spellIn({ tokens, game }: Mentions): string | undefined {
  const words = tokens.map((token) => {
    if (token.kind !== "item" || isBareName(token)) return token.typed;
    return token.row.class === "spellbook"
      ? token.text
      : /^(scroll|potion|wand|ring)\b|\b(scroll|potion|wand|ring)s?$/.test(token.typed) || token.row.slot
        ? "<item>"
        : token.typed;
  });
  const text = ` ${words.join(" ")} `;
  const present = spellsSpoken(game).filter(({ spoken }) => text.includes(spoken));
  const found = present.flatMap(({ name, spoken }) =>
    text.split(spoken).flatMap((after, i, parts) => {
      const before = parts[i - 1];
      if (before === undefined || NO_SPELL_AFTER.test(after)) return [];
      const isCued = SPELL_BEFORE.test(before) || SPELL_AFTER.test(after);
      return isCued || !NO_SPELL_BEFORE.test(before) ? { name, isCued } : [];
    }),
  );
  const first = found.find(({ isCued }) => isCued) ?? found[0];
  // "healing spell" may be the end of "extra healing spell".
  return first && found.find(({ name }) => name.endsWith(first.name))?.name;
}

export const heardSpell: (heard: Mentions) => string | undefined = oncePer(spellIn);

const BOOK_LEVEL =
  /\b(?:level|lvl|lv|l) ?(\d+)(?= (?:(?:blessed|uncursed|cursed|dull|unknown|unidentified) )?(?:(?:spell ?)?book|<item>|<look>))|\b(\d) ?(?:st|nd|rd|th)[ -]+level(?= (?:spell|book|<))|book (?:of|is|(?:that|which) is) (?:level|lvl) (\d+)/;

/** A book that is named has its own level. A spell's bare name may be another's, as in "I have no identify". */
export const heardBook: Listener = (heard) => {
  const level = BOOK.test(heard.text) && BOOK_LEVEL.exec(heard.rest)?.slice(1).find(Boolean);
  return level && !heard.items.some(({ row }) => row.spellLevel && heard.text.includes(row.name))
    ? `level ${level}`
    : heardSpell(heard);
};

export const readerLevel: Listener = (heard) =>
  hero.level.spec.listener?.({ ...heard, rest: heard.rest.replace(BOOK_LEVEL, "") });

/** Beside its spell's name, a book's level says nothing more. */
export const isBookLevel = ({ text }: Token, before: string): boolean =>
  /^(st|nd|rd|th)$/.test(text) || (/^[1-7]$/.test(text) && /^(level|lvl)$/.test(before));

const TAKEN_OFF = /\b(took|taken) off( my| the)?$|\bremoved( my| the)?$/;

export const heardArmor: Listener = ({ tokens, items, rest }) => {
  const worn = tokens.flatMap((token, i) => {
    if (token.kind !== "item" || !token.row.slot || !items.some(({ row }) => row === token.row)) return [];
    const before = tokens.slice(Math.max(0, i - 3), i).map(({ typed }) => typed);
    return TAKEN_OFF.test(before.join(" ")) ? [] : phraseAt(tokens, i);
  });
  // Either mithril-coat hinders alike.
  if (/\bmithril\b(?! <item>)/.test(rest)) worn.push("elven mithril-coat");
  return unique(worn).join(", ") || undefined;
};

export const heardStaff: Listener = ({ artifacts, text }) =>
  artifacts.find(({ row }) => row.base === "quarterstaff")?.row.name ??
  (/\b(quarter ?)?staff\b/.test(text) ? "quarterstaff" : undefined);
