import { unique } from "../../lists.ts";
import { Chance } from "../../odds/chance.ts";
import { slashemDemon } from "../fountain/variants/slashem.ts";
import { allMarked, byGame, checked } from "../shared/by-game.ts";
import { DRIES_UP, doubledDepth, WATER_DEMON } from "../shared/fountain.ts";
import type { Message } from "../shared/message.ts";
import { curseSword, EXCALIBUR_MESSAGES, type ExcaliburRules, WORTHY_LEVEL } from "./excalibur.ts";
import { brass } from "./variants/brass.ts";
import { dnethack } from "./variants/dnethack.ts";
import { evilhack } from "./variants/evilhack.ts";
import { hackem } from "./variants/hackem.ts";
import { slashthem } from "./variants/slashthem.ts";
import { xnethack } from "./variants/xnethack.ts";

const v343: ExcaliburRules = {
  worthyLevel: () => WORTHY_LEVEL,
  ladyAnswers: () => Chance.of(1, 6),
  prize: ({ alignment }) => (alignment === "lawful" ? "Excalibur" : undefined),
  chosen: "the lawful",
  refuse: curseSword,
  rustsOneIn: 2,
  uncurseFaces: 4,
  monsterFaces: 1,
  ...WATER_DEMON,
  driesUp: () => DRIES_UP,
  species: { demon: "water demon", nymph: "water nymph" },
  says: EXCALIBUR_MESSAGES,
};
const v367: ExcaliburRules = { ...v343, rustsOneIn: 1 };
const slashem: ExcaliburRules = {
  ...v343,
  ladyAnswers: () => Chance.of(1, 8),
  monsterFaces: 2,
  ...slashemDemon,
};

const linesOf = (games: readonly Pick<ExcaliburRules, "says">[]): Message[] =>
  unique(games.flatMap(({ says }) => Object.values(says)));

export const dipping = byGame<ExcaliburRules>(
  {
    topic: "dipping for Excalibur",
    messages: { Fountain: linesOf([v343]) },
    variantMessages: { Fountain: linesOf([evilhack, slashthem, brass, dnethack]) },
  },
  {
    ...allMarked<ExcaliburRules>("checked", {
      "3.4.3": v343,
      "3.6.7": v367,
      "5.0.0": {
        ...v367,
        ladyAnswers: (role) => Chance.of(1, role.id === "knight" ? 6 : 30),
        aggravated: doubledDepth,
      },
      slashem,
      slashthem: { ...slashem, ...slashthem },
      evilhack: { ...v367, ...evilhack },
      hackem: { ...v367, ...hackem },
      splicehack: v367,
      unnethack: v367,
      dnethack: { ...v343, ...dnethack },
      notdnethack: { ...v343, ...dnethack },
      notnotdnethack: { ...v343, ...dnethack },
      brass: { ...v343, ...brass },
    }),
    xnethack: checked(
      { ...v367, ...xnethack },
      "In xNetHack 9.1.0 (3dd346c) the Lady nearly always answers. That looks like a bug, so other versions may differ.",
    ),
  },
);
