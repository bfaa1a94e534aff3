// EvilHack: pray.c dosacrifice.
import { kinOf } from "../../../hero/derive.ts";
import { Chance } from "../../../odds/chance.ts";
import { hasTrait } from "../../../tables/rows.ts";
import { leaningOf } from "../../gods/standing.ts";
import { message } from "../../shared/message.ts";
import type { OfferingDraft } from "../draft.ts";
import { SACRIFICE_MESSAGES as SAYS } from "../messages.ts";
import { UNICORN_BONUS } from "../offer.ts";
import type { Verdict } from "../outcome.ts";
import { forgeDirge } from "../own-race.ts";
import { minionIfAbove } from "../rival-altar.ts";
import type { Offering, SacrificeRules } from "../rules.ts";
import { isStale, shareLeft } from "../value.ts";
import { artifactRoll, eitherGiftOrLuck, LOWEST_ARTIFACT_LEVEL } from "./evilhack-gifts.ts";

const CRACKED = "EvilHack: the altar is cracked. It still takes offerings, but gives no more artifacts.";

export const CRACK_MESSAGES = {
  splits: message("A bolt of lightning from above strikes the altar, nearly splitting it in two!", CRACKED),
  shudders: message("You feel a surge of energy as the altar you're standing on shudders violently!", CRACKED),
} as const;

function freshWorth({ corpse, alignment, status }: Offering): number {
  const undead = corpse.undead && leaningOf(alignment) !== "chaotic";
  const whole = corpse.difficulty + 1 + Number(undead) + (corpse.unicorn ? UNICORN_BONUS : 0);
  return shareLeft(status.has("knife") ? whole + Math.floor(whole / 2) : whole, corpse.eaten);
}

const isInfidel = ({ alignment }: Offering): boolean => alignment === "unaligned";
const courtsAnotherGod = ({ record, altar }: Offering): boolean => record < 0 && altar !== "moloch";

/** The turns for which Moloch is content. */
function reprieve(offering: Offering): number {
  const { corpse, race } = offering;
  const ownRace = corpse.species && hasTrait(corpse.species, kinOf(race));
  return ownRace || !(isStale(corpse) || courtsAnotherGod(offering)) ? 500 * freshWorth(offering) : 0;
}

function uncovered({ status }: Offering): string | undefined {
  return status.has("knife") && status.has("long-sword") ? "wielding both a knife and a long sword" : undefined;
}

/** What Hack'EM keeps of EvilHack. */
export const withInfidels = (parent: SacrificeRules): SacrificeRules => ({
  ...parent,
  ownStatus: ["idol", "long-sword", "knife"],
  uncovered: (offering, rules) => uncovered(offering) ?? parent.uncovered?.(offering, rules),
  begin({ after, offering }) {
    after.gifts = offering.gifts;
  },
  finish({ after, offering }, verdict) {
    if (isInfidel(offering)) after.reprieve = verdict === "petrified" ? 0 : reprieve(offering);
  },
  worth: (offering) => (isStale(offering.corpse) ? 0 : freshWorth(offering)),
  forgivesPets: (offering) => isInfidel(offering) && !courtsAnotherGod(offering),
  lords: () => undefined,
  rewardKinslayer(draft) {
    if (draft.god === "chaotic" && draft.has("long-sword") && !draft.has("cracked")) forgeDirge(draft, "sword");
  },
  winChance(offering) {
    const hindered = isInfidel(offering) && offering.place === "dungeon" && !offering.status.has("idol");
    return parent.winChance(offering).times(Chance.of(1, hindered ? 5 : 1));
  },
  defendAltar(draft, won) {
    if (!won) return parent.defendAltar(draft, won);
    const { recordCap, level } = draft.offering;
    minionIfAbove(draft, Math.floor((3 * recordCap) / (draft.has("priest") ? 12 : level)));
    draft.angerPriest();
  },
  giftPool: (tables, role, status) =>
    parent.giftPool(tables, role, status).filter(({ name }) => name !== "Secespita" || !status.has("knife")),
  wording: { ...parent.wording, neutralConsumed: SAYS.cloud },
});

const KIN: Readonly<Record<string, readonly string[]>> = {
  elf: ["elf", "drow"],
  drow: ["drow", "elf"],
  vampire: ["vampire", "human"],
  draugr: ["zombie"],
};

function riskCrack(draft: OfferingDraft, verdict: Verdict): void {
  const sure = verdict === "artifact" || verdict === "converted" || draft.after.gift === "Dirge";
  if (!sure && !(verdict === "altar won" && draft.dice.chance(1, 100))) return;
  draft.print(CRACK_MESSAGES[draft.has("blind") ? "shudders" : "splits"]);
  draft.after.cracked = "yes";
}

/** The rest, on top of `withInfidels`. */
export const asInEvilhack = (parent: SacrificeRules): SacrificeRules => ({
  ...parent,
  ownStatus: [...parent.ownStatus, "abused", "cracked", "wished", "wished-twice"],
  uncovered: (offering, rules) =>
    offering.race.name === "draugr" && offering.corpse.leftBy && hasTrait(offering.corpse.leftBy, "zombie")
      ? "a draugr offering a zombie's corpse"
      : parent.uncovered?.(offering, rules),
  isKin: (monster, race) => (KIN[race.name] ?? [kinOf(race)]).some((trait) => hasTrait(monster, trait)),
  begin(draft) {
    parent.begin?.(draft);
    draft.after.item = "none";
    draft.after.cracked = draft.has("cracked") ? "yes" : "no";
  },
  finish(draft, verdict) {
    parent.finish?.(draft, verdict);
    riskCrack(draft, verdict);
  },
  onConverting({ after, offering }) {
    if (offering.race.name === "aasimar") after.record = -30;
  },
  lowestGiftLevel: LOWEST_ARTIFACT_LEVEL,
  giftRoll: artifactRoll,
  reward: eitherGiftOrLuck,
});
