import { allMarked, byGame } from "../shared/by-game.ts";
import { EXCALIBUR_MESSAGES, type ExcaliburRules } from "./excalibur.ts";

const v343: ExcaliburRules = { ladyOneIn: () => 6, rustsOneIn: 2, monsterFaces: 1, wishPercent: (depth) => 20 - depth };
const v367: ExcaliburRules = { ...v343, rustsOneIn: 1 };

export const dipping = byGame(
  { topic: "dipping for Excalibur", messages: { Fountain: Object.values(EXCALIBUR_MESSAGES) } },
  allMarked<ExcaliburRules>("checked", {
    "3.4.3": v343,
    "3.6.7": v367,
    "5.0.0": { ...v367, ladyOneIn: (role) => (role.id === "knight" ? 6 : 30) },
    slashem: { ...v343, ladyOneIn: () => 8, monsterFaces: 2, wishPercent: (depth) => 40 - 5 * depth },
  }),
);
