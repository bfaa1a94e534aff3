// Hack'EM: pray.c dosacrifice and god_gives_pet; minion.c lawful_minion, neutral_minion and chaotic_minion.
import type { Alignment } from "../../../hero/hero.ts";
import { at, clamp } from "../../../lists.ts";
import { Odds } from "../../../odds/odds.ts";
import { godOf, leaningOf } from "../../gods/standing.ts";
import { message } from "../../shared/message.ts";
import type { OfferingDraft } from "../draft.ts";
import { SACRIFICE_MESSAGES as SAYS } from "../messages.ts";
import type { Verdict } from "../outcome.ts";
import { mayBeGifted, raiseLuck, tryArtifact } from "../own-altar.ts";
import type { Offering, SacrificeRules } from "../rules.ts";
import { firstDebt } from "../value.ts";
import { blessWeapon, sendServant } from "./slashem.ts";
import { judgedLevel, keeping, ranks } from "./slashem-minions.ts";

export const RECEDES = message(
  "You feel a powerful presence gather, but it suddenly recedes!",
  "Hack'EM: your god drew an elemental that is hostile to your magic, so you get nothing for this offering.",
);

const ELEMENTALS = ["acid", "air", "earth", "fire", "ice", "magma", "mud"].map((kind) => `${kind} elemental`);
const SHUNNED: Readonly<Record<string, readonly string[]>> = {
  "ice mage": ["fire elemental", "magma elemental"],
  "flame mage": ["ice elemental"],
};

/** The game's list skips ranks 3, 7 and 17, which fall back to the gremlin. */
const FIENDS = ranks(
  "gremlin, dretch, dretch|imp|homunculus|lemure|rutterkin, gremlin, black unicorn, hell hound pup, rutterkin, gremlin, horned devil, blood imp, " +
    "redcap, spined devil, barbed devil, vrock, babau, nalfeshnee, marilith, gremlin, bone devil, ice devil, pit fiend",
);

const SERVANTS: Readonly<Record<Alignment, (judged: number) => readonly string[]>> = {
  lawful: (judged) => (judged < 30 ? ["tengu", "tengu", "yuki-onna"] : ["angel"]),
  neutral: (judged) => (judged < 6 ? ["gray unicorn"] : judged > 9 ? ELEMENTALS : ["djinni"]),
  chaotic: (judged) => at(FIENDS, Math.floor((clamp(judged, 0, 30) * 2) / 3)),
};

const servants = keeping((side, level) =>
  judgedLevel(side, level).flatMap((judged) => Odds.even(SERVANTS[side](judged))),
);

function tryServant(draft: OfferingDraft): Verdict | undefined {
  const { luck, gifts, level, role, alignment } = draft.offering;
  const eligible = luck >= 0 && !draft.has("has-pet") && !draft.has("quest-done");
  if (!eligible || !draft.dice.chance(1, 10 + 4 * gifts)) return undefined;
  const servant = draft.dice.pick(servants(leaningOf(alignment), level));
  if (SHUNNED[role.id]?.includes(servant)) draft.tell(RECEDES);
  else sendServant(draft, servant);
  return "favor";
}

function tryBlessing(draft: OfferingDraft): Verdict | undefined {
  if (!draft.rollsBelow(1, 30 + draft.offering.level)) return undefined;
  if (draft.god !== "moloch") return blessWeapon(draft);
  draft.after.gift = "curse";
  if (!draft.has("blind")) draft.tell(SAYS.blessing, { item: "weapon", color: draft.color("black") });
  return "favor";
}

/** With no artifact to give, the game goes on to use an object that it has freed. */
function uncovered(offering: Offering, rules: SacrificeRules): string | undefined {
  const { role, converted, altar, alignment, corpse } = offering;
  if (altar !== godOf(alignment) || corpse.kin || firstDebt(offering) || !mayBeGifted(offering)) return undefined;
  if (role.id === "pirate") return converted ? "a converted Pirate's gifts" : undefined;
  return rules.giftDraw(offering, 0, rules) ? undefined : "a god who has no artifact left to give";
}

export const asInHackem = (parent: SacrificeRules): SacrificeRules => ({
  ...parent,
  ownStatus: [...parent.ownStatus, "has-pet", "quest-done"],
  uncovered: (offering, rules) => uncovered(offering, rules) ?? parent.uncovered?.(offering, rules),
  begin(draft) {
    parent.begin?.(draft);
    const { after } = draft;
    after.servant = "none";
    if (after.priest === "peaceful" && after.altar === "moloch" && !draft.atHome) after.priest = "angry";
  },
  floodedAltar: "moloch",
  giftPool: (tables, role, status) =>
    parent.giftPool(tables, role, status).filter((gift) => role.id !== "pirate" || gift.name === "The Marauder's Map"),
  reward: (draft, value) =>
    tryArtifact(draft, value) ?? tryServant(draft) ?? tryBlessing(draft) ?? raiseLuck(draft, value),
});
