// Plainer forms of a name as the game prints it or as players abbreviate it, surest first.

import { present, unique } from "../lists.ts";
import { oneLine } from "../words.ts";

const ITEM_ADJECTIVES =
  /^(?:(?:an?|the|some|your|my|\d+|[+−–-]\d+|blessed|uncursed|cursed|greased|fixed|diluted|empty|poisoned|very|thoroughly|rusty|burnt|corroded|rotted|cracked|tempered|(?:rust|fire|corrode|rot|erode)proof|partly (?:eaten|used)|(?:un)?locked|broken|(?:pair|set)s? of) )+/i;
const MONSTER_ADJECTIVES =
  /^(?:(?:peaceful|tame|hostile|invisible|saddled|sleeping|dead|pet|(?:statue|figurine|tin) of(?: an?)?) )+/i;

/** Without the inventory letter, and what follows in brackets. */
const unlisted = (text: string): string =>
  text
    .replace(/^[a-z$#] [-+] /i, "")
    .replace(/ ?[({[].*$/, "")
    .replace(/\.$/, "");

const unnamed = (text: string): string => text.replace(/ (?:named|called|containing) .*$/i, "");

/** "f - 2 blessed +1 daggers named Bob (in quiver)" is "daggers". */
export const bareItem = (text: string): string => unnamed(unlisted(text)).replace(ITEM_ADJECTIVES, "");

/** The figures that a name is typed with: "2 blessed +3 daggers", "wand of death (0:7)". */
export function itemFigures(text: string): { count?: string; plus?: string; charges?: string } {
  const plain = oneLine(text).replace(/[−–]/g, "-");
  const words = ITEM_ADJECTIVES.exec(unlisted(plain))?.[0].split(" ") ?? [];
  return {
    count: words.find((word) => /^\d+$/.test(word)),
    plus: words.find((word) => /^[+-]\d+$/.test(word)),
    charges: /\((?:\d+:)?(\d+)\)/.exec(plain)?.[1],
  };
}

/** The words before a monster's name: "tame", "partly eaten". */
export function monsterAdjectives(text: string): string {
  const plain = unlisted(oneLine(text).toLowerCase());
  return (ITEM_ADJECTIVES.exec(plain)?.[0] ?? "") + (MONSTER_ADJECTIVES.exec(bareItem(plain))?.[0] ?? "");
}

const CLASS_GLYPHS: Readonly<Record<string, string>> = {
  "?": "scroll",
  "!": "potion",
  "/": "wand",
  "=": "ring",
  '"': "amulet",
  "+": "spellbook",
};

export function itemForms(text: string): string[] {
  const [, glyph = "", rest = ""] = /^([?!/="+]) ?(\p{L}.*)$/u.exec(text) ?? [];
  const kind = CLASS_GLYPHS[glyph];
  const bare = bareItem(text);
  return unique(
    present([
      ...(kind ? [`${kind} ${rest}`, `${kind} of ${rest}`] : []),
      text,
      bare,
      bare.replace(/^(.+) (scroll|potion|wand|ring|amulet|spellbook)s?$/i, "$2 of $1"),
      bare.replace(/^(?:book|spell) of /i, "spellbook of "),
      /^(tin|statue|figurine)s? of /i.exec(bare)?.[1],
      / (corpse|egg)s?$/i.exec(bare)?.[1],
    ]),
  );
}

export const artifactForms = (text: string): string[] =>
  unique(present([text, / named (.+)$/i.exec(unlisted(text))?.[1], bareItem(text)]));

export function monsterForms(text: string): string[] {
  const bare = bareItem(text).replace(/ corpses?$/i, "");
  return unique(present([text, bare, bare.replace(MONSTER_ADJECTIVES, "")]));
}
