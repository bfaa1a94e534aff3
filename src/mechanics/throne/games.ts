import { unique } from "../../lists.ts";
import { allMarked, byGame } from "../shared/by-game.ts";
import { audienceLine, EFFECT_MESSAGES, genocideLine, OTHER_MESSAGES, VLAD_MESSAGES } from "./messages.ts";
import { grantsUnlessUnlucky, oneOrTwoLuck, type ThroneRules, wishOrHarm } from "./sit.ts";
import { slashem } from "./variants/slashem.ts";

const v343: ThroneRules = {
  grants: grantsUnlessUnlucky,
  consoled: (luck) => luck + 1,
  blindingCost: () => 0,
  vanishesBehindYou: false,
  says: EFFECT_MESSAGES,
};
const v367: ThroneRules = {
  ...v343,
  blindingCost: oneOrTwoLuck,
  says: { ...v343.says, genocide: genocideLine("thine") },
};
const v500: ThroneRules = {
  ...v367,
  vanishesBehindYou: true,
  vladSit: wishOrHarm,
  says: { ...v367.says, audience: audienceLine("Thine"), ...VLAD_MESSAGES },
};

export const thrones = byGame<ThroneRules>(
  {
    topic: "sitting on a throne",
    messages: { Throne: unique([v343.says, v500.says, OTHER_MESSAGES].flatMap((says) => Object.values(says))) },
  },
  allMarked<ThroneRules>("checked", { "3.4.3": v343, "3.6.7": v367, "5.0.0": v500, slashem: { ...v343, ...slashem } }),
);
