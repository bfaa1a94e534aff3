// Applying a crystal ball: detect.c use_crystal_ball (xNetHack: also look_in_crystal_ball).

import { type Amount, d, type Quantity } from "../../odds/amount.ts";
import { Chance } from "../../odds/chance.ts";
import type { Dice } from "../../odds/dice.ts";
import type { Outcome } from "../../odds/outcome.ts";
import { say, seenColor } from "../shared/message.ts";
import { wound } from "../shared/wound.ts";
import { BALL_MESSAGES as SAYS } from "./messages.ts";
import { asTheGameHasIt, type BallRules, type Gaze, type Gazer } from "./rules.ts";

const MISHAPS = ["baffled", "confused", "blinded", "hallucinating"] as const;
const WITH_A_BLAST = [...MISHAPS, "exploded"] as const;
const TRIPS = [SAYS.lava, SAYS.colors, SAYS.sinister, SAYS.goldfish, SAYS.snowflakes, SAYS.kaleidoscope];

type Failure = (typeof MISHAPS)[number] | "resisted" | "exploded";
type Sighting = "found" | "features" | "not found" | "hint" | "asked again";
export type GazeResult = Failure | Sighting | "blind" | "trip" | "empty" | "imploded";

/** `dies` needs the hero's hit points, and `gazing` a game in which a look takes time. */
type GazeValues = {
  result: GazeResult;
  charges: number | "gone";
  helpless: Quantity;
  impaired: Quantity;
  damage: Quantity;
  dies?: "yes" | "no";
  gazing?: Quantity;
};

export type GazeOutcome = Outcome<GazeValues>;

/** What one step decides. Whatever it leaves out stays as it was. */
interface Vision {
  readonly result: GazeResult;
  readonly says: readonly string[];
  readonly ball?: "spent" | "gone";
  readonly helpless?: Quantity;
  readonly impaired?: Quantity;
  readonly blast?: Amount;
  readonly looked?: boolean;
}

/** Passing means rolling no more than Intelligence. A cursed ball always fails. */
export function focusOn(dieFor: (gazer: Gazer) => number): BallRules["focus"] {
  return (gazer) => (gazer.buc === "cursed" ? Chance.NEVER : Chance.of(gazer.int, dieFor(gazer)));
}

export const BLAST: Amount = d(1, 30);

export const blastOf = ({ status }: Gaze, rules: BallRules): Amount =>
  rules.halfPhysicalHelps && status.has("half-physical") ? BLAST.halvedUp() : BLAST;

const nameOf = ({ artifact }: Gaze): { ball: string } => ({
  ball: artifact === "none" ? "the crystal ball" : "<the artifact>",
});

function mishap(gazer: Gaze, rules: BallRules, dice: Dice): Vision {
  const drawn = dice.among<Failure>(dice.happens(rules.brittleness(gazer)) ? WITH_A_BLAST : MISHAPS);
  const result = drawn === "blinded" && gazer.status.has("blindness-resistance") ? "resisted" : drawn;
  const says = [say(SAYS[result], nameOf(gazer))];
  if (result === "exploded") return { result, says, ball: "gone", blast: blastOf(gazer, rules) };
  if (result === "resisted") return { result, says: [...says, say(SAYS.unaffected)], ball: "spent" };
  return { result, says, ball: "spent", impaired: result === "baffled" ? 0 : rules.impairment(gazer.int) };
}

function trip(gazer: Gaze, rules: BallRules, dice: Dice): Vision {
  const slots = { color: seenColor("", true, dice), dude: dice.wording("<dude or babe>", ["dude", "babe"]) };
  const helpless = rules.trippingTrance(gazer);
  if (gazer.charges <= 0) return { result: "empty", says: [say(SAYS.haze, slots)], helpless };
  return { result: "trip", says: [say(dice.among(TRIPS), slots)], ball: "spent", helpless };
}

function search({ search: symbol }: Gaze, rules: BallRules, dice: Dice): Vision {
  if (symbol === "present") return { result: "found", says: [], ball: "spent" };
  if (symbol === "feature" && rules.showsFeatures) return { result: "features", says: [], ball: "spent" };
  if (symbol === "absent") {
    const line = dice.chance(1, rules.wizardOneIn) ? SAYS.wizard : rules.wording.notFound;
    return { result: "not found", says: [say(line)], ball: "spent" };
  }
  if (!rules.landmarks.length) return { result: "asked again", says: [say(SAYS.badSymbol)] };
  const place = dice.among(rules.landmarks);
  return { result: "hint", says: [say(SAYS.hint, { place, where: "<how far>" })], ball: "spent" };
}

function peer(gazer: Gaze, rules: BallRules, dice: Dice): Vision {
  const charged = gazer.charges > 0;
  const seen: Vision = charged ? search(gazer, rules, dice) : { result: "empty", says: [say(rules.wording.empty)] };
  // A game with a slow gaze finds the ball empty before it asks for a symbol.
  const prompt = charged || !rules.gazingTime ? [say(rules.wording.prompt)] : [];
  return {
    result: seen.result,
    says: [...prompt, ...seen.says],
    ball: seen.ball,
    helpless: rules.trance(gazer),
    looked: true,
  };
}

function vision(gazer: Gaze, rules: BallRules, dice: Dice): Vision {
  const { status, charges } = gazer;
  if (status.has("blind")) return { result: "blind", says: [say(SAYS.blind, nameOf(gazer))] };
  if (charges < 0 && rules.whenCancelled === "inert") return { result: "empty", says: [say(SAYS.shell)] };
  if (charges > 0 && !dice.happens(rules.focus(gazer))) return mishap(gazer, rules, dice);
  const seen = (status.has("hallucinating") ? trip : peer)(gazer, rules, dice);
  if (charges >= 0) return seen;
  return { ...seen, result: "imploded", ball: "gone", says: [...seen.says, say(SAYS.imploded, nameOf(gazer))] };
}

export function gaze(asked: Gaze, rules: BallRules, dice: Dice): GazeOutcome {
  const gazer = asTheGameHasIt(asked, rules);
  const { result, says, ball, helpless = 0, impaired = 0, blast, looked } = vision(gazer, rules, dice);
  const charges = ball === "gone" ? ball : gazer.charges - (ball ? 1 : 0);
  const { damage, dies } = wound(blast ?? 0, gazer.hp, dice);
  const values: GazeValues = { result, charges, helpless, impaired, damage };
  if (dies) values.dies = dies;
  if (rules.gazingTime) values.gazing = looked ? rules.gazingTime : 0;
  return { says, values };
}
