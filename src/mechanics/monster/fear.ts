// The parts from which each game's monmove.c onscary is written over its monster table.
import type { Game } from "../../games/games.ts";
import type { Monster, MonsterKey } from "../../tables/rows.ts";
import { hasTrait } from "../../tables/rows.ts";

export type Need = "not lawful" | "not at home" | "not your nemesis" | "not human or elf" | "elven faith" | "darkness";

/** A fear that depends on more than the species. */
export interface Proviso {
  readonly needs: readonly Need[];
  /** Rolled anew each time that the game checks. */
  readonly chance?: readonly [times: number, outOf: number];
  /** The monster's level, where the chance depends on it. */
  readonly atLevel?: number;
}

export type Heed = boolean | Proviso;

export interface Fear {
  readonly elbereth: Heed;
  readonly scareMonster: Heed;
}

export type Limit =
  | ("Gehennom" | "Planes" | "future" | "conflict" | "Stormbringer" | "other text" | "switched off")
  | ("blinded" | "peaceful" | "berserk" | "rabid" | "cornered")
  | ("attacking" | "Moloch" | "Moloch or vampire" | "residents");

export interface ElberethRules {
  /** For a monster that is hostile and not blinded. */
  readonly fear: (monster: Monster, game: Game) => Fear;
  readonly limitsOnBoth: readonly Limit[];
  readonly limitsOnElbereth: readonly Limit[];
}

export type Test = (monster: Monster) => boolean;

export const named =
  (...names: readonly string[]): Test =>
  ({ name }) =>
    names.includes(name);

export const withTrait =
  (trait: string): Test =>
  (monster) =>
    hasTrait(monster, trait);

export const anyOf =
  (...tests: readonly Test[]): Test =>
  (monster) =>
    tests.some((test) => test(monster));

export const onlyIf = (...needs: readonly Need[]): Proviso => ({ needs });

export const NO_FEAR: Fear = { elbereth: false, scareMonster: false };

/** Shopkeepers and vault guards are of this class in every game. */
export const isHumanClass: Test = ({ symbol }) => symbol === "@";
export const isUnique = withTrait("unique");
export const isUniqueDemon: Test = (monster) => isUnique(monster) && hasTrait(monster, "demon");
export const isMinotaur = named("minotaur");

/** Those whom nothing scares in any game. */
export const isDauntless = anyOf(
  named("Wizard of Yendor", "Angel"),
  withTrait("rider"),
  (monster) => hasTrait(monster, "minion") && monster.alignment > 0,
);

/** Whoever is not named fears both. */
export const ignoredBy =
  (both: Test, elberethOnly: Test = () => false) =>
  (monster: Monster): Fear =>
    isDauntless(monster) || both(monster) ? NO_FEAR : { elbereth: !elberethOnly(monster), scareMonster: true };

/** From the lists that were measured in the running game. */
export function measuredFear(monster: Monster, { tables }: Game): Fear {
  const has = (list: readonly MonsterKey[]): boolean =>
    list.some(({ name, form }) => name === monster.name && form === monster.form);
  const { ignoresElbereth, ignoresScareMonster, sometimesIgnoresScareMonster } = tables.elbereth();
  return {
    elbereth: !has(ignoresElbereth),
    scareMonster: has(sometimesIgnoresScareMonster) ? onlyIf("not lawful") : !has(ignoresScareMonster),
  };
}

/** As in NetHack 3.4.3, where the word and the scroll are one test. */
export const classic: ElberethRules = {
  fear: ignoredBy(anyOf(isHumanClass, isMinotaur)),
  limitsOnBoth: ["blinded", "peaceful"],
  limitsOnElbereth: [],
};

/** As in NetHack 3.6.7, where the word is the weaker and mon.c setmangry erases it. */
export const weakened: ElberethRules = {
  fear: ignoredBy(() => false, anyOf(isHumanClass, isMinotaur)),
  limitsOnBoth: [],
  limitsOnElbereth: ["Gehennom", "Planes", "blinded", "peaceful", "other text", "attacking"],
};

/** As in NetHack 5.0.0, where dochug lets a scared monster attack if it cannot move. */
export const modern: ElberethRules = {
  ...weakened,
  fear: ignoredBy(anyOf(isHumanClass, isUnique), isMinotaur),
  limitsOnBoth: ["cornered"],
};
