// eat.c cpostfx and bite, mon.c make_corpse
import { wholeMeal } from "../eat.ts";
import type { EatingRules } from "../meal.ts";
import { only } from "../specialties.ts";

const wraithGamble = only(({ after, dice }) => {
  const [drained, sapped, steady, boosted, raised] = [
    { level: -1 },
    { energy: -8, damage: 4 },
    {},
    { energy: 8 },
    { level: 1 },
  ];
  Object.assign(after, dice.among([drained, sapped, steady, steady, boosted, ...new Array(5).fill(raised)]));
});

export const asInSlashem = (parent: EatingRules): EatingRules => ({
  ...parent,
  specialties: { ...parent.specialties, wraith: wraithGamble },
  dropOwnCorpseOld: ["wight", "ghoul", "ghast", "Frankenstein's Monster"],
  giantStrength: 4,
  strengthCaps: { ...parent.strengthCaps, drow: 18, hobbit: 18, lycanthrope: 119 },
  nutrition: wholeMeal,
});
