// A fight's odds as chances, JSON and a chart.
import type { Duel } from "../../src/mechanics/fight/duel.ts";
import { type Outcome, outcomeOf } from "../../src/mechanics/fight/outcome.ts";
import { Chance } from "../../src/odds/chance.ts";
import type { Figures } from "../../src/reply/card.ts";
import { type Chart, curve } from "../../src/reply/chart.ts";
import { decimals } from "../../src/reply/decimals.ts";
import { percent } from "../../src/reply/numbers.ts";
import { grouped } from "../../src/words.ts";

const SCALE = 2 ** 80;

/** Certain only where nothing was dropped on the way. */
export function chanceToWin({ won, lost, complete }: Outcome): Chance {
  const ways = (chance: number): bigint => BigInt(Math.ceil(chance * SCALE) || Number(!complete));
  return new Chance(ways(won), ways(won) + ways(lost));
}

/** The HP that a win costs at most, `share` times in 100. */
export function costAt({ won, damage }: Outcome, share: number): number {
  let sum = 0;
  return damage.findIndex((chance) => {
    sum += chance;
    return sum >= (won * share) / 100;
  });
}

const DIGITS = 12;

export const figuresOf = ({ won, lost, damage }: Outcome): Figures => ({
  odds: {
    won: decimals(Object.entries({ yes: won, no: lost }), DIGITS),
    damage: decimals([...damage.entries(), ["fatal", lost]], DIGITS),
  },
  messages: [],
});

/** With any HP you win just the fights that cost less, so one fight at twice your HP gives the whole curve. */
export function hpChart(duel: Duel, own: Outcome): Chart {
  const { hp } = duel.you;
  const sturdier = outcomeOf({ ...duel, you: { ...duel.you, hp: 2 * hp } });
  const { damage } = typeof sturdier === "string" ? own : sturdier;
  const wins = [0];
  for (const chance of damage) wins.push((wins.at(-1) ?? 0) + chance);
  const chance = percent(chanceToWin(own));
  return {
    kind: "curves",
    title: "Chance to win, by your HP",
    xLabel: "Your HP at the start",
    yLabel: "Chance to win",
    series: [{ name: "Win", points: curve(damage.length, (n) => wins[n] ?? 0) }],
    mark: { x: hp, y: own.won, label: `You: ${chance}` },
    summary: `${chance} to win with ${grouped(hp)} HP.`,
  };
}
