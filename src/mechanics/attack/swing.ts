// One melee action, of one blow or two: uhitm.c hitum and known_hitum.
import { type Dice, explore } from "../../odds/dice.ts";
import type { Odds } from "../../odds/odds.ts";
import type { Attack, Item } from "../../tables/rows.ts";
import { readsFace, woundsOf } from "./blow.ts";
import { type Condition, conditionOf, type Fighter, type Hand, isGloved, placeOf, type Target } from "./fighter.ts";
import type { Exchange } from "./kill.ts";
import { backlashOf, type Contact, UNHARMED, unstoppedPassive } from "./passive.ts";
import type { AttackRules, Backlash, Blow, Stroke } from "./rules.ts";
import { type Aim, aimOf, facesOf, meleeTerms, skillOf } from "./to-hit.ts";
import { both, OUTRIGHT, type Part, partsOf } from "./totals.ts";
import { drainOf, FATAL, FIZZLED, forceOf, type Wound } from "./wound.ts";

export interface Swing extends Exchange, Backlash {
  readonly hits: number;
}

const BASHING_SKILLS: readonly unknown[] = ["dart", "shuriken", "polearm", "lance"];

export const isBash = ({ kind, skill }: Item): boolean =>
  kind === "launcher" || kind === "ammunition" || BASHING_SKILLS.includes(skill);

type Kind = "fizzled" | "harmless" | "harmed" | "withered" | "drained" | "fatal";

function kindOf(wound: Wound): Kind {
  if (wound === FATAL) return "fatal";
  if (wound === FIZZLED) return "fizzled";
  if (drainOf(wound)) return forceOf(wound) ? "drained" : "withered";
  return wound ? "harmed" : "harmless";
}

const SLAIN: Part<Kind> = { kind: "fatal", part: OUTRIGHT };

/** One hero against one monster. It keeps each blow's odds, as every branch of an action asks for them. */
export class Melee {
  private readonly aims: Aim[] = [];
  private readonly landings: Odds<Part<Kind>>[] = [];
  private readonly passive: Attack | undefined;

  constructor(
    readonly fighter: Fighter,
    readonly target: Target,
    readonly rules: AttackRules,
  ) {
    this.passive = unstoppedPassive(target.monster, fighter);
  }

  aim(hand: Hand, now: Condition = conditionOf(this.target)): Aim {
    const { fighter, target, rules, aims } = this;
    const key = 2 * placeOf(now) + (hand === fighter.main ? 0 : 1);
    aims[key] ??= aimOf(meleeTerms(hand, fighter, target, now, rules), "under");
    return aims[key];
  }

  private blow(hand: Hand, place: number, blows: number, backstabs: boolean): Blow {
    const { fighter, target, rules } = this;
    const { weapon, rank } = hand;
    const grip = blows > 1 ? "two blows" : weapon?.item.hands === 2 ? "two hands" : "one hand";
    return {
      fighter,
      target,
      weapon,
      rank,
      backstabs,
      isBash: weapon !== undefined && isBash(weapon.item),
      poisoned: rules.poisonsInMelee && weapon?.poisoned === true && target.lists.poisonable.includes(weapon.item.name),
      strengthDamage: rules.gripStrength(rules.strengthDamage(fighter.strength), grip),
      skillDamage: skillOf(hand, fighter, rules).damage,
      hasSilverRing: place === 0 && fighter.status.has("silver-ring") && !isGloved(fighter),
    };
  }

  /** For the blow at this place, from 0, in an action of so many. */
  private landing(hand: Hand, place: number, blows: number, { aimedAt, after }: Stroke): Odds<Part<Kind>> {
    const { fighter, target, rules, landings } = this;
    const backstabs = fighter.role.id === "rogue" && rules.backstabs(fighter, target, after);
    const byFace = readsFace(hand.weapon, rules);
    const key = place + blows - 1 + (backstabs ? 3 : 0) + (byFace ? 6 * placeOf(aimedAt) : 0);
    const known = landings[key];
    if (known) return known;
    const faces = byFace ? facesOf(this.aim(hand, aimedAt)) : undefined;
    landings[key] = partsOf(woundsOf(this.blow(hand, place, blows, backstabs), rules, faces), kindOf);
    return landings[key];
  }

  /** What its passive attack has done once it has answered this contact too. */
  private answered(before: Backlash, contact: Contact, dice: Dice): Backlash {
    if (!this.passive) return before;
    const { hurt, effect } = backlashOf(this.passive, contact, this.fighter, this.rules, dice);
    return {
      hurt: before.hurt === "fatal" || hurt === "fatal" ? "fatal" : both(before.hurt, hurt),
      effect: before.effect ?? effect,
    };
  }

  /** Against a monster of this level with HP to spare. */
  swing(dice: Dice, level: number, start: Condition = conditionOf(this.target)): Swing {
    const { fighter, rules } = this;
    const { main, off } = fighter;
    const count = off || dice.happens(rules.doublePunch(fighter)) ? 2 : 1;
    const blows: Odds<Wound>[] = [];
    const contact = { harmed: false, lives: true, level };
    let now = start;
    let backlash = UNHARMED;
    let hits = 0;
    let first: Stroke | undefined;
    for (let place = 0; place < count; place++) {
      const hand = place ? (off ?? main) : main;
      const stroke = rules.stroke(now, dice, fighter, first);
      const lands = first && rules.sharesRoll ? hits > 0 : dice.happens(this.aim(hand, stroke.aimedAt).chance);
      first = stroke;
      now = stroke.after;
      if (!rules.sharesRoll) contact.harmed = false;
      if (lands) {
        const landed = dice.pick(this.landing(hand, place, count, stroke));
        const { kind, part } = landed.kind === "drained" && contact.level === 0 ? SLAIN : landed;
        hits++;
        if (kind !== "fizzled") now = { asleep: false, paralyzed: now.paralyzed };
        if (kind !== "fizzled" && kind !== "harmless") contact.harmed = blows.push(part) > 0;
        if (kind === "drained" || kind === "withered") contact.level = Math.max(0, contact.level - 1);
        contact.lives = kind !== "fatal";
      }
      if (!rules.sharesRoll && (place === 0 || rules.answersSecondMiss || (lands && contact.harmed)))
        backlash = this.answered(backlash, contact, dice);
      const isFrozen = backlash.effect === "paralyzed" && !rules.strikesWhileFrozen;
      if (!contact.lives || backlash.hurt === "fatal" || isFrozen) break;
    }
    const { hurt, effect } = rules.sharesRoll ? this.answered(backlash, contact, dice) : backlash;
    return { hits, blows, next: now, hurt, effect };
  }

  swings(level: number, start: Condition = conditionOf(this.target)): Odds<Swing> {
    return explore((dice) => this.swing(dice, level, start));
  }
}
