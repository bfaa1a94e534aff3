// What a question in plain words mentions: a game, a hero, and monsters, items and artifacts.

import { findGame, gameNames, isUncoveredGame, vanillaRelease } from "../games/find.ts";
import type { Game } from "../games/games.ts";
import { at, range } from "../lists.ts";
import { type Look, lookNames } from "../names/appearances.ts";
import { raceNames, roleNames } from "../names/characters.ts";
import type { Lexicon } from "../names/lexicon.ts";
import { artifactNames, isSlang, itemNames, monsterNames } from "../names/things.ts";
import type { Artifact, Item, Monster } from "../tables/rows.ts";
import type { Tables } from "../tables/tables.ts";
import type { MessageIndex } from "./messages.ts";

export interface Mentions {
  /** As it was typed. */
  readonly original: string;
  /** In lower case, with numbers as digits, and without the game. */
  readonly text: string;
  /** The same with each name replaced by its kind, such as `<monster>`, so that a name is never taken for a cue. */
  readonly rest: string;
  readonly game?: Game;
  readonly role?: string;
  readonly race?: string;
  readonly monsters: readonly Monster[];
  readonly items: readonly Item[];
  readonly artifacts: readonly Artifact[];
  readonly looks: readonly Look[];
  /** For finding a message that it quotes. */
  readonly messages: MessageIndex;
}

const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");

/** Names and aliases that are far likelier to be ordinary words. They count only with their capitals, as in "GoD". */
const ORDINARY =
  /^(gods?|hot|cans?|picks?|id|ls|eh|ga|fa|sd|pc|tc|mm|rc|ea|ew|gl|hw|bot|wow|cop|cod|stones?|gold|coins?|zorkmids?|corpses?|eyes?|heart|tom|som|light|fire|cold|sleep|death|wishing|nothing|speed|healing|protection|teleportation|charging|hallucination|hallu|polymorph|identify|water|oil|acid|change|conflict|reflection|levitation|regeneration|genocide|digging|opening|locking|searching|warning|stealth|hunger|mail|punishment|earth|knock|confusion|blindness|paralysis|sickness|invisibility|enlightenment|sleeping|telepathy|guard|keeper|demo|pest|fury|rusty|sant|tins?|keys?|staff|box|pie|scope|hook|mapping|recharging|accuracy|(poison|fire|cold|shock) resistance|(teleport|polymorph) control|see invisible|magic missile|enchant (armou?r|weapon)|free action|gain (level|energy)|[a-z]{1,3})$/;
const SHORT_NAMES = /^(bat|dog|elf|orc|imp|ape|fox|ya|axe|bow|egg|boh|gop|hob|oof|shk|woy|mb|sb|mmf)$/;
const LONGEST_NAME = 7;
/** Looking for typos costs most of a scan, and a longer text was pasted, not typed. */
const LONGEST_FORGIVEN = 500;

/** "1 200" is one number, unless the first half belongs to a word before it, as in "luck 3 200 turns ago". */
function joinedThousands(digits: string, index: number, text: string): string {
  const labelled = /\b(luck|level|lvl|xl|int|cha|charisma|anger|record|difficulty|diff|hp|dl|dlvl) ?:? ?[+-]?$/;
  return digits.includes(" ") && labelled.test(text.slice(0, index)) ? digits : digits.replace(/\D/g, "");
}

function normalized(question: string): string {
  return question
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[’‘]/g, "'")
    .replace(/[−–](?=\d)/g, "-")
    .replace(/(?<![\w.,/])[1-9]\d{0,2}(?:[,.' _]\d{3})+\b(?![.,]\d)/g, joinedThousands)
    .replace(/\b(\d+(?:\.\d)?)k\b(?![hl])/g, (_, n: string) => String(Math.round(1000 * Number(n))))
    .replace(new RegExp(`\\b(${NUMBER_WORDS.join("|")})\\b(?![- ](leaf|handed))`, "g"), (word) =>
      String(NUMBER_WORDS.indexOf(word)),
    )
    .replace(/\b(plus|minus|negative) (?=\d)/g, (_, sign: string) => (sign === "plus" ? "+" : "-"));
}

/** Splits off the game. Aliases that are also words ("evil", "brass") need "in" or "on" before them. */
function takeGame(text: string): { rest: string; game?: Game; uncovered?: string } {
  for (const { 0: whole, 1: lead, 2: first = "", 3: second, index } of text.matchAll(
    /(?<![\w.'+-])(?=(in |on |for |playing )?([\w.'-]*\w)( [\w.']*\w)?)/g,
  )) {
    for (const name of second ? [first + second, first] : [first]) {
      const isWord = /^(evil|brass|slash|splice|un|eh|hem|sem|spl|gnoll|grunt|ace|nitro|vanilla|nethack|\d+)$/.test(
        name,
      );
      if (isWord && !(lead && !/^\d\d?$|^nethack$/.test(name)) && name !== "vanilla") continue;
      if (isUncoveredGame(name) && !/^\d/.test(name)) return { rest: text, uncovered: name };
      const isRelease = /\d\.\d|^n\D+\d|^(343|36\d|370)$/.test(name) && !/ \d+$/.test(name) && vanillaRelease(name);
      const isTitle = gameNames.known(name).length === 1 && !/^(the|an?) /.test(name);
      if (!isRelease && !isTitle) continue;
      const length = whole.length + (lead?.length ?? 0) + name.length;
      return { rest: `${text.slice(0, index)} ${text.slice(index + length)}`, game: findGame(name).value };
    }
  }
  return { rest: text };
}

const HERO_OPENING =
  /\b(as|i'?m|i am|playing|my|for) (an? )?((level \d+|xl ?\d+|lawful|neutral|chaotic|male|female) )*$/;

type Mentioned = "monster" | "item" | "artifact" | "look" | "role" | "race";

class Scanner {
  readonly found = {
    monster: [] as Monster[],
    item: [] as Item[],
    artifact: [] as Artifact[],
    look: [] as Look[],
    role: [] as string[],
    race: [] as string[],
  };

  constructor(
    private readonly tables: Tables,
    private readonly original: string,
  ) {}

  private isRole(name: string): boolean {
    return (
      (name.length > 3 || /^(wiz|val|bar|sam|arc|rog|tou|kni)$/.test(name)) &&
      roleNames(this.tables).known(name).length === 1
    );
  }

  /** A role or race is the hero's, unless it is what gets offered, eaten or looked up. */
  private heroWord(name: string, before: string, next: string): Mentioned | undefined {
    const opened = HERO_OPENING.test(before) && !/\bfor (an? )?$/.test(before);
    const isObject =
      /\b(sac\w*|offer\w*|eat\w*|ate|kill\w*|is|about|with|of|do|does) (an? |the |that |some )?(dead |fresh )?$/.test(
        before,
      ) || /^corpses?$/.test(next);
    if (this.isRole(name) && (opened || !isObject)) {
      this.found.role.push(at(roleNames(this.tables).known(name), 0).name);
      return "role";
    }
    const race = name.length > 3 || /^(elf|orc)$/.test(name) ? raceNames(this.tables).known(name)[0] : undefined;
    if (!race || !(opened || (this.isRole(next) && !isObject))) return undefined;
    this.found.race.push(race.name);
    return "race";
  }

  private thing(name: string, loosely: boolean): Mentioned | undefined {
    const start = this.original.toLowerCase().indexOf(name);
    const isAbbreviation =
      /[A-Z]/.test(this.original.slice(start + 1, start + name.length)) && /[a-z]/.test(this.original);
    if (ORDINARY.test(name) && !SHORT_NAMES.test(name) && !(name.length < 4 && isAbbreviation)) return undefined;
    const take = <T>(list: T[], lexicon: Lexicon<T>): boolean => {
      const entries = loosely
        ? lexicon.near(name).filter((entry) => entry.name.toLowerCase().replace(/^the /, "")[0] === name[0])
        : lexicon.known(name);
      const [entry] = entries;
      // "does" is not the plural of the initials of "drum of earthquake".
      const byInitials =
        name.length <= 5 && entry?.name.includes(" of ") && !entry.name.toLowerCase().includes(name.slice(0, 4));
      if (
        !entry ||
        entries.length > (loosely ? 1 : 2) ||
        (byInitials && !isAbbreviation && !isSlang(name) && !SHORT_NAMES.test(name))
      )
        return false;
      list.push(entry.value);
      return true;
    };
    const { tables, found } = this;
    if (take(found.monster, monsterNames(tables))) return "monster";
    if (take(found.artifact, artifactNames(tables))) return "artifact";
    if (take(found.item, itemNames(tables))) return "item";
    return !loosely &&
      !/^(scroll|potion|wand|ring|amulet|spellbook)s?$/.test(name) &&
      take(found.look, lookNames(tables))
      ? "look"
      : undefined;
  }

  /** The longest name that begins at a word, as its kind and its length in words. */
  private nameAt(words: readonly string[], start: number, before: string): [Mentioned, number] | undefined {
    if (/^(an?|the)$/.test(at(words, start)) || !/^[a-z]/.test(at(words, start))) return undefined;
    const spans = range(1, LONGEST_NAME)
      .reverse()
      .map((length) => words.slice(start, start + length))
      .filter((span, i) => span.length === LONGEST_NAME - i && span.every((word) => /^[a-z]/.test(word)));
    const heroFirst = HERO_OPENING.test(before) && this.isRole(words[start + 1] ?? "");
    for (const span of heroFirst ? spans.slice(-1) : spans) {
      const name = span.join(" ").replace(/'s$/, "");
      const kind = this.heroWord(name, before, words[start + span.length] ?? "") ?? this.thing(name, false);
      if (kind) return [kind, span.length];
    }
    if (this.original.length > LONGEST_FORGIVEN) return undefined;
    // Only long names are forgiven a typo: a short one is as likely another word.
    for (const span of spans.filter(
      (each) => each.length <= 2 && each.join("").length >= 8 && each.every(({ length }) => length > 2),
    )) {
      const kind =
        /^(sacrific|halluc|enchant|lightsab|charg|damage|chance|poison|resist|reflect|guardian|teleport|offering|crown)/.test(
          at(span, 0),
        )
          ? undefined
          : this.thing(span.join(" "), true);
      if (kind) return [kind, span.length];
    }
    return undefined;
  }

  scan(text: string): string {
    const words = text.match(/[a-z][a-z'-]*(?![a-z'-]*\d)|[+-]?\d+(?:\/(?:\d+|\*\*))?|[a-z]+|\S/g) ?? [];
    let rest = "";
    for (let i = 0; i < words.length; ) {
      const [kind, length = 1] = this.nameAt(words, i, rest.replace(/<race> $/, "")) ?? [];
      rest += `${kind ? `<${kind}>` : at(words, i)} `;
      i += length;
    }
    return rest.trim();
  }
}

/** Nothing is heard if the question is about a game that Pythia does not cover. */
export function scan(original: string, usual: Game, messages: MessageIndex): Mentions | undefined {
  const { rest: text, game, uncovered } = takeGame(normalized(original));
  if (uncovered) return undefined;
  const scanner = new Scanner((game ?? usual).tables, original);
  const rest = scanner.scan(text);
  const { monster, item, artifact, look, role, race } = scanner.found;
  return {
    original,
    text,
    rest,
    game,
    role: role[0],
    race: race[0],
    monsters: monster,
    items: item,
    artifacts: artifact,
    looks: look,
    messages,
  };
}
