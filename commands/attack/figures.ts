import type { Lasting } from "../../src/mechanics/attack/lasting.ts";
import type { Prospect } from "../../src/mechanics/attack/prospect.ts";
import { FATAL } from "../../src/mechanics/attack/wound.ts";
import { Odds } from "../../src/odds/odds.ts";
import { oddsOfValue } from "../../src/odds/outcome.ts";
import type { Figures } from "../../src/reply/card.ts";
import { decimals } from "../../src/reply/decimals.ts";
import { fractions } from "../../src/reply/forecast.ts";

export const shownDamage = (damage: number): number | string => (damage === FATAL ? "fatal" : damage);

export const lastingFigures = ({ chances, more }: Lasting): Record<string, string> =>
  decimals([...chances.entries(), ["more", more]], 12);

export const figuresOf = ({ swings, damage, killed, lasting }: Prospect): Figures => ({
  odds: {
    hits: fractions(swings.map(({ hits }) => hits)),
    damage: fractions(damage.map(shownDamage)),
    hurt: fractions(oddsOfValue(swings, ({ hurt }) => hurt)),
    effect: fractions(swings.map(({ effect }) => effect ?? "none")),
    killed: fractions(Odds.yesOrNo(killed)),
    swings: lastingFigures(lasting),
  },
  messages: [],
});
