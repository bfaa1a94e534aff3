import type { Beatitude } from "../../hero/gear.ts";
import type { Hero } from "../../hero/hero.ts";
import type { Amount, Quantity } from "../../odds/amount.ts";
import type { Chance } from "../../odds/chance.ts";
import type { Message } from "../shared/message.ts";

export const GAZE_STATUS = [
  "blind",
  "hallucinating",
  "blindness-resistance",
  "half-physical",
  "free-action",
  "wizard",
] as const;
export const SEARCHES = ["present", "absent", "feature", "invalid"] as const;
export const BALL_ARTIFACTS = ["none", "own", "other"] as const;

export interface Ball {
  readonly buc: Beatitude;
  /** -1 once it has been cancelled. */
  readonly charges: number;
}

export interface Gaze extends Ball, Pick<Hero, "int">, Partial<Pick<Hero, "hp">> {
  readonly artifact: (typeof BALL_ARTIFACTS)[number];
  readonly search: (typeof SEARCHES)[number];
  readonly status: ReadonlySet<(typeof GAZE_STATUS)[number]>;
}

/** All that the Intelligence check looks at. */
export type Gazer = Pick<Gaze, "int" | "buc" | "artifact" | "status">;

export interface Recharged {
  readonly charges: Quantity;
  readonly buc: Beatitude;
  readonly shows: Message;
}

export interface BallRules {
  /** The chance to pass the Intelligence check. */
  readonly focus: (gazer: Gazer) => Chance;
  /** The chance that an explosion is among the mishaps. */
  readonly brittleness: (ball: Pick<Gaze, "buc" | "artifact">) => Chance;
  readonly impairment: (int: number) => Amount;
  readonly halfPhysicalHelps: boolean;
  /** Turns helpless after a look, and after one while hallucinating. */
  readonly trance: (gazer: Gaze) => Quantity;
  readonly trippingTrance: (gazer: Gaze) => Quantity;
  /** Where a look takes turns that can be interrupted. */
  readonly gazingTime?: Amount;
  readonly whenCancelled: "uncharged" | "implodes" | "inert";
  readonly showsFeatures: boolean;
  /** What a symbol that cannot be sought hints at. With none, the game asks again. */
  readonly landmarks: readonly string[];
  readonly wizardOneIn: number;
  readonly wording: { readonly prompt: Message; readonly empty: Message; readonly notFound: Message };
  readonly recharge: (ball: Ball, source: Beatitude) => Recharged;
  readonly newCharges: Amount;
}

/** In most games cancelling leaves 0 charges, not -1. */
export function asTheGameHasIt<T extends Ball>(ball: T, rules: BallRules): T {
  return ball.charges < 0 && rules.whenCancelled === "uncharged" ? { ...ball, charges: 0 } : ball;
}
