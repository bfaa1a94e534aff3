// Options that describe the hero, shared so that every command names and explains them alike.
import { choice, integer, namedList } from "../command/kinds.ts";
import { Option } from "../command/option.ts";
import { ALIGNMENTS, LUCKSTONES } from "../mechanics/hero.ts";
import { Refusal } from "../refusal.ts";
import { grouped } from "../words.ts";
import { ARTIFACTS } from "./names.ts";

export const ALIGNMENT_ALIASES = {
  lawful: ["law", "l"],
  neutral: ["balance", "neu", "n"],
  chaotic: ["chaos", "cha", "c"],
} as const;

export const LAST_TURN = 10_000_000;

export const alignment = choice("Your alignment now", ALIGNMENTS, ALIGNMENT_ALIASES).phrase((side) => `${side} hero`);

export const level = integer("Your experience level", 1, 30);

export const int = integer("Your Intelligence", 3, 25).phrase((n) => `Int ${n}`);

export const charisma = integer("Your Charisma", 3, 25).phrase((n) => `Charisma ${n}`);

export const hp = integer("Your hit points, for the chance of dying", 1, 100_000);

export const baseLuck = integer("Base Luck, without a luckstone", -10, 10).phrase((n) => `Luck ${n}`);

export const fullLuck = integer("Luck, luckstone included", -13, 13).phrase((n) => `Luck ${n}`);

export const luckstone = choice("The luckstone that you carry", LUCKSTONES, {
  none: ["no", "false"],
  uncursed: ["yes", "true"],
}).phrase((stone) => (stone === "none" ? "no luckstone" : `${stone} luckstone`));

export const anger = integer("Your god's anger", 0, 1000);

export const record = integer("Your alignment record", -10_000, 100_000);

export const timeout = integer("Your prayer timeout", 0, 100_000);

export const turn = integer("The turn counter", 1, LAST_TURN).phrase((n) => `turn ${grouped(Number(n))}`);

export const gifts = integer("Artifacts that your god has given you so far", 0, 100).phrase((n) =>
  n === 0 ? "no gifts yet" : `gifts ${n}`,
);

/** The artifacts in a game so far: how many, and the names that are known. */
export interface Existing {
  readonly count: number;
  readonly names: readonly string[];
}

const MOST_ARTIFACTS = 400;
const { spec: artifactList } = namedList(
  "Artifacts that exist in your game: a count, or a comma list of names",
  ARTIFACTS,
);

export const artifacts = new Option<Existing>({
  ...artifactList,
  resolve: (value, scope) => {
    if (!/^[+-]?\d+$/.test(String(value))) {
      const names = artifactList.resolve(value, scope).map(({ name }) => name);
      return { count: names.length, names };
    }
    const count = Number(value);
    if (count >= 0 && count <= MOST_ARTIFACTS) return { count, names: [] };
    throw new Refusal(`artifacts must be a count from 0 to ${MOST_ARTIFACTS}, or names.`, { options: [scope.option] });
  },
  show: ({ count, names }) => names.join(",") || String(count),
  phrase: (value) => (String(value) === "0" ? "no artifacts yet" : `artifacts ${value}`),
});
