// The two sides of a fight: your action as /attack has it, and its round as /threat has it.
import { lazy, oncePer } from "../../lists.ts";
import type { Odds } from "../../odds/odds.ts";
import type { AttackRules } from "../attack/rules.ts";
import type { Melee } from "../attack/swing.ts";
import type { Foe } from "../combat/foe.ts";
import { type Attacker, type Defender, defenderOf, type Scene, type ThreatRules } from "../threat/scene.ts";
import { pointsOf } from "../threat/speed.ts";
import { roundOdds } from "../threat/threat.ts";
import type { OrderRules, Pace, Speed } from "./order.ts";
import type { Step } from "./tally.ts";

export interface FightRules {
  readonly order: OrderRules;
  readonly attack: AttackRules;
  readonly threat: ThreatRules;
}

export interface Sides {
  readonly melee: Melee;
  readonly you: Defender & { readonly hp: number; readonly speed: Speed };
  readonly it: Omit<Attacker, "level">;
  readonly foes: Odds<Foe>;
}

export interface Duel extends Sides {
  readonly pace: Pace;
  readonly scene: (foe: Foe) => Scene;
  /** At any HP of yours, by whether it holds you. Levels that you drain are not taken off its aim. */
  readonly round: (foe: Foe) => (held: boolean) => Odds<Step<boolean>>;
}

export function duelOf(sides: Sides, { order, threat }: FightRules): Duel {
  const { you, it } = sides;
  const { monster, weapon, status } = it;
  const defender = defenderOf(you, you.hp, you.levelHp);
  const scene = ({ level }: Foe): Scene => ({ foe: { monster, level, weapon, status }, you: defender, rules: threat });
  const round = oncePer((foe: Foe) => {
    const from = (isHeld: boolean) =>
      lazy(() =>
        roundOdds(scene(foe), isHeld).map(({ damage, held }): Step<boolean> => ({ amount: damage, state: held })),
      );
    const [free, gripped] = [from(false), from(true)];
    return (held: boolean) => (held ? gripped() : free());
  });
  const pace = { yours: order.gains[you.speed], its: pointsOf(it, threat), cutIn: order.cutIn };
  return { ...sides, pace, scene, round };
}

export const canHurtIt = ({ melee, foes }: Duel): boolean =>
  foes.values.some(({ level }) => melee.swings(level).values.some(({ blows }) => blows.length > 0));

export function canHurtYou({ pace, foes, round }: Duel): boolean {
  const hurts = (foe: Foe, held: boolean): boolean =>
    round(foe)(held).values.some(({ amount, state }) => amount !== 0 || (state && !held && hurts(foe, true)));
  return pace.its.values.some((points) => points > 0) && foes.values.some((foe) => hurts(foe, false));
}
