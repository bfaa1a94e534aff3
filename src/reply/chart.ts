import { at, range } from "../lists.ts";
import { highest, lowest } from "../odds/arithmetic.ts";
import type { Odds } from "../odds/odds.ts";
import { chanceAtMost, percentile } from "../odds/spread.ts";
import { grouped } from "../words.ts";
import { spreadOf } from "./numbers.ts";

export interface Point {
  readonly x: number;
  /** A share, from 0 to 1. */
  readonly y: number;
}

/** A picture as plain data. src/chart draws it. */
export interface Chart {
  readonly kind: "bars" | "curves";
  readonly title: string;
  readonly xLabel: string;
  readonly yLabel: string;
  readonly series: readonly { readonly name: string; readonly points: readonly Point[] }[];
  /** The asker's own point. */
  readonly mark?: Point & { readonly label: string };
  /** What it shows, for those who cannot see it. */
  readonly summary: string;
}

export interface Mark {
  readonly x: number;
  readonly label: string;
}

export const hpMark = (hp?: number): Mark | undefined => (hp ? { x: hp, label: `Your HP: ${grouped(hp)}` } : undefined);

const MOST_BARS = 60;
const CURVE_POINTS = 120;

/** The spread of a number. Wide ones are pooled into bars of equal width, and lose their thinnest tails. */
export function barChart(title: string, xLabel: string, odds: Odds<number>, given?: Mark): Chart {
  const wide = highest(odds) - lowest(odds) >= MOST_BARS && odds.weights.some((weight) => weight !== odds.weights[0]);
  const ends = wide ? [percentile(odds, 0.1), percentile(odds, 99.5)] : [lowest(odds), highest(odds)];
  const mark = given && given.x >= lowest(odds) && given.x <= highest(odds) ? given : undefined;
  const reach = mark ? [...ends, mark.x] : ends;
  const low = Math.min(...reach);
  const width = Math.ceil((Math.max(...reach) - low + 1) / MOST_BARS);
  const points = range(0, Math.floor((Math.max(...reach) - low) / width)).map((i) => {
    const from = low + i * width;
    return {
      x: from + (width - 1) / 2,
      y: chanceAtMost(odds, from + width - 1).toNumber() - chanceAtMost(odds, from - 1).toNumber(),
    };
  });
  const median = percentile(odds, 50);
  const { x, label } = mark ?? { x: median, label: `Median: ${grouped(median)}` };
  return {
    kind: "bars",
    title,
    xLabel,
    yLabel: width > 1 ? `Chance per ${grouped(width)}` : "Chance",
    series: [{ name: xLabel, points }],
    mark: { x, y: at(points, Math.floor((x - low) / width)).y, label },
    summary: `${xLabel}: ${spreadOf(odds)}.`,
  };
}

/** A curve's points at whole numbers from 0 to `last`. */
export function curve(last: number, heightAt: (x: number) => number): Point[] {
  const steps = Math.min(last, CURVE_POINTS);
  return range(0, steps).map((i) => {
    const x = Math.round((i * last) / steps);
    return { x, y: heightAt(x) };
  });
}
