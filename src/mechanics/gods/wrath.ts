// What an angry god does: pray.c angrygods and god_zaps_you.

import { totalLuck } from "../../hero/derive.ts";
import type { Hero } from "../../hero/hero.ts";
import { clamp, present } from "../../lists.ts";
import type { Amount } from "../../odds/amount.ts";
import type { Dice } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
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
  readonly die: (offense: Offense, god: God) => Odds<Punishment>;
  /** The punishments that only some games have. */
  readonly others?: Readonly<Partial<Record<Punishment, Inflict>>>;
  readonly callsKops?: boolean;
  readonly wisdomDrained: number;
  readonly keepsLongerTimeout: boolean;
  readonly curseMayTakeIntrinsic: boolean;
  readonly minionsAfterSmiting: { readonly atHighAltar: number; readonly elsewhere: number };
}

export interface Offense extends Standing, Pick<Hero, "level"> {
  readonly place: Place;
  /** The god of the altar underfoot. */
  readonly altar?: God;
  readonly status: ReadonlySet<string>;
  readonly godName: (god: God) => string;
}

export interface Wrath {
  readonly punishment: Punishment;
  readonly says: readonly string[];
  readonly minions: number;
  readonly wisdom: number;
  /** A curse that may fall on an intrinsic in place of the pack. */
  readonly mayTakeIntrinsic?: boolean;
  readonly kops?: boolean;
}

export const facesOf = (counts: Partial<Record<Punishment, number>>): Punishment[] =>
  Object.entries(counts).flatMap(([punishment, faces]) => new Array<Punishment>(faces).fill(punishment as Punishment));

export const MILD_FACES = facesOf({ displeased: 2, drain: 2, curse: 2, "ball and chain": 1, minion: 2 });
export const FACES = [...MILD_FACES, ...facesOf({ smite: 6 })];

export const dieOf = (faces: readonly Punishment[], inPlay: number): Odds<Punishment> =>
  Odds.even(faces.slice(0, inPlay));

/** The angrier the god and the worse your Luck, the more faces are in play. */
export function severity(offense: Offense, god: God): number {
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
    wisdom: 0,
    says: [godSays(offense.godName(god), words, dice), ...more.map((line) => say(line))],
  });

export function smite(offense: Offense, god: God, rules: WrathRules): Wrath {
  const { atHighAltar, elsewhere } = rules.minionsAfterSmiting;
  const minions = hasHighAltar(offense.place) ? atHighAltar : elsewhere;
  const says = [say(SAYS.lightning), say(SAYS.undeterred, { god: offense.godName(god) }), say(SAYS.beam)];
  return { punishment: "smite", says: present([...says, minions && say(SAYS.noEscape)]), minions, wisdom: 0 };
}

function inflict(punishment: Punishment, offense: Offense, god: God, rules: WrathRules, dice: Dice): Wrath {
  const { status } = offense;
  const hallucinating = status.has("hallucinating");
  const slots = { god: offense.godName(god), mortal: status.has("demon") ? "creature" : "mortal" };
  const plain = { punishment, minions: 0, wisdom: 0 };
  const angered = (): string => godSays(slots.god, SAYS.angered, dice);
  switch (punishment) {
    case "displeased":
      return { ...plain, says: [say(hallucinating ? SAYS.bummed : SAYS.displeased, slots)] };
    case "drain": {
      const rebuke = offense.record < 0 && god === godOf(offense.alignment) ? SAYS.strayed : SAYS.arrogant;
      return { ...plain, wisdom: -rules.wisdomDrained, says: [say(rebuke, slots), say(SAYS.relearn)] };
    }
    case "curse": {
      const glow = say(SAYS.blackGlow, { color: withArticle(seenColor("black", hallucinating, dice)) });
      const says = present([angered(), !status.has("blind") && glow]);
      return { ...plain, says, mayTakeIntrinsic: rules.curseMayTakeIntrinsic };
    }
    case "ball and chain":
      return { ...plain, says: [angered(), say(SAYS.punished)] };
    case "minion": {
      const challenge = offense.altar && offense.altar !== god ? SAYS.scorn : SAYS.callUpon;
      return { ...plain, minions: 1, says: [say(challenge), say(SAYS.thenDie, slots)] };
    }
    case "smite": {
      const smiting = smite(offense, god, rules);
      return { ...smiting, says: [angered(), ...smiting.says] };
    }
    default:
      return { ...plain, says: [], ...rules.others?.[punishment]?.(offense, god, dice) };
  }
}

export const timeoutAfterWrath = (level: number, random: RandomRules): Amount => random.rnz(300, level);

/** The punishment, and the prayer timeout that it leaves. Divine protection is always lost. */
export function wrath(
  offense: Offense,
  offended: God,
  { wrath: rules, random }: { wrath: WrathRules; random: RandomRules },
  dice: Dice,
): Wrath & { timeout: Amount } {
  const god = rules.avenger(offended, offense.place);
  const drawn = dice.pick(rules.die(offense, god));
  const punishment = drawn === "ball and chain" && offense.status.has("punished") ? "curse" : drawn;
  const fresh = timeoutAfterWrath(punishment === "drain" ? offense.level - 1 : offense.level, random);
  const timeout = rules.keepsLongerTimeout && offense.timeout > 0 ? fresh.atLeast(offense.timeout) : fresh;
  return { ...inflict(punishment, offense, god, rules, dice), timeout, kops: rules.callsKops };
}
