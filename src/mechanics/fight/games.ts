import type { GameId } from "../../games/games.ts";
import { Odds } from "../../odds/odds.ts";
import { attacking } from "../attack/games.ts";
import { byGame, checked, type Entry } from "../shared/by-game.ts";
import { threats } from "../threat/games.ts";
import type { FightRules } from "./duel.ts";
import type { OrderRules } from "./order.ts";

const v343: OrderRules = {
  gains: { normal: Odds.certain(12), fast: Odds.even([12, 18, 18]), "very-fast": Odds.even([18, 18, 24]) },
  cutIn: 13,
};

const v367: OrderRules = {
  gains: { normal: Odds.certain(12), fast: Odds.even([12, 12, 24]), "very-fast": Odds.even([12, 24, 24]) },
  cutIn: 12,
};

function rulesOf(id: GameId, order: OrderRules): Entry<FightRules> {
  return checked({ order, attack: attacking.rulesIn({ id }), threat: threats.rulesIn({ id }) });
}

export const fighting = byGame<FightRules>(
  { topic: "whole fights" },
  {
    "3.4.3": rulesOf("3.4.3", v343),
    "3.6.7": rulesOf("3.6.7", v367),
    "5.0.0": rulesOf("5.0.0", v367),
    slashem: rulesOf("slashem", v343),
  },
);
