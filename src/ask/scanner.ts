// Finds the names in a question: monsters, items, artifacts, appearances, and the hero's role and race.

import { at, lazy, range } from "../lists.ts";
import type { Look } from "../names/appearances.ts";
import { lookNames } from "../names/appearances.ts";
import { raceNames, roleNames } from "../names/characters.ts";
import type { Lexicon } from "../names/lexicon.ts";
import { artifactNames, isSlang, itemNames, monsterNames } from "../names/things.ts";
import type { Artifact, Item, Monster } from "../tables/rows.ts";
import { readData, type Tables } from "../tables/tables.ts";

const ordinary = lazy(() => new Set(JSON.parse(readData("ordinary-words.json")) as string[]));

/** Far likelier to be an ordinary word than a name. It counts only with its capitals, as in "GoD". */
const isOrdinary = (name: string): boolean => name.length < 4 || ordinary().has(name);

const SHORT_NAMES = /^(bat|dog|elf|orc|imp|ape|fox|ya|axe|bow|egg|boh|gop|hob|oof|shk|woy|mb|sb|mmf|xan|rat|mat)$/;
/** A name ends before these, which saves looking up long runs of words. */
const IN_NO_NAME =
  /^(i|i'?m|my|me|is|are|was|do|does|did|can|will|what|whats|how|why|when|if|it|but|that|this|have|get|per)$/;
const LONGEST_NAME = 7;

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

export class Scanner {
  constructor(
    private readonly tables: Tables,
    private readonly original: string,
    /** Says of a word that it is spelled right, so that it is no typo of a name. Without it no typo is forgiven. */
    private readonly isWord?: (word: string) => boolean,
  ) {}

  private isRole(name: string): boolean {
    const isLongEnough = name.length > 3 || /^(wiz|val|bar|sam|arc|rog|tou|kni)$/.test(name);
    return isLongEnough && roleNames(this.tables).known(name).length === 1;
  }

  /** A role or race is the hero's, unless it is what gets offered, eaten or looked up. */
  private heroWord(name: string, before: string, next: string): Named | undefined {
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

  private thing(name: string, loosely: boolean): Named | undefined {
    const start = this.original.toLowerCase().indexOf(name);
    const written = start < 0 ? "" : this.original.slice(start, start + name.length);
    const isAbbreviation = /^.+[A-Z]/.test(written) && /[a-z]/.test(this.original);
    const isRider = written === "Death" && start > 0;
    if (isOrdinary(name) && !SHORT_NAMES.test(name) && !isRider && !(name.length < 4 && isAbbreviation))
      return undefined;
    const find = <T>(lexicon: Lexicon<T>): T | undefined => {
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
    const monster = find(monsterNames(this.tables));
    if (monster) return { kind: "monster", row: monster };
    const artifact = find(artifactNames(this.tables));
    if (artifact) return { kind: "artifact", row: artifact };
    const turned = /^(.+) (scroll|potion|wand|ring|amulet|spellbook|book)s?$/.exec(name);
    const [item] = turned
      ? itemNames(this.tables).exactly(`${turned[2]?.replace(/^book/, "spellbook")} of ${turned[1]}`)
      : [];
    const row = item?.value ?? find(itemNames(this.tables));
    if (row) return { kind: "item", row };
    const look =
      loosely || /^(scroll|potion|wand|ring|amulet|spellbook)s?$/.test(name) ? undefined : find(lookNames(this.tables));
    return look && { kind: "look", row: look };
  }

  /** The longest name that begins at a word, and its length in words. */
  private nameAt(words: readonly string[], start: number, before: string): [Named, number] | undefined {
    if (/^(an?|the)$/.test(at(words, start))) return undefined;
    const run = words.slice(start, start + LONGEST_NAME);
    const end = run.findIndex((word) => !/^[a-z]/.test(word) || IN_NO_NAME.test(word));
    const spans = range(1, end < 0 ? run.length : end)
      .map((length) => run.slice(0, length))
      .reverse();
    const heroFirst = HERO_OPENING.test(before) && this.isRole(words[start + 1] ?? "");
    for (const span of heroFirst ? spans.slice(-1) : spans) {
      const name = span.join(" ").replace(/'s$/, "");
      const hero = span.length <= 2 ? this.heroWord(name, before, words[start + span.length] ?? "") : undefined;
      const named = hero ?? this.thing(name, false);
      if (named) return [named, span.length];
    }
    const { isWord } = this;
    // Only long names are forgiven a typo: a short one is as likely another word.
    const doubtful = spans.filter(
      (span) =>
        isWord &&
        span.length <= 2 &&
        span.join("").length >= 8 &&
        span.every(({ length }) => length > 2) &&
        !span.every(isWord),
    );
    for (const span of doubtful) {
      const named = this.thing(span.join(" "), true);
      if (named) return [named, span.length];
    }
    return undefined;
  }

  scan(text: string): Token[] {
    const words = text.match(/[a-z][a-z'-]*(?![a-z'-]*\d)|[+-]?\d+(?:\/\*\*)?|[a-z]+|\S/g) ?? [];
    const tokens: Token[] = [];
    for (let i = 0; i < words.length; ) {
      const before = tokens
        .slice(-6)
        .filter(({ kind }) => kind !== "race")
        .map((token) => `${masked(token)} `)
        .join("");
      const [named, length = 1] = this.nameAt(words, i, before) ?? [];
      const typed = words.slice(i, i + length).join(" ");
      tokens.push(
        named
          ? { ...named, typed, text: named.kind === "look" ? named.row.look : named.row.name }
          : { typed, text: typed },
      );
      i += length;
    }
    return tokens;
  }
}

export const masked = ({ kind, typed }: Token): string => (kind ? `<${kind}>` : typed);
