// EvilHack's gods try for an artifact or for an ordinary gift, never both: pray.c dosacrifice.
import { oncePer } from "../../../lists.ts";
import { Chance } from "../../../odds/chance.ts";
import { Odds } from "../../../odds/odds.ts";
import { ownTable } from "../../../tables/tables.ts";
import { giftBar } from "../../gods/gifts.ts";
import { godSays } from "../../gods/messages.ts";
import { message } from "../../shared/message.ts";
import type { OfferingDraft } from "../draft.ts";
import { SACRIFICE_MESSAGES as SAYS } from "../messages.ts";
import type { Verdict } from "../outcome.ts";
import { giveArtifact, raiseLuck } from "../own-altar.ts";
import type { Offering } from "../rules.ts";
import type { OrdinaryGifts } from "../schemas.ts";

const ORDINARY = "EvilHack: an ordinary gift, not an artifact. Your prayer timeout was set anew, so do not pray yet.";

export const ORDINARY_MESSAGES = {
  valorously: message('"Use this gift valorously!"', ORDINARY),
  ominously: message('"Use this gift ominously!"', ORDINARY),
  skillfully: message('"Use this gift skillfully!"', ORDINARY),
} as const;

export const LOWEST_ARTIFACT_LEVEL = 4;
const CASTERS = ["druid", "healer", "infidel", "priest", "wizard"];

const ordinaryGifts = ownTable<readonly OrdinaryGifts[]>("ordinary-gifts.jsonl");

const itemsFor = oncePer(({ tables, role, race }: Offering) => {
  const row = ordinaryGifts(tables).find((each) => each.role === role.id && each.race === race.name);
  if (!row) throw new RangeError(`no ordinary gifts for ${race.name} ${role.id}`);
  return { weapon: Odds.weighted(Object.entries(row.weapon)), armor: Odds.weighted(Object.entries(row.armor)) };
});

/** The chance that it is an artifact which is tried. */
const artifactTried = oncePer((hero: Offering): Chance => {
  const ownIsLeft = hero.giftPool.some((gift) => gift.role === hero.role.id && !giftBar(gift, hero, 0));
  if (ownIsLeft && hero.level >= LOWEST_ARTIFACT_LEVEL) return Chance.ALWAYS;
  return hero.status.has("cracked")
    ? Chance.NEVER
    : Chance.of(Math.min(10, Math.floor((hero.level + 12) ** 2 / 100)), 10);
});

function artifactWon({ level, status, gifts }: Offering): Chance {
  if (level < LOWEST_ARTIFACT_LEVEL || status.has("cracked")) return Chance.NEVER;
  const wishes = status.has("wished-twice") ? 2 : Number(status.has("wished"));
  return Chance.of(1, (status.has("abused") ? 10 : 6) + 2 * gifts + 2 * wishes);
}

export const artifactRoll = (hero: Offering): Chance =>
  hero.luck < 0 ? Chance.NEVER : artifactTried(hero).times(artifactWon(hero));

/** Each giver says whether its gift was magical, as only such a one counts. */
function giveBook(draft: OfferingDraft): boolean {
  if (!draft.has("blind")) draft.print(SAYS.spellbook);
  draft.tell(godSays(draft.ownGod, ORDINARY_MESSAGES.skillfully, draft.dice));
  draft.after.gift = "spellbook";
  return true;
}

function giveGear(draft: OfferingDraft, kind: "weapon" | "armor"): boolean {
  const { offering, dice } = draft;
  const item = dice.pick(itemsFor(offering)[kind]);
  draft.tell(godSays(draft.ownGod, ORDINARY_MESSAGES[draft.god === "moloch" ? "ominously" : "valorously"], dice));
  draft.after.gift = kind;
  draft.after.item = item;
  return offering.tables.item(item).magical || dice.chance(1, draft.has("abused") ? 8 : 4);
}

function tryOrdinaryGift(draft: OfferingDraft): Verdict | undefined {
  const { gifts, role, race, level } = draft.offering;
  const { dice, rules } = draft;
  if (!dice.chance(1, (draft.has("abused") ? 6 : 5) + 2 * gifts)) return undefined;
  const kind = dice.chance(1, 2) ? "weapon" : "armor";
  const reads = CASTERS.includes(role.id) && race.name !== "draugr";
  const magical = kind === "armor" && reads && dice.chance(1, 3) ? giveBook(draft) : giveGear(draft, kind);
  draft.after.gifts = gifts + Number(magical);
  draft.after.timeout = rules.random.rnz(300 + 50 * draft.after.gifts, level);
  return "favor";
}

function tryGift(draft: OfferingDraft, value: number): Verdict | undefined {
  const { offering, dice } = draft;
  if (!dice.happens(artifactTried(offering))) return tryOrdinaryGift(draft);
  return dice.happens(artifactWon(offering)) ? giveArtifact(draft, value) : undefined;
}

export const eitherGiftOrLuck = (draft: OfferingDraft, value: number): Verdict =>
  (draft.offering.luck >= 0 ? tryGift(draft, value) : undefined) ?? raiseLuck(draft, value);
