// Whom a god will listen to, and where: pray.c can_pray.
import type { Hero } from "../../hero/hero.ts";
import { Chance } from "../../odds/chance.ts";
import type { Worshipper } from "../gods/schemas.ts";
import { type God, inGehennom, type Place } from "../gods/standing.ts";

/** Who prays. A role or race that nobody gave is an ordinary one. */
export interface Petitioner extends Pick<Hero, "alignment">, Partial<Pick<Hero, "role" | "race">> {
  readonly status: ReadonlySet<string>;
  /** Where each character has gods of their own. */
  readonly row?: Worshipper;
}

export interface Audience extends Petitioner {
  readonly place: Place;
  /** The one that the hero stands on. */
  readonly altar?: God;
}

export type Form = "undead" | "demon";

export interface AudienceRules {
  /** What the hero is without polymorphing, if a god would mind it. */
  readonly nature: (hero: Petitioner) => Form | undefined;
  readonly godsOfDemons: readonly God[];
  /** The chance that this god rejects the undead. */
  readonly turning: (god: God, scene: Audience) => Chance;
  readonly helpsInGehennom: (god: God, scene: Audience) => boolean;
  /** The chance that a prayer reaches the god at all, for a hero whose prayers may not. */
  readonly reach: (scene: Audience) => Chance | undefined;
}

export const undeadBy =
  (...races: readonly string[]): AudienceRules["nature"] =>
  ({ race }) =>
    race && races.includes(race.name) ? "undead" : undefined;

export const isPolymorphed = ({ status }: Pick<Petitioner, "status">): boolean =>
  status.has("undead") || status.has("demon");

export const hasForm = (hero: Petitioner, form: Form, rules: Pick<AudienceRules, "nature">): boolean =>
  isPolymorphed(hero) ? hero.status.has(form) : rules.nature(hero) === form;

export const NEUTRAL_TURNING = Chance.of(1, 10);

export const turnedByLaw =
  (lawful: Chance): AudienceRules["turning"] =>
  (god, { place }) => {
    if (inGehennom(place)) return Chance.NEVER;
    return god === "lawful" ? lawful : god === "neutral" ? NEUTRAL_TURNING : Chance.NEVER;
  };
