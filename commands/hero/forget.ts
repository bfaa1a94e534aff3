import type { Memory } from "../../src/command/asker.ts";
import { HERO } from "../../src/command/options/hero.ts";
import { unique } from "../../src/lists.ts";

/** The name of every value that a hero can have. Forgetting these leaves the user's default for replies. */
export const wholeHero = ({ hero }: Memory): string[] => unique(["game", ...Object.keys(HERO), ...Object.keys(hero)]);
