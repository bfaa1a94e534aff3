import type { Listener } from "../ask/listen.ts";
import type { Game } from "../games/games.ts";
import type { Derived } from "../hero/derive.ts";
import { derive } from "../hero/derive.ts";
import type { Hero } from "../hero/hero.ts";
import { present } from "../lists.ts";
import type { Lexicon } from "../names/lexicon.ts";
import type { Part } from "../names/parts.ts";
import { Refusal } from "../refusal.ts";
import type { Scalar } from "../reply/card.ts";
import { quoted } from "../words.ts";
import { hasShape, type Shape } from "./shape.ts";

/** Where a value is being read. */
export interface Scope {
  readonly option: string;
  readonly game: Game;
  /** Tells the player what a doubtful input was taken for. */
  readonly note: (text: string | undefined) => void;
}

type Given = Readonly<Record<string, Scalar>>;

/** What a saved hero means for an option, as it would be typed. */
export type FromHero = (
  hero: Partial<Hero>,
  question: { readonly given: Given; readonly game: Game },
) => Scalar | undefined;

/** Whether a saved value can stand beside the question's other values. */
export type Fits<T> = (value: T, others: Readonly<Record<string, unknown>>, game: Game) => boolean;

export interface OptionSpec<T> {
  /** At most 100 characters: Discord shows it. */
  readonly description: string;
  readonly shape: Shape;
  /** Finishes the sentence "luck must be ...". */
  readonly expects: string;
  /** Turns typed text into what Discord would have sent. */
  readonly tidy?: (text: string, scope: Scope) => unknown;
  /** Turns a valid value into what the command works with. */
  readonly resolve: (value: Scalar, scope: Scope) => T;
  /** The canonical way to type a resolved value. */
  show(value: T): Scalar;
  readonly suggest?: (typed: string, game: Game, commands: Lexicon<unknown>) => string[];
  /** What a value says besides its name, as "2 blessed daggers" does. */
  readonly partsOf?: (value: Scalar, game: Game) => readonly Part[];
  /** Free text, in which a word before a colon need not be an option. */
  readonly prose?: boolean;
  /** An attachment in Discord, and a path in the terminal. */
  readonly isFile?: boolean;
  readonly required?: boolean;
  readonly fallback?: Scalar;
  /** How the value reads among a reply's assumptions. */
  readonly phrase?: (value: Scalar) => string;
  readonly fromHero?: FromHero;
  /** The fields of the hero that `fromHero` reads. */
  readonly heroFields?: readonly (keyof Hero)[];
  /** The field that a typed value replaces. */
  readonly heroField?: keyof Hero;
  readonly fits?: Fits<never>;
  /** For a list: words from elsewhere join those that were typed. */
  readonly joinsTyped?: boolean;
  /** Discord does not list it: there it is written inside this other option. */
  readonly foldedInto?: string;
  /** Finds the value in a question in plain words. */
  readonly listener?: Listener;
}

/** Every question reads every option's spec, which is several times faster when all have their fields in one order. */
const blankSpec = (): Record<keyof OptionSpec<unknown>, undefined> => ({
  description: undefined,
  shape: undefined,
  expects: undefined,
  tidy: undefined,
  resolve: undefined,
  show: undefined,
  suggest: undefined,
  partsOf: undefined,
  prose: undefined,
  isFile: undefined,
  required: undefined,
  fallback: undefined,
  phrase: undefined,
  fromHero: undefined,
  heroFields: undefined,
  heroField: undefined,
  fits: undefined,
  joinsTyped: undefined,
  foldedInto: undefined,
  listener: undefined,
});

/** One option of a command. `Always` tells the handler's types whether it is sure to have a value. */
export class Option<T, Always extends boolean = false> {
  declare readonly always: Always;
  private usual?: Map<Game, T>;

  readonly spec: OptionSpec<T>;

  constructor(spec: OptionSpec<T>) {
    this.spec = Object.assign(blankSpec(), spec);
  }

  required(): Option<T, true> {
    return new Option({ ...this.spec, required: true });
  }

  default(fallback: Scalar): Option<T, true> {
    return new Option({ ...this.spec, fallback });
  }

  describe(description: string): Option<T, Always> {
    return new Option({ ...this.spec, description });
  }

  phrase(phrase: (value: Scalar) => string): Option<T, Always> {
    return new Option({ ...this.spec, phrase });
  }

  /** The option is this field of the hero. */
  forField(field: keyof Hero): Option<T, Always> {
    const fromHero: FromHero = (hero) => (hero[field] === undefined ? undefined : this.spec.show(hero[field] as T));
    return new Option({ ...this.spec, fromHero, heroField: field, heroFields: [field] });
  }

  /** The option follows from these fields of the hero. */
  fromHero(heroFields: readonly (keyof Hero)[], fromHero: FromHero): Option<T, Always> {
    return new Option({ ...this.spec, fromHero, heroFields, heroField: undefined });
  }

  /** For a status: the words that the hero's role, gear and intrinsics stand for. A typed "none" still wins. */
  withHeroWords(
    wordsFor: (
      hero: Partial<Hero>,
      derived: Derived,
      question: Parameters<FromHero>[1],
    ) => readonly (string | false | undefined)[],
  ): Option<T, Always> {
    return this.fromHero(["weapon", "wearing", "intrinsics"], (hero, question) => {
      if (/^\s*none\s*$/i.test(String(question.given.status))) return undefined;
      return present(wordsFor(hero, derive(hero, question.game), question)).join(",") || undefined;
    });
  }

  /** A saved value that fails this is left out, and the reply says so. */
  savedIf(fits: Fits<T>): Option<T, Always> {
    return new Option({ ...this.spec, fits });
  }

  foldInto(foldedInto: string): Option<T, Always> {
    return new Option({ ...this.spec, foldedInto });
  }

  hears(listener: Listener): Option<T, Always> {
    return new Option({ ...this.spec, listener });
  }

  /** The value of the default, read once for each game. */
  usualIn(game: Game): T | undefined {
    const { fallback } = this.spec;
    if (fallback === undefined) return undefined;
    this.usual ??= new Map();
    const value = this.usual.get(game) ?? this.read(fallback, { option: "", game, note: () => {} });
    this.usual.set(game, value);
    return value;
  }

  /** Typed text and Discord's values must have the same shape. */
  read(given: Scalar, scope: Scope): T {
    const { shape, tidy, resolve, expects } = this.spec;
    const value = typeof given === "string" && tidy ? tidy(given, scope) : given;
    if (hasShape(value, shape)) return resolve(value, scope);
    const { option } = scope;
    const got = given === "" ? "but it is empty" : `not ${quoted(String(given))}`;
    throw new Refusal(`${option} must be ${expects}, ${got}.`, { options: [option] });
  }
}

export type Options = Readonly<Record<string, Option<unknown, boolean>>>;

export type Values<Declared extends Options> = {
  readonly [Name in keyof Declared]: Declared[Name] extends Option<infer T, infer Always>
    ? Always extends true
      ? T
      : T | undefined
    : never;
};
