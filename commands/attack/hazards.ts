// What striking a monster can cost you, which a reply says before all else.

import { PROPERTY_NAMES, type Property } from "../../src/hero/properties.ts";
import { present } from "../../src/lists.ts";
import { isGloved } from "../../src/mechanics/attack/fighter.ts";
import { defensesAgainst, outlivesIt, passiveOf } from "../../src/mechanics/attack/passive.ts";
import type { Prospect } from "../../src/mechanics/attack/prospect.ts";
import type { Melee } from "../../src/mechanics/attack/swing.ts";
import { diceIn } from "../../src/mechanics/combat/dice.ts";
import { sorted } from "../../src/odds/arithmetic.ts";
import { oddsOfValue } from "../../src/odds/outcome.ts";
import type { Card } from "../../src/reply/card.ts";
import { ends, percent } from "../../src/reply/numbers.ts";
import { type Attack, hasTrait, type Monster } from "../../src/tables/rows.ts";
import { capitalized, listed } from "../../src/words.ts";

const SPOILS: Readonly<Record<string, string>> = {
  acid: "corrode",
  corrode: "corrode",
  rust: "rust",
  disenchant: "disenchant",
};

export function blastOf({ attacks }: Monster): string | undefined {
  const blast = attacks.find(({ how }) => how === "explode on death");
  return blast && `It explodes when it dies, for ${ends(diceIn(blast.dice).odds())} HP`;
}

function backlashText(passive: Attack, { melee, swings }: Prospect): string | undefined {
  const hurt = oddsOfValue(swings, (swing) => swing.hurt).map((n) => (n === "fatal" ? -1 : Number(n)));
  const [fatal, wounded] = [hurt.chance((n) => n < 0), hurt.chance((n) => n > 0)];
  const effect = swings.values.find((swing) => swing.effect)?.effect;
  const risks = present([
    fatal.possible && `${percent(fatal)} to ${effect === "stoned" ? "turn to stone and die" : "die outright"}`,
    wounded.possible && `${percent(wounded)} to lose ${ends(sorted(hurt.where((n) => n > 0)))} HP to ${passive.effect}`,
    effect &&
      effect !== "stoned" &&
      `${percent(swings.chance((swing) => swing.effect === effect))} to be ${effect}${effect === "paralyzed" ? ", which can be fatal" : ""}`,
  ]);
  if (!risks.length) return undefined;
  const defenses = defensesAgainst(passive, melee.target.monster).map((word) => PROPERTY_NAMES[word as Property]);
  const remedies = effect === "stoned" ? ["a weapon", "gloves", ...defenses] : defenses;
  const remedy = remedies.length ? ` ${capitalized(listed(remedies, "or"))} stops that.` : "";
  return `Each swing${outlivesIt(passive) ? "" : " that it survives"}: ${listed(risks)}.${remedy}`;
}

export function hazardsOf(prospect: Prospect): Pick<Card, "warnings" | "tone"> {
  const { melee, swings } = prospect;
  const passive = passiveOf(melee.target.monster);
  const blast = blastOf(melee.target.monster);
  const spoils = passive && SPOILS[passive.effect];
  const warnings = present([
    passive && backlashText(passive, prospect),
    blast && `${blast} to all beside it.`,
    spoils && melee.fighter.main.weapon && `Hitting it can ${spoils} your weapon.`,
  ]);
  const isDeadly = swings.values.some(({ hurt, effect }) => hurt === "fatal" || effect === "paralyzed");
  return { warnings, tone: isDeadly ? "deadly" : warnings.length ? "risky" : "plain" };
}

/** What the count of swings leaves out for this very monster. */
export function unfollowed({ target: { monster }, fighter }: Melee): string[] {
  const passive = passiveOf(monster);
  const held = present([fighter.main.weapon, fighter.off?.weapon]);
  const cancels = held.some(({ artifact }) => artifact?.name === "Magicbane");
  return present([
    passive?.effect === "cold" && !fighter.status.has("cold") && "your heat heals it, and it may multiply",
    /^(black|brown) pudding$/.test(monster.name) && held.length && "an iron weapon divides it",
    cancels && monster.name === "clay golem" && "Magicbane may cancel it, which destroys it",
    hasTrait(monster, "regenerates") && "it regenerates",
    monster.name === "leprechaun" && "it may dodge",
  ]);
}

/** What keeps its passive attack off you, as the answer would be very different without it. */
export function safeguardOf({ target: { monster }, fighter }: Melee): string | undefined {
  const passive = passiveOf(monster);
  if (!passive) return undefined;
  const defense = defensesAgainst(passive, monster).find((word) => fighter.status.has(word));
  if (defense) return `Your ${PROPERTY_NAMES[defense as Property]} stops its passive ${passive.effect}.`;
  const isCovered = fighter.main.weapon !== undefined || isGloved(fighter);
  return passive.effect === "petrification" && isCovered
    ? "Never hit it with a bare hand: that stones you."
    : undefined;
}
