// Sorts the lines of a dumplog or of copied screens by what they are. A menu is drawn over the map, so few patterns
// start at the beginning of a line. Names are looked up later, once the game is known.
import { eachLine } from "./text.ts";

type Menu = "inventory" | "skills";

export interface Scan {
  /** The game's name and version, as printed. */
  readonly banners: string[];
  readonly status: string[];
  /** Status lines whose right part a menu hides. */
  readonly covered: string[];
  /** Lines that say who the hero is. */
  readonly identity: string[];
  /** What ^X and enlightenment say, each from "You" or "Your" to its full stop. */
  readonly sentences: Set<string>;
  /** By inventory letter. */
  readonly items: Map<string, string>;
  /** Each rank, by the text before it. */
  readonly skills: Map<string, string>;
  /** The menus whose headings were seen. */
  readonly menus: Set<Menu>;
  /** The menus of which a page is missing. */
  readonly cut: Set<Menu>;
}

/** Well above what any one game prints, so that a file of repeats costs no more than a real one. */
const MOST = { lines: 24, skills: 120, sentences: 400 };

const BANNER = /^(?:\S+ ){0,2}\S+ Version \d|^Playing \S+ v\d|, welcome (?:back )?to /;
const MESSAGES = /^Latest messages:?$/;
/** What follows the messages in a dumplog (end.c dump_everything, and the dump patch's done). */
const AFTER_MESSAGES = /^(?:Inventory:|Your inventory$|Final Attributes|Background:$)|'s attributes:$|\bSt:\d/;
const STATUS =
  /\b(?:St|Dx|HP|AC|Xp|Exp|XL|T|Strength|Dexterity|Constitution|Intelligence|Wisdom|Charisma|Hit Points|Armor Class|Experience|Level|Time) ?: ?-?\d/;
const IDENTITY = /, [a-z-]+ (?:male|female|neuter|non-?binary) |(?:^| )(?:race|role|alignment) ?: |'s attributes:/;
const SENTENCE = /\bYour? [^.]+\./;
const PAGE = /\((?:end|(?:Page )?(\d{1,2}) of (\d{1,2}))\)/;
const HEADINGS: Readonly<Record<Menu, RegExp>> = {
  inventory: /(?:^| )(?:Weapons|Armor|Comestibles|Tools|Your inventory|Not carrying anything\.)$/,
  skills: /(?:Fighting|Weapon|Spellcasting) Skills/,
};
/** "a - ", with the class symbol after the dash or in its place, or "a) " in the curses interface. */
const ITEM = /(?:^|[ │|])([a-zA-Z$#])(?: [^\w\s]|\)) (?:[^\w\s] )?((?:an?|the|some|\d+) (?:[\w[]|[+-]\d).*)/;
const RANK = "(Unskilled|Basic|Skilled|Expert|Master|Grand Master)";
/** weapon.c enhance_weapon_skill: "[Basic]", "[ Basic / Expert ]", "Basic (Expert)", and in wizard mode "Basic 20( 80)". */
const SKILL = new RegExp(String.raw` (?:\[ ?)?${RANK}(?: ?[\]/]| \([A-Z]| \d+ ?\()`);

function keepLast(lines: string[], line: string): void {
  if (lines.push(line) > MOST.lines) lines.shift();
}

class Scanner {
  readonly scan: Scan = {
    ...{ banners: [], status: [], covered: [], identity: [] },
    ...{ sentences: new Set(), items: new Map(), skills: new Map(), menus: new Set(), cut: new Set() },
  };
  private inMessages = false;
  /** The menu on the page that is being read. */
  private menu?: Menu;
  private readonly pages = { inventory: new Set<number>(), skills: new Set<number>() };

  /** The last page may have been copied without its number. */
  private enter(menu: Menu): void {
    if (this.menu !== menu && this.pages[menu].has(1)) this.scan.cut.delete(menu);
    this.menu = menu;
  }

  private endPage([, page, total]: RegExpExecArray): void {
    const { menu, scan } = this;
    this.menu = undefined;
    if (!menu || !total) return;
    if (this.pages[menu].add(Number(page)).size < Number(total)) scan.cut.add(menu);
    else scan.cut.delete(menu);
  }

  private takeItem([, letter = "", text = ""]: RegExpExecArray): void {
    // With a full stop it is a message, which tells how things once were.
    if (/\)\.(?: |$)|\.$/.test(text)) return;
    this.scan.items.set(letter, text.replace(/ ?[│┃].*/, ""));
    this.enter("inventory");
  }

  private takeStatus(line: string, menuAt?: number): void {
    const stopsShort = /\bSt:/.test(line) && !/\bCh:|:\S+$/.test(line);
    if (menuAt === undefined && !stopsShort) keepLast(this.scan.status, line);
    // The menu may have cut the last figure short.
    else keepLast(this.scan.covered, line.slice(0, menuAt).replace(/\b\w+:\S*(?: [^:]*)?$/, ""));
  }

  take(spaced: string): void {
    const { scan } = this;
    const line = spaced.replace(/ {2,}/g, " ");
    if (BANNER.test(line)) keepLast(scan.banners, line);
    this.inMessages = MESSAGES.test(line) || (this.inMessages && !AFTER_MESSAGES.test(line));
    if (this.inMessages) return;
    const [item, skill, page] = [ITEM.exec(line), SKILL.exec(line), PAGE.exec(line)];
    const heading = (["inventory", "skills"] as const).find((menu) => HEADINGS[menu].test(line));
    if (heading) scan.menus.add(heading);
    const over = item ?? skill ?? page ?? (heading && HEADINGS[heading].exec(line));
    if (STATUS.test(line)) this.takeStatus(line, over?.index);
    if (item) this.takeItem(item);
    else if (skill) {
      if (scan.skills.size < MOST.skills) scan.skills.set(line.slice(0, skill.index), skill[1] ?? "");
      this.enter("skills");
    } else if (IDENTITY.test(line)) keepLast(scan.identity, spaced);
    else {
      const sentence = SENTENCE.exec(line)?.[0] ?? /\bYou (?:are|were) .+ mission for/.exec(line)?.[0];
      if (sentence && scan.sentences.size < MOST.sentences) scan.sentences.add(sentence);
    }
    if (page) this.endPage(page);
  }
}

export async function scanSheet(bytes: Buffer): Promise<Scan> {
  const scanner = new Scanner();
  await eachLine(bytes, (line) => scanner.take(line));
  return scanner.scan;
}

/** Every match among the sentences, in their order. */
export const said = ({ sentences }: Scan, pattern: RegExp): RegExpExecArray[] =>
  [...sentences].map((sentence) => pattern.exec(sentence)).filter((found) => found !== null);
