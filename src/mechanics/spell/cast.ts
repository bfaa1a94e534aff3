import { d } from "../../odds/amount.ts";
import type { Dice } from "../../odds/dice.ts";
import type { Outcome } from "../../odds/outcome.ts";
import { type Caster, type ChanceRules, percentToCast } from "./chance.ts";
import { CASTING_MESSAGES as SAYS } from "./messages.ts";
import type { Spell } from "./spells.ts";

export const CASTER_STATUS = ["confused", "amulet"] as const;

export interface Attempt extends Caster {
  readonly spell: Spell;
  /** Infinite if there is enough. */
  readonly pw: number;
  readonly status: ReadonlySet<(typeof CASTER_STATUS)[number]>;
}

/** The spell's cost, and the energy lost before it is paid. */
interface Toll {
  readonly cost: number;
  readonly drained: number;
  readonly isFelt: boolean;
}

export interface CastingRules extends ChanceRules {
  /** What carrying the Amulet of Yendor does. `surcharge` rolls what it takes. */
  readonly amulet: (cost: number, pw: number, surcharge: () => number) => Toll;
  /** Armor in which the rule does not hold, with the reason. */
  readonly uncovered?: Readonly<Record<string, string>>;
  /** What else a caster without the energy can do. */
  readonly lastResort?: (caster: Caster) => string | undefined;
}

export type Cast = Outcome<{
  readonly result: "cast" | "failed" | "no energy";
  readonly fail: number;
  readonly energy: number;
  readonly nutrition: number;
}>;

export const costOf = ({ level }: Spell): number => 5 * level;

export const raisesCost: CastingRules["amulet"] = (cost, _pw, surcharge) => ({
  cost: cost + surcharge(),
  drained: 0,
  isFelt: true,
});

export const drainsFirst: CastingRules["amulet"] = (cost, pw, surcharge) => ({
  cost,
  drained: pw < cost ? 0 : Math.min(pw, surcharge()),
  isFelt: pw >= cost,
});

function hungerFor(cost: number, { spell, role, int }: Attempt): number {
  if (spell.name === "detect food") return 0;
  if (role.id !== "wizard" || int < 15) return 2 * cost;
  return int === 15 ? cost : int === 16 ? Math.trunc(cost / 2) : 0;
}

/** The rule for one attempt. Its chance is worked out once, not for each roll of the Amulet. */
export function casting(attempt: Attempt, rules: CastingRules): (dice: Dice) => Cast {
  const { spell, pw, status } = attempt;
  const chance = percentToCast(spell, attempt, rules);
  const fail = 100 - chance;
  const plain: Toll = { cost: costOf(spell), drained: 0, isFelt: false };
  const surcharge = status.has("amulet") && d(1, 2 * plain.cost).odds();
  return (dice) => {
    const { cost, drained, isFelt } = surcharge ? rules.amulet(plain.cost, pw, () => dice.pick(surcharge)) : plain;
    const felt = isFelt ? [SAYS.drained.text] : [];
    if (pw - drained < cost)
      return {
        says: [...felt, SAYS.noEnergy.text],
        values: { result: "no energy", fail, energy: drained, nutrition: 0 },
      };
    const works = !status.has("confused") && dice.chance(chance, 100);
    const energy = drained + (works ? cost : Math.trunc(cost / 2));
    return {
      says: works ? felt : [...felt, SAYS.failed.text],
      values: { result: works ? "cast" : "failed", fail, energy, nutrition: hungerFor(cost, attempt) },
    };
  };
}
