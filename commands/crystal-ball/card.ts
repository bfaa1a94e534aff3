import type { Context } from "../../src/command/define.ts";
import { at, present } from "../../src/lists.ts";
import { blastOf, type GazeOutcome, type GazeResult, gaze } from "../../src/mechanics/crystal-ball/gaze.ts";
import type { BallRules, Gaze } from "../../src/mechanics/crystal-ball/rules.ts";
import type { Quantity } from "../../src/odds/amount.ts";
import type { Odds } from "../../src/odds/odds.ts";
import type { Card } from "../../src/reply/card.ts";
import { hpMark } from "../../src/reply/chart.ts";
import { type Description, forecast } from "../../src/reply/forecast.ts";
import { amount, ends, odds } from "../../src/reply/numbers.ts";
import { capitalized } from "../../src/words.ts";
import { safeInt } from "./facts.ts";

const RESULTS: Readonly<Record<GazeResult, string>> = {
  found: "you see them on the map",
  features: "you see the level's features",
  "not found": "there are none",
  hint: "a hint at a special level",
  "asked again": "you are asked again",
  trip: "a vision that tells you nothing",
  empty: "nothing, as it has no charges",
  imploded: "it implodes, harmlessly",
  blind: "nothing, as you are blind",
  baffled: "a wasted charge",
  resisted: "a wasted charge",
  confused: "confused",
  blinded: "blind",
  hallucinating: "hallucinating",
  exploded: "it explodes",
};

const WHOSE = { none: "", own: ", your own quest artifact", other: ", another role's artifact" } as const;

const SUCCESSES: readonly GazeResult[] = ["found", "features", "not found", "hint", "asked again"];

/** Six visions, or four hints, read better as one row. */
const UNQUOTED: readonly GazeResult[] = ["trip", "hint", "found", "features"];

const turns = (what: string, count: Quantity = 0): string =>
  count ? `${what}${amount(count)} turn${count === 1 ? "" : "s"}` : "";

function describe({ says, values }: GazeOutcome): Description {
  const { result, helpless, impaired, gazing, damage, dies } = values;
  const effect = present([
    RESULTS[result] + turns(" for ", impaired),
    damage && `${amount(damage)} damage`,
    dies === "yes" && "you die",
    turns("gazing for ", gazing),
    turns("helpless for ", helpless),
  ]).join(", ");
  const tone = dies === "yes" ? "deadly" : damage || impaired ? "risky" : SUCCESSES.includes(result) ? "good" : "plain";
  return { effect, tone, quote: UNQUOTED.includes(result) ? undefined : result === "resisted" ? says[0] : says.at(-1) };
}

function advice(gazer: Gaze, rules: BallRules): string {
  const asItIs = safeInt(gazer, rules);
  const blessed = safeInt(gazer, rules, "blessed");
  if (!blessed) return "No Int or blessing makes it safe in this game.";
  if (asItIs === blessed)
    return `Int ${asItIs} makes it safe.${gazer.buc === "blessed" ? "" : " Blessing does not help in this game."}`;
  const byBlessing = blessed <= gazer.int ? "blessing it" : `blessing it and Int ${blessed}`;
  return asItIs ? `It is safe with Int ${asItIs}, or with ${byBlessing}.` : `It is safe only with ${byBlessing}.`;
}

function summarize(
  gazer: Gaze,
  { rules, origin }: Context<BallRules>,
  outcomes: Odds<GazeOutcome>,
): Omit<Card, "title"> {
  const { charges, status, hp } = gazer;
  const assuming = origin("int") === "default" ? `Assuming Int ${gazer.int}.` : undefined;
  if (charges <= 0 || status.has("blind")) return { lead: `${capitalized(describe(at(outcomes.values, 0)).effect)}.` };
  const focus = rules.focus(gazer);
  const blast = outcomes.chance(({ values }) => values.result === "exploded");
  const death = outcomes.chance(({ values }) => values.dies === "yes");
  const harm = blast.possible
    ? `${odds(blast)} that it explodes, for ${ends(blastOf(gazer, rules).odds())} damage.`
    : "It cannot explode.";
  const success = status.has("hallucinating") ? "to pass, but hallucinating you learn nothing" : "to succeed";
  return {
    tone: death.possible ? "deadly" : focus.certain ? "good" : "risky",
    warnings: present([death.possible && `${odds(death)} to die, at ${hp} HP.`]),
    lead: focus.certain
      ? `Sure ${success}${outcomes.values.length > 1 ? "" : `: ${describe(at(outcomes.values, 0)).effect}`}.`
      : `${focus.possible ? `${odds(focus)} ${success}` : "It always fails"}. ${harm}`,
    assuming,
    lines: present([
      hp !== undefined && !death.possible && `It cannot kill you at ${hp} HP.`,
      focus.certain ? !rules.brittleness(gazer).possible && "It cannot explode, at any Int." : advice(gazer, rules),
    ]),
    notes: present([
      gazer.buc === "blessed" &&
        gazer.artifact === "none" &&
        !focus.certain &&
        !blast.possible &&
        rules.brittleness({ artifact: "none", buc: "uncursed" }).possible &&
        "A blessed ball never explodes here; the wiki exempts only artifacts.",
      gazer.artifact === "other" && "Touching another role's artifact can also blast you.",
    ]),
  };
}

export function gazeCard(gazer: Gaze, context: Context<BallRules>): Card {
  return forecast(context.seed, {
    title: `Crystal ball: Int ${gazer.int}, ${gazer.buc}${WHOSE[gazer.artifact]}`,
    wiki: "Crystal ball",
    spread: { quantity: "damage", label: "Explosion damage", mark: hpMark(gazer.hp) },
    rule: (dice) => gaze(gazer, context.rules, dice),
    describe,
    summarize: (outcomes) => summarize(gazer, context, outcomes),
  });
}
