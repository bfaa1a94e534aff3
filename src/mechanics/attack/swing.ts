// One melee action, of one blow or two: uhitm.c hitum and known_hitum.
import type { Quantity } from "../../odds/amount.ts";
import { type Dice, explore } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import type { Item } from "../../tables/rows.ts";
import { woundsOf } from "./blow.ts";
import { type Condition, conditionOf, type Fighter, type Hand, isGloved, type Target } from "./fighter.ts";
import { damageOdds, type Exchange } from "./kill.ts";
import { backlashOf, UNHARMED } from "./passive.ts";
import type { AttackRules, Backlash, Blow, Stroke } from "./rules.ts";
import { facesUpTo, MISS, meleeTerms, SIDES, skillOf, totalOf } from "./to-hit.ts";
import { damageOf, drainOf, FATAL, FIZZLED, forceOf, partsOf, type Wound } from "./wound.ts";

export interface Swing extends Exchange, Backlash {
  readonly hits: number;
}

const BASHING_SKILLS: readonly unknown[] = ["dart", "shuriken", "polearm", "lance"];

export const isBash = ({ kind, skill }: Item): boolean =>
  kind === "launcher" || kind === "ammunition" || BASHING_SKILLS.includes(skill);

type Kind = "fizzled" | "harmless" | "harmed" | "withered" | "drained" | "fatal";
type Landed = { readonly kind: Kind; readonly part: Odds<Wound> };

function kindOf(wound: Wound): Kind {
  if (wound === FATAL) return "fatal";
  if (wound === FIZZLED) return "fizzled";
  if (drainOf(wound)) return forceOf(wound) ? "drained" : "withered";
  return damageOf(wound) ? "harmed" : "harmless";
}

const OUTRIGHT: Landed = { kind: "fatal", part: Odds.certain(FATAL) };

function joined(first: Backlash, second: Backlash): Backlash {
  const effect = first.effect ?? second.effect;
  if (first.hurt === "fatal" || second.hurt === "fatal") return { hurt: "fatal", effect };
  const [a, b]: [Quantity, Quantity] = [first.hurt, second.hurt];
  return { hurt: typeof a !== "number" ? a.plus(b) : typeof b !== "number" ? b.plus(a) : a + b, effect };
}

function kept<T>(store: Map<string, T>, key: string, compute: () => T): T {
  if (!store.has(key)) store.set(key, compute());
  return store.get(key) as T;
}

/** One hero against one monster. It keeps each blow's odds, as every branch of an action asks for them. */
export class Melee {
  private readonly aims = new Map<string, Odds<number>>();
  private readonly landings = new Map<string, Odds<Landed>>();

  constructor(
    readonly fighter: Fighter,
    readonly target: Target,
    readonly rules: AttackRules,
  ) {}

  /** The face of the d20 that hits, or `MISS`. */
  faces(hand: Hand, now: Condition): Odds<number> {
    return kept(this.aims, `${hand === this.fighter.main} ${now.asleep} ${now.paralyzed}`, () =>
      facesUpTo(totalOf(meleeTerms(hand, this.fighter, this.target, now, this.rules)).map((total) => total - 1)),
    );
  }

  private blow(hand: Hand, place: number, blows: number, backstabs: boolean): Blow {
    const { fighter, target, rules } = this;
    const { weapon, rank } = hand;
    const grip = blows > 1 ? "two blows" : weapon?.item.hands === 2 ? "two hands" : "one hand";
    return {
      ...{ fighter, target, weapon, rank, backstabs },
      isBash: weapon !== undefined && isBash(weapon.item),
      poisoned: rules.poisonsInMelee && weapon?.poisoned === true && target.lists.poisonable.includes(weapon.item.name),
      strengthDamage: rules.gripStrength(rules.strengthDamage(fighter.strength), grip),
      skillDamage: skillOf(hand, fighter, rules).damage,
      hasSilverRing: place === 0 && fighter.status.has("silver-ring") && !isGloved(fighter),
    };
  }

  private landing(hand: Hand, place: number, blows: number, { aimedAt, after }: Stroke): Odds<Landed> {
    const { fighter, target, rules } = this;
    const backstabs = fighter.role.id === "rogue" && rules.backstabs(fighter, target, after);
    const readsFace = hand.weapon?.artifact !== undefined;
    const key = `${place} ${blows} ${backstabs} ${readsFace && aimedAt.asleep} ${readsFace && aimedAt.paralyzed}`;
    return kept(this.landings, key, () => {
      const faces = readsFace ? this.faces(hand, aimedAt).where((face) => face !== MISS) : Odds.certain(SIDES);
      return partsOf(woundsOf(this.blow(hand, place, blows, backstabs), rules, faces), kindOf);
    });
  }

  /** Against a monster of this level with HP to spare. */
  swing(dice: Dice, level: number, start: Condition = conditionOf(this.target)): Swing {
    const { fighter, target, rules } = this;
    const { main, off } = fighter;
    const hands = off ? [main, off] : dice.happens(rules.doublePunch(fighter)) ? [main, main] : [main];
    const blows: Odds<Wound>[] = [];
    const contact = { harmed: false, lives: true, level };
    let [now, backlash, hits] = [start, UNHARMED, 0];
    let first: Stroke | undefined;
    const answer = (): Backlash => joined(backlash, dice.pick(backlashOf(target.monster, contact, fighter, rules)));
    for (const [place, hand] of hands.entries()) {
      const stroke = rules.stroke(now, dice, fighter, first);
      const lands =
        first && rules.sharesRoll ? hits > 0 : dice.happens(this.faces(hand, stroke.aimedAt).chance((f) => f !== MISS));
      first = stroke;
      now = stroke.after;
      if (!rules.sharesRoll) contact.harmed = false;
      if (lands) {
        const landed = dice.pick(this.landing(hand, place, hands.length, stroke));
        const { kind, part } = landed.kind === "drained" && contact.level === 0 ? OUTRIGHT : landed;
        hits++;
        if (kind !== "fizzled") now = { ...now, asleep: false };
        if (kind !== "fizzled" && kind !== "harmless") contact.harmed = blows.push(part) > 0;
        if (kind === "drained" || kind === "withered") contact.level = Math.max(0, contact.level - 1);
        contact.lives = kind !== "fatal";
      }
      if (!rules.sharesRoll && (place === 0 || rules.answersSecondMiss || (lands && contact.harmed)))
        backlash = answer();
      const isFrozen = backlash.effect === "paralyzed" && !rules.strikesWhileFrozen;
      if (!contact.lives || backlash.hurt === "fatal" || isFrozen) break;
    }
    return { hits, blows, next: now, ...(rules.sharesRoll ? answer() : backlash) };
  }

  swings(level: number, start?: Condition): Odds<Swing> {
    return explore((dice) => this.swing(dice, level, start));
  }
}

/** The HP that one action takes from a monster of this level, or `FATAL`. */
export const actionDamage = (fighter: Fighter, target: Target, level: number, rules: AttackRules): Odds<number> =>
  damageOdds(new Melee(fighter, target, rules).swings(level));
