import { allMarked, byGame } from "../shared/by-game.ts";
import { type EngraveRules, HYPOCRITE, type Scuff } from "./wear.ts";

const STEP: Scuff = [1, 2, 3, 4, 5];
const BLOW: Scuff = [3];

const v343: EngraveRules = { attack: [STEP, BLOW], trip: [STEP], punishesHypocrisy: false };
const v367: EngraveRules = { attack: [BLOW], trip: [STEP, STEP], punishesHypocrisy: true };

export const engraving = byGame<EngraveRules>(
  { topic: "engraving Elbereth", messages: { Elbereth: [HYPOCRITE] } },
  allMarked("checked", { "3.4.3": v343, "3.6.7": v367, "5.0.0": v367, slashem: v343 }),
);
