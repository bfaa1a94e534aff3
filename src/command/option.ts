import type * as z from "zod/mini";
import type { Game } from "../games/game.ts";
import { Refusal } from "../refusal.ts";
import type { Scalar } from "../reply/card.ts";
import { quoted } from "../words.ts";

/** Where a value is being read. */
export interface Scope {
  readonly option: string;
  readonly game: Game;
  /** Tells the player what a doubtful input was taken for. */
  readonly note: (text: string | undefined) => void;
}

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
  /** Free text, in which a word before a colon need not be an option. */
  readonly prose?: boolean;
  readonly required?: boolean;
  readonly fallback?: Scalar;
  /** How the value reads among a reply's assumptions. */
  readonly phrase?: (value: Scalar) => string;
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
