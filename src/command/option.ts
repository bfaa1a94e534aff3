import type * as z from "zod/mini";
import type { Game } from "../games/game.ts";
import type { Listener } from "../language/listen.ts";
import { oncePer } from "../lists.ts";
import type { Part } from "../names/parts.ts";
import { Refusal } from "../refusal.ts";
import type { Scalar } from "../reply/card.ts";
import { quoted } from "../words.ts";
import type { Hero } from "./asker.ts";

/** Where a value is being read. */
export interface Scope {
  readonly option: string;
  readonly game: Game;
  /** Tells the player what a doubtful input was taken for. */
  readonly note: (text: string | undefined) => void;
}

export type FromHero = (
  hero: Hero,
  question: { readonly given: Readonly<Record<string, Scalar>>; readonly game: Game },
) => Scalar | undefined;

export interface OptionSpec<T> {
  /** At most 100 characters: Discord shows it. */
  readonly description: string;
  /** The value as Discord sends it. Registration and validation both come from this. */
  readonly schema: z.ZodMiniType<Scalar>;
  /** Finishes the sentence "luck must be ...". */
  readonly expects: string;
  /** Turns typed text into what Discord would have sent. */
  readonly tidy?: (text: string, scope: Scope) => unknown;
  /** Turns a valid value into what the command works with. */
  readonly resolve: (value: Scalar, scope: Scope) => T;
  /** The canonical way to type a resolved value. */
  show(value: T): Scalar;
  readonly suggest?: (typed: string, game: Game) => string[];
  /** What a value says besides its name, as "2 blessed daggers" does. */
  readonly partsOf?: (value: Scalar, game: Game) => readonly Part[];
  /** Free text, in which a word before a colon need not be an option. */
  readonly prose?: boolean;
  readonly required?: boolean;
  readonly fallback?: Scalar;
  /** How the value reads among a reply's assumptions. */
  readonly phrase?: (value: Scalar) => string;
  /** What a saved hero means for this option. It goes by meaning, so an option that only shares a name has none. */
  readonly fromHero?: FromHero;
  /** For a list: words from elsewhere join those that were typed. */
  readonly joinsTyped?: boolean;
  /** Finds the value in a question in plain words. */
  readonly listener?: Listener;
}

/** One option of a command. `Always` tells the handler's types whether it is sure to have a value. */
export class Option<T, Always extends boolean = false> {
  declare readonly always: Always;

  constructor(readonly spec: OptionSpec<T>) {}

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

  /** Takes the name of a saved value, or a function of the whole hero. */
  fromHero(source: string | FromHero): Option<T, Always> {
    return new Option({ ...this.spec, fromHero: typeof source === "string" ? (hero) => hero[source] : source });
  }

  /** For a status: the word that the hero's role stands for. A typed "none" still wins. */
  withHeroWord(wordFor: FromHero): Option<T, Always> {
    const fromHero: FromHero = (hero, question) =>
      /^\s*none\s*$/i.test(String(question.given.status)) ? undefined : wordFor(hero, question);
    return new Option({ ...this.spec, fromHero });
  }

  hears(listener: Listener): Option<T, Always> {
    return new Option({ ...this.spec, listener });
  }

  /** The value of the default, read once for each game. */
  readonly usualIn: (game: Game) => T | undefined = oncePer((game: Game) =>
    this.spec.fallback === undefined ? undefined : this.read(this.spec.fallback, { option: "", game, note: () => {} }),
  );

  /** Typed text and Discord's values pass through the same schema. */
  read(given: Scalar, scope: Scope): T {
    const { schema, tidy, resolve, expects } = this.spec;
    const parsed = schema.safeParse(typeof given === "string" && tidy ? tidy(given, scope) : given);
    if (parsed.success) return resolve(parsed.data, scope);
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
