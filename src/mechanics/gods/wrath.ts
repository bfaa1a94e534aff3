// What an angry god does: pray.c angrygods and god_zaps_you.

import { totalLuck } from "../../hero/derive.ts";
import { at, clamp, oncePer, present } from "../../lists.ts";
import type { Dice } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import type { Tail } from "../../odds/tail.ts";
import { withArticle } from "../../words.ts";
import type { RandomRules } from "../random/random.ts";
import { type Message, say, seenColor } from "../shared/message.ts";
import { godSays, WRATH_MESSAGES as SAYS } from "./messages.ts";
import { type God, godOf, hasHighAltar, inGehennom, type Place, type Standing } from "./standing.ts";

export type Punishment =
  | ("displeased" | "drain" | "curse" | "ball and chain" | "minion" | "smite")
  | ("blinding" | "agony" | "salt")
  | ("penance" | "horde" | "flood" | "withering" | "intrinsics");

type Inflict = (offense: Offense, god: God, dice: Dice) => Omit<Wrath, "punishment">;

export interface WrathRules {
  /** Who punishes an offense against this god. */
  readonly avenger: (offended: God, place: Place) => God;
  readonly die: (offense: Guilt, god: God) => Odds<Punishment>;
  /** The punishments that only some games have. */
  readonly others?: Readonly<Partial<Record<Punishment, Inflict>>>;
  readonly callsKops?: boolean;
  readonly wisdomDrained: number;
  readonly keepsLongerTimeout: boolean;
  /** A curse may fall on an intrinsic in place of the pack. */
  readonly curseMayTakeIntrinsic: boolean;
  readonly minionsAfterSmiting: { readonly atHighAltar: number; readonly elsewhere: number };
}

/** All that the die of wrath looks at. */
export interface Guilt extends Omit<Standing, "timeout"> {
  readonly place: Place;
}

export interface Offense extends Guilt {
  /** The god of the altar underfoot. */
  readonly altar?: God;
  readonly status: ReadonlySet<string>;
  readonly godName: (god: God) => string;
}

export interface Wrath {
  readonly punishment: Punishment;
  readonly says: readonly string[];
  readonly minions: number;
}

export const facesOf = (counts: Partial<Record<Punishment, number>>): Punishment[] =>
  Object.entries(counts).flatMap(([punishment, faces]) => new Array<Punishment>(faces).fill(punishment as Punishment));

export const MILD_FACES = facesOf({ displeased: 2, drain: 2, curse: 2, "ball and chain": 1, minion: 2 });
export const FACES = [...MILD_FACES, ...facesOf({ smite: 6 })];

const diceOf = oncePer((faces: readonly Punishment[]) => faces.map((_, last) => Odds.even(faces.slice(0, last + 1))));

export const dieOf = (faces: readonly Punishment[], inPlay: number): Odds<Punishment> => at(diceOf(faces), inPlay - 1);

/** The angrier the god and the worse your Luck, the more faces are in play. */
export function severity(offense: Guilt, god: God): number {
  const own = god === godOf(offense.alignment);
  const luck = totalLuck(offense);
  const softened = luck > 0 || (own && offense.record >= 4);
  const guilt = own ? 3 * offense.anger : Math.trunc(offense.record / 2);
  return guilt - (softened ? Math.trunc(luck / 3) : luck);
}

export const standardDie: WrathRules["die"] = (offense, god) =>
  dieOf(FACES, clamp(severity(offense, god), 1, FACES.length));

export const molochInGehennom: WrathRules["avenger"] = (offended, place) => (inGehennom(place) ? "moloch" : offended);

/** A punishment of which only the god's words are tracked. */
export const spoken =
  (words: Message, ...more: readonly Message[]): Inflict =>
  (offense, god, dice) => ({
    minions: 0,
    says: [godSays(offense.godName(god), words, dice), ...more.map((line) => say(line))],
  });

export function smite(offense: Offense, god: God, rules: WrathRules): Wrath {
  const { atHighAltar, elsewhere } = rules.minionsAfterSmiting;
  const minions = hasHighAltar(offense.place) ? atHighAltar : elsewhere;
  const says = [say(SAYS.lightning), say(SAYS.undeterred, { god: offense.godName(god) }), say(SAYS.beam)];
  return { punishment: "smite", says: minions ? [...says, say(SAYS.noEscape)] : says, minions };
}

function inflict(punishment: Punishment, offense: Offense, god: God, rules: WrathRules, dice: Dice): Wrath {
  const { status } = offense;
  const hallucinating = status.has("hallucinating");
  const slots = { god: offense.godName(god), mortal: status.has("demon") ? "creature" : "mortal" };
  const told = (says: readonly string[], minions = 0): Wrath => ({ punishment, says, minions });
  const angered = (): string => godSays(slots.god, SAYS.angered, dice);
  switch (punishment) {
    case "displeased":
      return told([say(hallucinating ? SAYS.bummed : SAYS.displeased, slots)]);
    case "drain": {
      const rebuke = offense.record < 0 && god === godOf(offense.alignment) ? SAYS.strayed : SAYS.arrogant;
      return told([say(rebuke, slots), say(SAYS.relearn)]);
    }
    case "curse": {
      const glow = say(SAYS.blackGlow, { color: withArticle(seenColor("black", hallucinating, dice)) });
      return told(present([angered(), !status.has("blind") && glow]));
    }
    case "ball and chain":
      return told([angered(), say(SAYS.punished)]);
    case "minion": {
      const challenge = offense.altar && offense.altar !== god ? SAYS.scorn : SAYS.callUpon;
      return told([say(challenge), say(SAYS.thenDie, slots)], 1);
    }
    case "smite": {
      const { says, minions } = smite(offense, god, rules);
      return told([angered(), ...says], minions);
    }
    default: {
      const other = rules.others?.[punishment]?.(offense, god, dice);
      return told(other?.says ?? [], other?.minions);
    }
  }
}

/** The odds of each punishment for an offense against this god. */
export const punishments = (offense: Guilt, offended: God, rules: WrathRules): Odds<Punishment> =>
  rules.die(offense, rules.avenger(offended, offense.place));

export const wisdomLost = (punishment: Punishment | "none", rules: WrathRules): number =>
  punishment === "drain" ? rules.wisdomDrained : 0;

/** Divine protection is always lost as well. */
export function wrath(offense: Offense, offended: God, rules: WrathRules, dice: Dice): Wrath {
  const drawn = dice.pick(punishments(offense, offended, rules));
  const punishment = drawn === "ball and chain" && offense.status.has("punished") ? "curse" : drawn;
  return inflict(punishment, offense, rules.avenger(offended, offense.place), rules, dice);
}

export const timeoutAfterWrath = (level: number, random: RandomRules): Tail => random.rnz(300, level);
