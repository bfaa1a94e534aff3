// The words that the games print around a name (objnam.c doname, do_name.c x_monnam), each as a part of its own.
import { lazy } from "../lists.ts";
import { oneLine } from "../words.ts";

export type PartKind =
  | "count"
  | "buc"
  | "plus"
  | "charges"
  | "erosion"
  | "proof"
  | "poison"
  | "material"
  /** Whose corpse, tin, egg, statue or figurine it is. */
  | "monster"
  /** The reverse: what was typed is a monster's tin, egg, statue or figurine. */
  | "likeness"
  | "name"
  | "worn"
  | "price"
  | "eaten"
  | "used"
  | "spoiled"
  | "tame"
  | "state";

export interface Part {
  readonly kind: PartKind;
  /** As it was written. */
  readonly text: string;
  readonly value: string;
}

/** A name, and what was said around it. */
export interface Described {
  readonly name: string;
  readonly parts: readonly Part[];
}

export const part = (kind: PartKind, text: string, value = text): Part => ({ kind, text, value });

export const partOf = ({ parts }: Pick<Described, "parts">, kind: PartKind): Part | undefined =>
  parts.find((each) => each.kind === kind);

/** A kind of word that can stand before a name. One with no kind says nothing. */
export interface Adjective {
  readonly pattern: () => RegExp;
  readonly kind?: PartKind;
}

export const adjective = (words: string, kind?: PartKind): Adjective => ({
  pattern: lazy(() => new RegExp(`^(?:${words})(?: |$)`, "i")),
  kind,
});

/** Without what a copy from the screen brings along. */
export const unframed = (text: string): string =>
  oneLine(text.replace(/--More--|`/g, " "))
    .replace(/[−–](?=\d)/g, "-")
    .replace(/^.*?\byou (?:see|feel|find) here /i, "")
    .replace(/(?<=[^.])\.$/, "");

const BEATITUDES: Readonly<Record<string, string>> = { holy: "blessed", unholy: "cursed" };

function valueFor(kind: PartKind, text: string): string {
  const word = text.toLowerCase();
  return kind === "buc" ? (BEATITUDES[word] ?? word) : kind === "plus" ? word.replace(" ", "") : word;
}

const MOST_ADJECTIVES = 14;
/** No name is longer, even with a farlook's remarks. */
const MOST_WORDS = 20;

/** The text with none of its adjectives taken off, then one, then two... */
export function peelings(text: string, adjectives: readonly Adjective[]): Described[] {
  const all: Described[] = [{ name: text, parts: [] }];
  for (let last = all[0]; last && all.length <= MOST_ADJECTIVES; last = all.at(-1)) {
    const { name, parts } = last;
    const { pattern, kind } = adjectives.find((each) => each.pattern().test(name)) ?? {};
    const word = pattern?.().exec(name)?.[0];
    if (!word || word.length === name.length) break;
    const said = word.trim();
    all.push({
      name: name.slice(word.length),
      parts: kind ? [...parts, part(kind, said, valueFor(kind, said))] : parts,
    });
  }
  return all;
}

/** A word is an adjective only if it does not begin the name: "large mimic", "silver saber". */
export function peeled(candidates: readonly Described[], ...tests: ((name: string) => boolean)[]): Described {
  for (const test of tests) {
    const found = candidates.find(({ name }) => name.split(" ").length <= MOST_WORDS && test(name));
    if (found) return found;
  }
  return candidates.at(-1) ?? { name: "", parts: [] };
}

/** These fit a monster's corpse as well as any other item. */
export const COMMON_ADJECTIVES: readonly Adjective[] = [
  adjective("an?|the|some|your|my|this|these|that|next"),
  adjective(String.raw`\d{1,6}`, "count"),
  adjective("blessed|uncursed|cursed|(?:un)?holy", "buc"),
  adjective("(?:partly|partially|half)[ -]eaten|partly drained", "eaten"),
  adjective("old|rotten|rotting|tainted|rancid|stale", "spoiled"),
  adjective("greased|invisible", "state"),
];
