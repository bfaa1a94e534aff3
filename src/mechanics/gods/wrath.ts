// What an angry god does: pray.c angrygods and god_zaps_you.
import { clamp, present } from "../../lists.ts";
import type { Amount } from "../../odds/amount.ts";
import type { Dice } from "../../odds/dice.ts";
import { withArticle } from "../../words.ts";
import { say, seenColor } from "../message.ts";
import { rnz } from "../random.ts";
import { godSays, WRATH_MESSAGES as SAYS } from "./messages.ts";
import { type God, hasHighAltar, inGehennom, type Place, type Standing, totalLuck } from "./standing.ts";

export type Punishment = "displeased" | "drain" | "curse" | "ball and chain" | "minion" | "smite";

export interface WrathRules {
  readonly wisdomDrained: number;
  readonly keepsLongerTimeout: boolean;
  readonly curseMayTakeIntrinsic: boolean;
  readonly minionsAfterSmiting: { readonly atHighAltar: number; readonly elsewhere: number };
}

export interface Sinner extends Standing {
  readonly level: number;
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
function severity(sinner: Sinner, god: God): number {
  const own = god === sinner.alignment;
  const luck = totalLuck(sinner);
  const softened = luck > 0 || (own && sinner.record >= 4);
  const offense = own ? 3 * sinner.anger : Math.trunc(sinner.record / 2);
  return clamp(offense - (softened ? Math.trunc(luck / 3) : luck), 1, FACES.length);
}

export function smite(sinner: Sinner, god: God, rules: WrathRules): Wrath {
  const { atHighAltar, elsewhere } = rules.minionsAfterSmiting;
  const minions = hasHighAltar(sinner.place) ? atHighAltar : elsewhere;
  const says = [say(SAYS.lightning), say(SAYS.undeterred, { god: sinner.godName(god) }), say(SAYS.beam)];
  return { punishment: "smite", says: present([...says, minions && say(SAYS.noEscape)]), minions, wisdom: 0 };
}

function inflict(punishment: Punishment, sinner: Sinner, god: God, rules: WrathRules, dice: Dice): Wrath {
  const { status } = sinner;
  const hallucinating = status.has("hallucinating");
  const slots = { god: sinner.godName(god), mortal: status.has("demon") ? "creature" : "mortal" };
  const plain = { punishment, minions: 0, wisdom: 0 };
  const angered = (): string => godSays(slots.god, SAYS.angered, dice);
  switch (punishment) {
    case "displeased":
      return { ...plain, says: [say(hallucinating ? SAYS.bummed : SAYS.displeased, slots)] };
    case "drain": {
      const rebuke = sinner.record < 0 && god === sinner.alignment ? SAYS.strayed : SAYS.arrogant;
      return { ...plain, wisdom: -rules.wisdomDrained, says: [say(rebuke, slots), say(SAYS.relearn)] };
    }
    case "curse": {
      const glow = say(SAYS.blackGlow, { color: withArticle(seenColor("black", hallucinating, dice)) });
      return { ...plain, says: present([angered(), !status.has("blind") && glow]) };
    }
    case "ball and chain":
      return { ...plain, says: [angered(), say(SAYS.punished)] };
    case "minion": {
      const challenge = sinner.altar && sinner.altar !== god ? SAYS.scorn : SAYS.callUpon;
      return { ...plain, minions: 1, says: [say(challenge), say(SAYS.thenDie, slots)] };
    }
    case "smite": {
      const smiting = smite(sinner, god, rules);
      return { ...smiting, says: [angered(), ...smiting.says] };
    }
  }
}

export const timeoutAfterWrath = (level: number): Amount => rnz(300, level);

/** The punishment, and the prayer timeout that it leaves. Divine protection is always lost. */
export function wrath(sinner: Sinner, offended: God, rules: WrathRules, dice: Dice): Wrath & { timeout: Amount } {
  const god = inGehennom(sinner.place) ? "moloch" : offended;
  const drawn = dice.among(FACES.slice(0, severity(sinner, god)));
  const punishment = drawn === "ball and chain" && sinner.status.has("punished") ? "curse" : drawn;
  const fresh = timeoutAfterWrath(punishment === "drain" ? sinner.level - 1 : sinner.level);
  const timeout = rules.keepsLongerTimeout && sinner.timeout > 0 ? fresh.atLeast(sinner.timeout) : fresh;
  return { ...inflict(punishment, sinner, god, rules, dice), timeout };
}
