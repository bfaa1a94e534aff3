// Numbers that must agree with each other.
import { ALWAYS_LOW_HP } from "../../src/mechanics/pray/trouble.ts";
import { Refusal } from "../../src/refusal.ts";

interface Times {
  readonly since?: number;
  readonly now?: number;
  readonly turn?: number;
  readonly place: string;
}

export function turnsSince({ since, now, turn, place }: Times): number {
  const details = { options: ["now", "turn", "since"] };
  if (now !== undefined && turn !== undefined) {
    if (now < turn) throw new Refusal(`now must not be before turn ${turn}, when the timeout was set.`, details);
    if (since !== undefined && since !== now - turn)
      throw new Refusal("since must be now minus turn; give only one of the two.", details);
    return now - turn;
  }
  if (since !== undefined && now !== undefined && since >= now)
    throw new Refusal(`since (${since}) must be less than now (${now}): the game began on turn 1.`, details);
  if (since !== undefined) return since;
  if (now !== undefined)
    throw new Refusal(
      "now needs turn, the turn on which you last prayed, as in turn:4600 now:5400; or save it with /hero prayed.",
    );
  const warning = place === "gehennom" ? "Do not pray in Gehennom: it never helps. " : "";
  throw new Refusal(`${warning}Say how long ago you prayed: since:800, or turn:4600 now:5400.`);
}

export function checkHp(hp: number | undefined, most: number | undefined): void {
  if (hp === undefined) return;
  if (most === undefined && hp > ALWAYS_LOW_HP)
    throw new Refusal(`hp above ${ALWAYS_LOW_HP} needs max-hp, as low HP is a share of it: add max-hp:60, say.`, {
      options: ["max-hp"],
    });
  if (most !== undefined && hp > most)
    throw new Refusal(`hp (${hp}) must be at most max-hp (${most}).`, { options: ["hp", "max-hp"] });
}
