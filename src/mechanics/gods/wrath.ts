// What an angry god does: pray.c angrygods and god_zaps_you.

import { totalLuck } from "../../hero/derive.ts";
import type { Hero } from "../../hero/hero.ts";
import { clamp, present } from "../../lists.ts";
import type { Amount } from "../../odds/amount.ts";
import type { Dice } from "../../odds/dice.ts";
import { withArticle } from "../../words.ts";
import type { RandomRules } from "../random/random.ts";
import { say, seenColor } from "../shared/message.ts";
import { godSays, WRATH_MESSAGES as SAYS } from "./messages.ts";
import { type God, godOf, hasHighAltar, inGehennom, type Place, type Standing } from "./standing.ts";

export type Punishment = "displeased" | "drain" | "curse" | "ball and chain" | "minion" | "smite";

export interface WrathRules {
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
}

const FACES: readonly Punishment[] = (
  [
    ["displeased", 2],
    ["drain", 2],
    ["curse", 2],
    ["ball and chain", 1],
    ["minion", 2],
    ["smite", 6],
  ] as const
).flatMap(([punishment, faces]) => new Array<Punishment>(faces).fill(punishment));

/** The angrier the god and the worse your Luck, the more faces are in play. */
function severity(offense: Offense, god: God): number {
  const own = god === godOf(offense.alignment);
  const luck = totalLuck(offense);
  const softened = luck > 0 || (own && offense.record >= 4);
  const guilt = own ? 3 * offense.anger : Math.trunc(offense.record / 2);
  return clamp(guilt - (softened ? Math.trunc(luck / 3) : luck), 1, FACES.length);
}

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
  const god = inGehennom(offense.place) ? "moloch" : offended;
  const drawn = dice.among(FACES.slice(0, severity(offense, god)));
  const punishment = drawn === "ball and chain" && offense.status.has("punished") ? "curse" : drawn;
  const fresh = timeoutAfterWrath(punishment === "drain" ? offense.level - 1 : offense.level, random);
  const timeout = rules.keepsLongerTimeout && offense.timeout > 0 ? fresh.atLeast(offense.timeout) : fresh;
  return { ...inflict(punishment, offense, god, rules, dice), timeout };
}
