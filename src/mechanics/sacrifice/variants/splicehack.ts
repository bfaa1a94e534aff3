// SpliceHack: pray.c dosacrifice and minion.c dlord.
import { kinOf } from "../../../hero/derive.ts";
import { Odds } from "../../../odds/odds.ts";
import { hasTrait } from "../../../tables/rows.ts";
import { godSays } from "../../gods/messages.ts";
import { message } from "../../shared/message.ts";
import type { OfferingDraft } from "../draft.ts";
import { SACRIFICE_MESSAGES as SAYS } from "../messages.ts";
import { fatalTouch, standardWorth, wraithsPleaseAll } from "../offer.ts";
import type { Verdict } from "../outcome.ts";
import { raiseLuck, tryArtifact } from "../own-altar.ts";
import { offThePlanes } from "../own-race.ts";
import type { Offering, SacrificeRules } from "../rules.ts";
import { isStale } from "../value.ts";

export const SPLICE_MESSAGES = {
  dress: message("You dress the sacrifice with your knife.", "SpliceHack: a sacrificial knife adds 2 to its value."),
  notAlone: message(
    '"Thou shalt not be alone in thy quest!"',
    "SpliceHack: your god sent a tame minion. It counts as a gift, and your prayer timeout is still 0.",
  ),
} as const;

const KIN: Readonly<Record<string, string>> = { drow: "elf", infernal: "demon", vampire: "undead" };
const LORDS = ["Juiblex", "Zuggotomoy", "Buer", "Kostchtchie", "Yeenoghu"];
const LOWEST_MINION_LEVEL = 5;

const isDressed = ({ status, corpse }: Offering): boolean => status.has("knife") && !isStale(corpse);

function tryMinion(draft: OfferingDraft): Verdict | undefined {
  const { level, luck, gifts } = draft.offering;
  if (level < LOWEST_MINION_LEVEL || luck < 0 || !draft.dice.chance(1, 10 + 4 * gifts)) return undefined;
  draft.tell(godSays(draft.ownGod, SPLICE_MESSAGES.notAlone, draft.dice));
  draft.after.gift = "minion";
  draft.after.gifts = gifts + 1;
  if (draft.god === "chaotic") draft.remark("may crash");
  return "favor";
}

export const asInSplicehack = (parent: SacrificeRules): SacrificeRules => ({
  ...parent,
  ownStatus: ["knife"],
  uncovered(offering, rules) {
    const { converted, role, race } = offering;
    const odd = converted && role.id === "convict" && ["dwarf", "gnome"].includes(race.name);
    return odd ? `a converted ${race.name} Convict` : parent.uncovered?.(offering, rules);
  },
  isKin: (monster, race) => hasTrait(monster, KIN[race.name] ?? kinOf(race)),
  begin({ after, offering }) {
    after.gifts = offering.gifts;
  },
  handle(draft) {
    const end = fatalTouch(draft);
    if (!end && isDressed(draft.offering)) draft.print(SPLICE_MESSAGES.dress);
    return end;
  },
  worth: (offering, rules) => standardWorth(offering, rules) + (isDressed(offering) ? 2 : 0),
  staleStillCounts: false,
  undeadPleases: wraithsPleaseAll,
  scoldsTheDark: () => true,
  lords: offThePlanes(({ altar, alignment }) =>
    Odds.even([
      ...LORDS.map((name) => ({ name, peaceful: alignment === "chaotic" })),
      ...(altar === "moloch" ? [{ name: "Pazuzu", peaceful: true }] : []),
    ]),
  ),
  defendAltar(draft, won) {
    if (!won) return parent.defendAltar(draft, won);
    draft.after.minions += 1;
    draft.angerPriest();
  },
  reward: (draft, value) => tryArtifact(draft, value) ?? tryMinion(draft) ?? raiseLuck(draft, value),
  wording: { ...parent.wording, neutralConsumed: SAYS.cloud },
});
