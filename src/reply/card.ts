import type { Mechanic } from "../mechanics/shared/by-game.ts";
import type { Chance } from "../odds/chance.ts";
import type { Settled } from "../odds/outcome.ts";
import type { Item, Monster } from "../tables/rows.ts";
import type { Chart } from "./chart.ts";

// Every string here is plain text. Each front end adds its own emphasis and escapes the rest.

export type Scalar = string | number | boolean;

export type Line =
  | string
  | {
      readonly label?: string;
      readonly code?: string;
      /** Names of commands, which Discord makes clickable. */
      readonly commands?: readonly string[];
      readonly text?: string;
    };

export interface Field {
  readonly label: string;
  readonly text: string;
}

/** A button to another command. */
export interface Subject {
  readonly item?: Item;
  readonly monster?: Monster;
}

export interface FollowUp {
  readonly label: string;
  readonly line: string;
}

export interface Section {
  readonly title: string;
  readonly lines: readonly Line[];
}

export interface Row {
  readonly chance: Chance;
  readonly effect: string;
  /** More of the effect, for Details. */
  readonly detail?: string;
  /** What the game prints. */
  readonly quote?: string;
}

export const TONES = ["plain", "good", "risky", "deadly"] as const;
export type Tone = (typeof TONES)[number];

/** A chance is a reduced fraction in a string. */
export interface Figures {
  readonly odds: Record<string, Record<string, string>>;
  readonly messages: { text: string; chance: string }[];
}

export interface Roll {
  readonly seed: string;
  readonly values: Record<string, Settled>;
  readonly messages: readonly string[];
  /** Every total, when /roll rolled several times. `values` holds the first. */
  readonly totals?: readonly number[];
}

/** What a command has to say. The first reply has its head, and as much of its body as fits; Details has the rest. */
export interface Card {
  readonly title: string;
  readonly tone?: Tone;
  /** What must be said before all else: that this is another game's answer, or leaves out something stated. */
  readonly preface?: readonly string[];
  /** Danger, which comes before the answer. */
  readonly warnings?: readonly string[];
  /** The answer to the question that was asked. */
  readonly lead: string;
  /** In place of the lead where the body is not shown, if the lead needs the body. */
  readonly summary?: string;
  /** More for the one-line answer, as far as it has room. */
  readonly further?: readonly string[];
  /** An assumption that could reverse the answer. */
  readonly assuming?: string;
  /** The body: what the game prints, the outcomes, and other lines, the most useful first. */
  readonly transcript?: readonly string[];
  readonly rows?: readonly Row[];
  readonly lines?: readonly Line[];
  /** The lines of a phone that the first reply may fill, if not the usual 12. */
  readonly room?: number | "all";
  readonly sections?: readonly Section[];
  /** A menu that asks the same question with one option set. */
  readonly offer?: Omit<Menu, "line"> & { readonly private?: boolean };
  readonly notes?: readonly string[];
  /** How it is known, where the mechanic's mark does not tell it all. */
  readonly source?: string;
  /** The title of a NetHackWiki page. */
  readonly wiki?: string;
  /** For a command that works in any game: the mechanic that this answer drew on. */
  readonly mechanic?: Mechanic;
  /** The options that bore on the answer, where that is not simply each one that has a default. */
  readonly inputs?: Readonly<Record<string, Scalar | undefined>>;
  /** What to compare between games, where the card itself holds a roll or a look-up answers one thing. */
  readonly gist?: readonly string[];
  /** For a look-up: what to compare between games, one by one. */
  readonly fields?: readonly Field[];
  /** For a look-up: the table row. */
  readonly facts?: object;
  /** What a look-up is of. Each command that concerns it adds a button. */
  readonly subject?: Subject;
  readonly followUps?: readonly FollowUp[];
  /** Computed on demand: only JSON answers need every fraction. */
  readonly figures?: () => Figures;
  readonly chart?: () => Chart;
  readonly roll?: Roll;
  /** Its figures are not of anything that can be played out. */
  readonly unplayable?: boolean;
  /** Working it out for every game would take too long. */
  readonly incomparable?: boolean;
}

export const VERBS = ["ask", "roll", "compare", "chart"] as const;
export type Verb = (typeof VERBS)[number];

/** A button: something to do with a command line. */
export interface Action {
  readonly label: string;
  readonly verb: Verb;
  readonly line: string;
}

/** A list from which one value completes a command line. */
export interface Menu {
  readonly prompt: string;
  readonly line: string;
  readonly option: string;
  readonly choices: readonly string[];
}

export interface Footer {
  readonly game?: string;
  /** How the rule is known. */
  readonly source?: string;
  /** The saved values that mattered. */
  readonly hero?: string;
  /** The defaults that mattered. */
  readonly assumed?: string;
  readonly seed?: string;
}

export interface Reply extends Card {
  /** Set on a refusal. */
  readonly error?: string;
  readonly command?: string;
  readonly game?: string;
  /** Whether some input was only guessed at. */
  readonly guessed?: boolean;
  /** How doubtful input was taken, and what was said but not used. */
  readonly caveats?: readonly string[];
  /** The line of the body that bears most on a question in plain words. It follows the lead. */
  readonly pointer?: string;
  readonly private: boolean;
  /** A front end that has spoiler bars puts it behind them. */
  readonly spoiler?: boolean;
  readonly footer: Footer;
  /** The line that gives this very reply again, for Details. */
  readonly again?: string;
  /** What to do with that line, if not to ask it. */
  readonly againAs?: Verb;
  readonly actions: readonly Action[];
  readonly menu?: Menu;
  /** The command that a question in plain words was taken for. */
  readonly understood?: string;
  /** Words to search the wiki for. */
  readonly search?: string;
  readonly picture?: { readonly png: Uint8Array; readonly alt: string };
}

export const wikiLink = (page: string): string =>
  `https://nethackwiki.com/wiki/${encodeURIComponent(page.charAt(0).toUpperCase() + page.slice(1).replaceAll(" ", "_"))}`;

/** The words are cut short, to stay within the 512 characters of a Discord link. */
export const wikiSearchLink = (words: string): string =>
  `https://nethackwiki.com/index.php?${new URLSearchParams({ search: Buffer.from(words).toString("utf8", 0, 140) })}`;
