// fountain.c dipfountain, whose test lacks the "!" that its parent has.
import { Chance } from "../../../odds/chance.ts";
import { doubledDepth } from "../../shared/fountain.ts";
import type { ExcaliburRules } from "../excalibur.ts";

export const xnethack = {
  worthyLevel: (role) => (role.id === "knight" ? 5 : 10),
  ladyAnswers: (role) => (role.id === "knight" ? Chance.of(5, 6) : Chance.of(29, 30)),
  aggravated: doubledDepth,
  exceptions: ["A Knight who has ever abused their alignment needs level 10, like anyone else."],
} satisfies Partial<ExcaliburRules>;
