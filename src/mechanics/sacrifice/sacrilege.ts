// Offerings that offend: pray.c dosacrifice and gods_upset (5.0.0: desecrate_altar).
import { godSays } from "../gods/messages.ts";
import type { OfferingDraft } from "./draft.ts";
import { SACRIFICE_MESSAGES as SAYS } from "./messages.ts";
import type { Verdict } from "./outcome.ts";

export function desecrate(draft: OfferingDraft): Verdict {
  const { altar } = draft.offering;
  if (draft.atHome) {
    const { record, anger } = draft.rules.ownTemplePenalty;
    draft.changeRecord(record);
    draft.after.anger += anger;
  }
  draft.print(SAYS.charged);
  draft.print(SAYS.noticed, { god: draft.altarGod });
  draft.tell(godSays(draft.altarGod, SAYS.desecrate, draft.dice));
  draft.sufferSmiting(altar);
  return "desecration";
}

/** Insulting a rival pleases your own god a little. */
export function insult(draft: OfferingDraft): Verdict {
  const { altar } = draft.offering;
  draft.after.anger = Math.max(0, draft.after.anger + (draft.atHome ? 1 : -1));
  draft.sufferWrath(altar);
  return "insult";
}
