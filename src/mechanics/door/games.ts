import { RANDOM } from "../random/games.ts";
import { allMarked, byGame } from "../shared/by-game.ts";
import { BLADES } from "./force.ts";
import { DOOR_MESSAGES, type DoorRules, LOCK_MESSAGES, THUDS } from "./rules.ts";
import { SLASHEM_MESSAGES, slashem } from "./variants/slashem.ts";

const v343: DoorRules = {
  random: RANDOM["3.4.3"],
  thuds: [THUDS.whammm],
  // The mattock is a weapon of this skill; a pick-axe is a tool, and bashes.
  blades: [...BLADES, "pick-axe"],
  // doforce names these two, and so lets a grappling hook pass.
  isTooLimp: ({ name }) => name === "flail" || name === "aklys",
  forcesBox: (sides) => 2 * sides,
};
const v367: DoorRules = { ...v343, random: RANDOM["3.6.7"], blades: BLADES, isTooLimp: () => true };

export const locks = byGame<DoorRules>(
  {
    topic: "doors and locks",
    messages: {
      Door: [...Object.values(DOOR_MESSAGES), ...Object.values(THUDS)],
      Lock: [...Object.values(LOCK_MESSAGES), ...SLASHEM_MESSAGES],
    },
  },
  allMarked<DoorRules>("checked", {
    "3.4.3": v343,
    "3.6.7": v367,
    "5.0.0": { ...v367, random: RANDOM["5.0.0"], thuds: [THUDS.softer, THUDS.thwack] },
    slashem: { ...v343, random: RANDOM.slashem, ...slashem },
  }),
);
