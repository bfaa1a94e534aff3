// SlashTHEM: pray.c dosacrifice, u_init.c, and minion.c lawful_minion, neutral_minion and chaotic_minion.
import { kinOf } from "../../../hero/derive.ts";
import { range } from "../../../lists.ts";
import { Odds } from "../../../odds/odds.ts";
import { hasTrait } from "../../../tables/rows.ts";
import { recordCap } from "../../gods/standing.ts";
import { SACRIFICE_MESSAGES as SAYS } from "../messages.ts";
import { fatalTouch } from "../offer.ts";
import type { Believer, SacrificeRules } from "../rules.ts";
import { giftOrFavor } from "./slashem.ts";
import { type Servants, servantsOf } from "./slashem-minions.ts";

const servants: Servants = servantsOf((rank) => (rank < 1 ? Odds.certain(rank) : Odds.even(range(1, rank))));

const KIN: Readonly<Record<string, string>> = {
  doppelganger: "human",
  incantifier: "human",
  drow: "elf",
  lycanthrope: "werecreature",
};

/** A vampire can only start chaotic, so a convert has these too. */
const startingSins = ({ role, race }: Believer): number =>
  (role.id === "convict" ? 16 : 0) + (race.name === "vampire" && role.id !== "necromancer" ? 5 : 0);

export const asInSlashthem = (parent: SacrificeRules): SacrificeRules => ({
  ...parent,
  uncovered(offering, rules) {
    const { race, corpse, altar } = offering;
    const stains = race.name === "ogre" && corpse.kin && !rules.isDark(altar, offering);
    return stains ? `an ogre's blood on a ${altar} altar` : parent.uncovered?.(offering, rules);
  },
  recordCap: (turn, hero) => recordCap(turn) - startingSins(hero),
  isKin: (monster, race) => monster.name !== "The Immortal Rot" && hasTrait(monster, KIN[race.name] ?? kinOf(race)),
  // Stoning is slow here (trap.c instapetrify), so the offering goes on.
  handle: (draft) => void fatalTouch(draft),
  relishesKin: (offering) => offering.role.id === "lunatic" || Boolean(parent.relishesKin?.(offering)),
  recordLost: { kin: 25, pet: 25, rejection: 25, priest: 50 },
  rejectionIsPunished: () => true,
  reward: giftOrFavor(servants),
  wording: { ...parent.wording, neutralConsumed: SAYS.cloud },
});
