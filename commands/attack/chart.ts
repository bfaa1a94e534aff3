import { actionsFor, type Lasting, MOST_ACTIONS } from "../../src/mechanics/attack/lasting.ts";
import { type Chart, curve } from "../../src/reply/chart.ts";
import { capitalized } from "../../src/words.ts";
import { lastingText } from "./wording.ts";

/** `own` is the count that a roll took. */
export function lastingChart(ways: readonly { name: string; lasting: Lasting }[], action: string, own?: number): Chart {
  const by = ({ chances }: Lasting, count: number): number =>
    chances.slice(0, count + 1).reduce((total, chance) => total + chance, 0);
  const last = Math.max(3, own ?? 0, ...ways.map(({ lasting }) => actionsFor(lasting, 0.99) ?? MOST_ACTIONS));
  const [first] = ways;
  return {
    kind: "curves",
    title: "Chance that it is dead",
    xLabel: capitalized(`${action}s`),
    yLabel: "Chance by then",
    series: ways.map(({ name, lasting }) => ({ name, points: curve(last, (count) => by(lasting, count)) })),
    mark: own && first ? { x: own, y: by(first.lasting, own), label: `You: ${own}` } : undefined,
    summary: ways.map(({ name, lasting }) => `${capitalized(name)}: ${lastingText(lasting, action)}.`).join(" "),
  };
}
