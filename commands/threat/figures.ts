// The quantities of /threat, for a JSON answer.
import { AFFLICTIONS, suffers } from "../../src/mechanics/threat/plight.ts";
import type { Ending, Prospects } from "../../src/mechanics/threat/threat.ts";
import { Odds } from "../../src/odds/odds.ts";
import { type Settled, yesNo } from "../../src/odds/outcome.ts";
import type { Figures } from "../../src/reply/card.ts";
import { decimals } from "../../src/reply/decimals.ts";
import { fractions } from "../../src/reply/forecast.ts";

const READERS: readonly (readonly [string, (ending: Ending) => Settled])[] = [
  ["died", ({ died }) => yesNo(died)],
  ["drained", ({ plight }) => plight.drained],
  ["int", ({ plight }) => plight.intLost],
  ...AFFLICTIONS.map((name) => [name, ({ plight }: Ending) => yesNo(suffers(plight, name))] as const),
];

export const valuesOf = (ending: Ending): Record<string, Settled> =>
  Object.fromEntries(READERS.map(([name, read]) => [name, read(ending)]));

const rounded = (odds: Odds<Settled>): Record<string, string> =>
  decimals(
    odds.entries().map(([value, chance]) => [value, chance.toNumber()]),
    14,
  );

export function figuresOf({ endings, damage, hits }: Prospects, isExact: boolean): Figures {
  const print = isExact ? fractions : rounded;
  const lost = endings
    .map(({ died }) => died)
    .flatMap((died): Odds<Settled> => (died || !damage ? Odds.certain("fatal") : damage));
  const others = READERS.map(([name, read]) => [name, print(endings.map(read))]);
  const landed = hits();
  return {
    odds: { ...(landed && { hits: print(landed) }), damage: print(lost), ...Object.fromEntries(others) },
    messages: [],
  };
}
