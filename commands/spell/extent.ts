import type { Quantity } from "../../src/odds/amount.ts";
import { highest, lowest } from "../../src/odds/arithmetic.ts";

/** The least and the most that a quantity can be in these outcomes. Mixing their odds would take far longer. */
export function extentOf<Name extends string>(
  outcomes: readonly { readonly values: Readonly<Record<NoInfer<Name>, Quantity>> }[],
  name: Name,
): [low: number, high: number] {
  let low = Number.POSITIVE_INFINITY;
  let high = 0;
  for (const { values } of outcomes) {
    const value: Quantity = values[name];
    low = Math.min(low, typeof value === "number" ? value : lowest(value.odds()));
    high = Math.max(high, typeof value === "number" ? value : highest(value.odds()));
  }
  return [low, high];
}
