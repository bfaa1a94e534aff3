// Finds the names in a question: monsters, items, artifacts, appearances, and the hero's role and race.

import { at, lazy } from "../lists.ts";
import type { Look } from "../names/appearances.ts";
import { lookNames } from "../names/appearances.ts";
import { raceNames, roleNames } from "../names/characters.ts";
import type { Lexicon } from "../names/lexicon.ts";
import { artifactNames, isSlang, itemNames, monsterNames } from "../names/things.ts";
import type { Artifact, Item, Monster } from "../tables/rows.ts";
import { readData, type Tables } from "../tables/tables.ts";
import { kindsOf, type NameKind } from "./sieve.ts";

const ordinary = lazy(() => new Set(JSON.parse(readData("ordinary-words.json")) as string[]));

/** Far likelier to be an ordinary word than a name. It counts only with its capitals, as in "GoD". */
const isOrdinary = (name: string): boolean => name.length < 4 || ordinary().has(name);

const SHORT_NAMES = /^(bat|dog|elf|orc|imp|ape|fox|ya|axe|bow|egg|boh|gop|hob|oof|shk|woy|mb|sb|mmf|xan|rat|mat)$/;
/** A name ends before these, which saves looking up long runs of words. */
const IN_NO_NAME =
  /^(i|i'?m|my|me|is|are|was|do|does|did|can|will|what|whats|how|why|when|if|it|but|that|this|have|get|per)$/;
const mayBeInName = (word = ""): boolean => /^[a-z]/.test(word) && !IN_NO_NAME.test(word);
const LONGEST_NAME = 7;

/** "An identify scroll". */
const TURNED = /^(.+) (scroll|potion|wand|ring|amulet|spellbook|book)s?$/;

/** The verb tells the class of a name that is given without one: "drink a cursed gain level". */
const USED = /\b(?:(drink|drank|quaff)|(read))\w* (?:(?:an?|my|the|this) )?(?:blessed|uncursed|cursed) $/;

/** Names that are also plain wishes, with other means than that item. */
const DEED = /^(cure|remove) |^gain levels?$/;

const HERO_OPENING =
  /\b(as|i'?m|i am|playing|my|for) (an? )?((level \d+|xl ?\d+|lawful|neutral|chaotic|male|female) )*$/;

export type Named =
  | { readonly kind: "monster"; readonly row: Monster }
  | { readonly kind: "item"; readonly row: Item }
  | { readonly kind: "artifact"; readonly row: Artifact }
  | { readonly kind: "look"; readonly row: Look }
  | { readonly kind: "role" | "race"; readonly row: { readonly name: string } };

/** One word of a question, or one name, which is then in its canonical form. */
export type Token = { readonly text: string; readonly typed: string } & (Named | { readonly kind?: undefined });

/** All tokens have one shape, which keeps the code that reads them fast. */
function tokenOf(typed: string, named: Named | undefined): Token {
  const text = !named ? typed : named.kind === "look" ? named.row.look : named.row.name;
  return { typed, text, kind: named?.kind, row: named?.row } as Token;
}

/** What a typo may be of. */
const THINGS: readonly NameKind[] = ["monster", "artifact", "item"];

/** One question's. */
export class Scanner {
  private readonly tokens: Token[] = [];

  constructor(
    private readonly tables: Tables,
    private readonly original: string,
    /** Says of a word that it is spelled right, so that it is no typo of a name. Without it no typo is forgiven. */
    private readonly isWord?: (word: string) => boolean,
  ) {}

  private isRole(name: string): boolean {
    const isLongEnough = name.length > 3 || /^(wiz|val|bar|sam|arc|rog|tou|kni)$/.test(name);
    return isLongEnough && kindsOf(name).includes("role") && roleNames(this.tables).known(name).length === 1;
  }

  /** The last few words that were scanned. */
  private before(): string {
    const words = this.tokens.slice(-6).filter(({ kind }) => kind !== "race");
    return words.map((token) => `${masked(token)} `).join("");
  }

  /** A role or race is the hero's, unless it is what gets offered, eaten or looked up. */
  private heroWord(name: string, next: string): Named | undefined {
    const before = this.before();
    const opened = HERO_OPENING.test(before) && !/\bfor (an? )?$/.test(before);
    const isObject =
      /\b(sac\w*|offer\w*|eat\w*|ate|kill\w*|is|about|with|of|do|does|temple|pay|give|to) (an? |the |that |some )?(dead |fresh )?$/.test(
        before,
      ) || /^corpses?$/.test(next);
    const acts =
      /\b(can|do|does|will|would) an? $/.test(before) &&
      /^(eat|sac|offer|pray|wear|need|get|cast|read|carry|write)/.test(next);
    if (this.isRole(name) && (opened || acts || !isObject))
      return { kind: "role", row: at(roleNames(this.tables).known(name), 0) };
    const race = name.length > 3 || /^(elf|orc)$/.test(name) ? raceNames(this.tables).known(name)[0] : undefined;
    return race && (opened || acts || (this.isRole(next) && !isObject)) ? { kind: "race", row: race } : undefined;
  }

  private used(name: string): Named | undefined {
    if (!/(bless|curs)ed$/.test(this.tokens.at(-1)?.typed ?? "")) return undefined;
    const [, drunk, read] = USED.exec(this.before()) ?? [];
    const [item] = drunk || read ? itemNames(this.tables).known(`${drunk ? "potion" : "scroll"} of ${name}`) : [];
    return item && { kind: "item", row: item.value };
  }

  private thing(name: string, kinds: readonly NameKind[], loosely = false): Named | undefined {
    const start = this.original.toLowerCase().indexOf(name);
    const written = start < 0 ? "" : this.original.slice(start, start + name.length);
    const isAbbreviation = /^.+[A-Z]/.test(written) && /[a-z]/.test(this.original);
    const isRider = name === "death" && ((written === "Death" && start > 0) || /\b(kill|fight) $/.test(this.before()));
    if (isOrdinary(name) && !SHORT_NAMES.test(name) && !isRider && !(name.length < 4 && isAbbreviation))
      return undefined;
    const find = <T>(kind: NameKind, namesIn: (tables: Tables) => Lexicon<T>): T | undefined => {
      if (!kinds.includes(kind)) return undefined;
      const lexicon = namesIn(this.tables);
      const entries = loosely
        ? lexicon.near(name).filter((entry) => entry.name.toLowerCase().replace(/^the /, "")[0] === name[0])
        : lexicon.known(name);
      const [entry] = entries;
      // "does" is not the plural of the initials of "drum of earthquake".
      const byInitials =
        name.length <= 5 && entry?.name.includes(" of ") && !entry.name.toLowerCase().includes(name.slice(0, 4));
      const isChance = byInitials && !isAbbreviation && !isSlang(name) && !SHORT_NAMES.test(name);
      return entries.length > (loosely ? 1 : 2) || isChance ? undefined : entry?.value;
    };
    const monster = find("monster", monsterNames);
    if (monster) return { kind: "monster", row: monster };
    const artifact = find("artifact", artifactNames);
    if (artifact) return { kind: "artifact", row: artifact };
    const turned = TURNED.exec(name);
    // In "how do I identify scrolls", the first word is the verb.
    if (turned && /\b((do|can) (i|you)|how to) $/.test(this.before())) return undefined;
    const [item] = turned
      ? itemNames(this.tables).exactly(`${turned[2]?.replace(/^book/, "spellbook")} of ${turned[1]}`)
      : [];
    // Nor is "cure blindness" a spellbook in "how do I cure blindness".
    if (DEED.test(name) && /\bhow ((do|can) (i|you)|to) $/.test(this.before())) return undefined;
    const row = item?.value ?? find("item", itemNames);
    if (row) return { kind: "item", row };
    const look = /^(scroll|potion|wand|ring|amulet|spellbook)s?$/.test(name) ? undefined : find("look", lookNames);
    return look && { kind: "look", row: look };
  }

  /** Only long names are forgiven a typo: a short one is as likely another word. */
  private isDoubtful(span: readonly string[]): boolean {
    const { isWord } = this;
    let letters = 0;
    for (const { length } of span) {
      if (length <= 2) return false;
      letters += length;
    }
    return letters >= 8 && isWord !== undefined && !span.every(isWord);
  }

  /** The longest name that begins at a word, and its length in words. `room` is the most that it can have. */
  private nameAt(words: readonly string[], start: number, room: number): [Named, number] | undefined {
    if (!room || /^(an?|the)$/.test(at(words, start))) return undefined;
    const heroFirst = room > 1 && this.isRole(at(words, start + 1)) && HERO_OPENING.test(this.before());
    for (let length = heroFirst ? 1 : room; length > 0; length--) {
      const typed = length > 1 ? words.slice(start, start + length).join(" ") : at(words, start);
      const name = typed.endsWith("'s") ? typed.slice(0, -2) : typed;
      const used = this.used(name);
      if (used) return [used, length];
      const kinds = kindsOf(name);
      if (!kinds.length && !TURNED.test(name)) continue;
      const mayBeHero = length <= 2 && (kinds.includes("role") || kinds.includes("race"));
      const named = (mayBeHero && this.heroWord(name, words[start + length] ?? "")) || this.thing(name, kinds);
      if (named) return [named, length];
    }
    for (let length = Math.min(2, room); length > 0; length--) {
      const span = words.slice(start, start + length);
      const named = this.isDoubtful(span) && this.thing(span.join(" "), THINGS, true);
      if (named) return [named, length];
    }
    return undefined;
  }

  scan(text: string): Token[] {
    const words = text.match(/[a-z][a-z'-]*(?![a-z'-]*\d)|[+-]?\d+(?:\/\*\*)?|[a-z]+|\S/g) ?? [];
    for (let i = 0, end = 0; i < words.length; ) {
      end = Math.max(end, i);
      while (end < i + LONGEST_NAME && mayBeInName(words[end])) end++;
      const found = this.nameAt(words, i, end - i);
      const length = found ? found[1] : 1;
      const typed = length > 1 ? words.slice(i, i + length).join(" ") : at(words, i);
      this.tokens.push(tokenOf(typed, found?.[0]));
      i += length;
    }
    return this.tokens;
  }
}

export const masked = ({ kind, typed }: Token): string => (kind ? `<${kind}>` : typed);
