// Applying a unicorn horn: apply.c use_unicorn_horn.

import type { Beatitude } from "../../hero/gear.ts";
import { oncePer, range } from "../../lists.ts";
import type { Dice } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import type { Outcome } from "../../odds/outcome.ts";
import { type Message, message } from "../shared/message.ts";

export const TROUBLES = ["sick", "blind", "hallucinating", "nauseous", "confused", "stunned", "deaf"] as const;
export type Trouble = (typeof TROUBLES)[number];
export type Harm = Trouble | "attribute";

export const HORN_MESSAGES = {
  idle: message("Nothing happens.", "From a unicorn horn: you have no trouble that it can cure."),
  failed: message("Nothing seems to happen.", "From a unicorn horn: it failed this time, so apply it again."),
  better: message("This makes you feel better!", "A unicorn horn restored an attribute point. Some trouble is left."),
  great: message("This makes you feel great!", "A unicorn horn restored an attribute point, and no trouble is left."),
  confused: message("You suddenly feel confused.", "From a unicorn horn: it is cursed, and may make you deathly ill."),
} as const satisfies Record<string, Message>;

export interface Horn {
  readonly buc: Beatitude;
  readonly enchantment: number;
}

export interface HornRules {
  readonly troubles: readonly Trouble[];
  /** How many points of one attribute a use can give back. */
  readonly restores: number;
  /** How many of the listed troubles and points a use cures. */
  readonly cures: (listed: number, horn: Horn) => Odds<number>;
  /** The enchantment beyond which more is no help, if it helps at all. */
  readonly bestEnchantment?: number;
  readonly harms: Odds<Harm>;
}

/** What is left to cure. The game shuffles the troubles, so only their number matters. */
export interface Ailing {
  readonly troubles: number;
  readonly drained: number;
}

export const choose = (n: number, k: number): number =>
  k > n ? 0 : range(1, k).reduce((ways, i) => (ways * (n - k + i)) / i, 1);

function belowTwoDice(sides: number): Odds<number> {
  const die = Odds.even(range(1, sides));
  return die.flatMap((a) => die.map((b) => a + b)).flatMap((sum) => Odds.even(range(0, sum - 1)));
}

const [PLAIN_CURES, BLESSED_CURES] = [belowTwoDice(2), belowTwoDice(4)];

export const curesByDice: HornRules["cures"] = (listed, { buc }) =>
  (buc === "blessed" ? BLESSED_CURES : PLAIN_CURES).map((most) => Math.min(most, listed));

export const isCurable = ({ troubles, drained }: Ailing, { restores }: HornRules): boolean =>
  troubles + Math.min(drained, restores) > 0;

export const isWell = ({ troubles, drained }: Ailing): boolean => troubles + drained === 0;

function afterUse({ troubles, drained }: Ailing, horn: Horn, rules: HornRules): Odds<Ailing> {
  const points = Math.min(drained, rules.restores);
  if (!troubles && !points) return Odds.certain({ troubles, drained });
  return rules
    .cures(troubles + points, horn)
    .flatMap((cured) =>
      Odds.weighted(
        range(0, Math.min(cured, points)).map((restored) => [
          { troubles: troubles - (cured - restored), drained: drained - restored },
          choose(points, restored) * choose(troubles, cured - restored),
        ]),
      ),
    );
}

const knownUses = oncePer((_: HornRules) => new Map<string, Odds<Ailing>>());

/** One use of a horn that is not cursed. Kept, as each answer walks the same few states three times. */
export function use(left: Ailing, horn: Horn, rules: HornRules): Odds<Ailing> {
  const key = `${left.troubles} ${left.drained} ${horn.buc} ${rules.bestEnchantment && horn.enchantment}`;
  const odds = knownUses(rules).get(key) ?? afterUse(left, horn, rules);
  knownUses(rules).set(key, odds);
  return odds;
}

/** What the horn itself says of a use. Each trouble has its own line as it ends. */
export function lineFor(before: Ailing, after: Ailing, rules: HornRules): Message | undefined {
  if (!isCurable(before, rules)) return HORN_MESSAGES.idle;
  if (after.drained < before.drained) return isWell(after) ? HORN_MESSAGES.great : HORN_MESSAGES.better;
  return after.troubles === before.troubles ? HORN_MESSAGES.failed : undefined;
}

export type Backfire = Outcome<{ readonly harm: Harm }>;

export function useCursed(status: ReadonlySet<Trouble>, { harms }: HornRules, dice: Dice): Backfire {
  const harm = dice.pick(harms);
  return { says: harm === "confused" && !status.has(harm) ? [HORN_MESSAGES.confused.text] : [], values: { harm } };
}
