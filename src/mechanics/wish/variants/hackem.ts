// objnam.c readobjnam, and artifact.c forbidden_artifact.
import { barredTo, questTouch } from "../artifact.ts";
import type { WishRules } from "../rules.ts";
import { evilhack, RANGER_BOWS } from "./evilhack.ts";
import { xnethack } from "./xnethack.ts";

const SHUNNED: Readonly<Record<string, readonly string[]>> = {
  "flame mage": ["Frost Brand", "Deep Freeze"],
  "ice mage": ["Fire Brand", "Firewall"],
};

export const hackem = {
  barred: barredTo({ ranger: RANGER_BOWS, pirate: ["Reaver"] }),
  drawnBases: ["Shamblestick"],
  touch: (artifact, { role }) => ({ ...questTouch(artifact), shuns: SHUNNED[role.id]?.includes(artifact.name) }),
  count: evilhack.count,
  ringPlus: xnethack.ringPlus,
} satisfies Partial<WishRules>;
