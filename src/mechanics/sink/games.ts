import { byGame, checked, each } from "../shared/by-game.ts";
import { KICK_MESSAGES } from "./kick.ts";
import { FACES, SIP_MESSAGES, type SinkRules } from "./quaff.ts";

export const sinks = byGame<SinkRules>(
  {
    topic: "kicking or drinking from a sink",
    messages: { Sink: [...Object.values(KICK_MESSAGES), ...Object.values(SIP_MESSAGES)] },
  },
  {
    ...each(["3.4.3", "3.6.7", "slashem"], checked({ faces: FACES })),
    "5.0.0": checked({ faces: [...FACES, "gas"] }),
  },
);
