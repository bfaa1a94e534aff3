// What a volley does in all, and how many it takes to kill.
import { at, range } from "../../lists.ts";
import { add, highest, sorted } from "../../odds/arithmetic.ts";
import type { Chance } from "../../odds/chance.ts";
import { Odds } from "../../odds/odds.ts";
import { conditionOf } from "../attack/fighter.ts";
import { chanceToKill, type Exchange } from "../attack/kill.ts";
import { deaths, type Lasting, MOST_ACTIONS, NEGLIGIBLE, untilDead } from "../attack/until-dead.ts";
import { FATAL, type Wound } from "../attack/wound.ts";
import type { Foe } from "../combat/foe.ts";
import type { Tally, Volley } from "./volley.ts";

export interface Barrage {
  readonly hits: Odds<number>;
  readonly damage: Odds<number>;
  readonly killed: Chance;
  readonly lasting: Lasting;
}

const exchangesOf = (tallies: Odds<Tally>, wound: Odds<Wound>): Odds<Exchange> =>
  tallies.map((next) => ({ blows: range(1, next.hits).map(() => wound), next }));

/** A fatal missile is the last to hit. Keeping it apart lets the others be summed as plain dice. */
function landed(tried: Odds<number>, wound: Odds<Wound>): Pick<Barrage, "hits" | "damage"> {
  const fatal = Odds.yesOrNo(wound.chance((n) => n === FATAL).reduced());
  const plain = wound.where((n) => n !== FATAL);
  const orFatal = (ended: number, otherwise: Odds<number>): Odds<number> =>
    fatal.flatMap((is) => (is === "yes" ? Odds.certain(ended) : otherwise));
  const [hits, damage] = [[Odds.certain(0)], [Odds.certain(0)]];
  let [total, lives] = [Odds.certain(0), Odds.certain(0)];
  for (let count = 0; count < highest(tried); count++) {
    hits.push(orFatal(0, at(hits, count)).map((n) => n + 1));
    [total, lives] = [add(total, plain), orFatal(FATAL, lives)];
    damage.push(lives.flatMap((n) => (n === FATAL ? Odds.certain(FATAL) : total)));
  }
  const mixed = (byCount: readonly Odds<number>[]): Odds<number> => sorted(tried.flatMap((n) => at(byCount, n)));
  return { hits: mixed(hits), damage: mixed(damage) };
}

const ONE_HIT = Odds.certain(1);
/** Turns a decimal chance into a whole weight, with digits to spare. */
const SCALE = 2 ** 80;

/**
 * The monster with its life counted in hits instead of HP. Every hit rolls the same wound, so the wide sums of damage
 * are made once a hit, and not again for each volley and each way that it can go.
 */
function inHits({ wound, target, multishot, rules }: Volley, foes: Odds<Foe>): Odds<Foe> {
  const now = conditionOf(target);
  const most = MOST_ACTIONS * highest(multishot.shots);
  const chances: number[] = [];
  for (const { died, alive } of deaths(() => Odds.certain({ blows: [wound], next: now }), now, foes, rules.melee)) {
    chances.push(died);
    if (alive <= NEGLIGIBLE) break;
    if (chances.length === most) {
      chances.push(alive);
      break;
    }
  }
  return Odds.weighted(chances.map((chance, i) => [{ level: 0, hp: i + 1 }, Math.round(chance * SCALE)]));
}

export function barrageOf(volley: Volley, foes: Odds<Foe>): Barrage {
  const { wound, target, rules } = volley;
  const start = conditionOf(target);
  const first = volley.tallies(start);
  const { hits, damage } = landed(sorted(first.map((tally) => tally.hits)), wound);
  const killed = chanceToKill(exchangesOf(first, wound), foes, rules.melee, damage);
  const lasting = untilDead(
    (now) => exchangesOf(volley.tallies(now), ONE_HIT),
    start,
    inHits(volley, foes),
    rules.melee,
  );
  return { hits, damage, killed, lasting };
}
