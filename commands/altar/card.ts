import type { Context } from "../../src/command/define.ts";
import { present } from "../../src/lists.ts";
import { type Goal, isMet, restedFrom, wantsGift } from "../../src/mechanics/altar/goal.ts";
import { risksGifts } from "../../src/mechanics/altar/limits.ts";
import { obstacleTo } from "../../src/mechanics/altar/obstacle.ts";
import { plan } from "../../src/mechanics/altar/plan.ts";
import { playCamp } from "../../src/mechanics/altar/play.ts";
import type { AltarRules } from "../../src/mechanics/altar/rules.ts";
import { HORIZON, LISTED, offeringsFor, type Waits } from "../../src/mechanics/altar/waits.ts";
import { SeededDice } from "../../src/odds/seeded.ts";
import { Refusal } from "../../src/refusal.ts";
import type { Card, Figures } from "../../src/reply/card.ts";
import { type Chart, curve, type Mark } from "../../src/reply/chart.ts";
import { decimals } from "../../src/reply/decimals.ts";
import { decimal } from "../../src/reply/numbers.ts";
import { counted, grouped } from "../../src/words.ts";
import type { Scene } from "../sacrifice/scene.ts";

const GOALS = { gift: "a gift", mollify: "a mollified god", pray: "a safe prayer" } as const;

/** Smaller than this, what is left over is rounding. */
const NEGLIGIBLE = 1e-13;

function figuresOf({ chances }: Pick<Waits, "chances">): Figures {
  const listed = chances.slice(0, LISTED + 1);
  const more = 1 - listed.reduce((sum, chance) => sum + chance, 0);
  const entries = [...listed.entries(), ["more", more > NEGLIGIBLE ? more : 0] as const];
  return { odds: { offerings: decimals(entries, 14) }, messages: [] };
}

const countText = (offerings: number | undefined): string =>
  offerings === undefined ? `over ${grouped(HORIZON)}` : grouped(offerings);

const takes = (offerings: number | undefined): string =>
  offerings === undefined ? `it takes ${countText(offerings)}` : `within ${countText(offerings)}`;

function campChart(prize: string, waits: Waits, own?: Mark): Chart {
  const totals: number[] = [];
  for (const chance of waits.chances) totals.push((totals.at(-1) ?? 0) + chance);
  const [median, most] = [offeringsFor(waits, 0.5), offeringsFor(waits, 0.9)];
  const mark =
    own && own.x < totals.length
      ? own
      : median === undefined
        ? undefined
        : { x: median, label: `Median: ${grouped(median)}` };
  const last = Math.min(totals.length - 1, Math.max(offeringsFor(waits, 0.98) ?? totals.length, mark?.x ?? 0));
  return {
    kind: "curves",
    title: `Chance of ${prize}`,
    xLabel: "Corpses offered",
    yLabel: "Chance by then",
    series: [{ name: prize, points: curve(last, (n) => totals[n] ?? 0) }],
    mark: mark && { ...mark, y: totals[mark.x] ?? 0 },
    summary: `Half the time ${takes(median)} corpses; 90% ${takes(most)}.`,
  };
}

export function campCard(
  goal: Goal,
  { offering, character }: Scene,
  { game, rules, seed, origin, caveat }: Context<AltarRules>,
): Card {
  const { corpse, alignment, luck, luckstone, anger, record, timeout, level, gifts, artifacts } = offering;
  const prize = typeof goal === "string" ? GOALS[goal] : goal.artifact;
  const forGifts = { level, role: character.role.name, race: character.race.name, gifts, artifacts: artifacts.count };
  const heading = {
    title: `Corpses until ${prize}: ${corpse.name === "monster" ? `difficulty ${corpse.difficulty}` : corpse.name}`,
    wiki: "Sacrifice",
    inputs: {
      goal: typeof goal === "string" ? goal : goal.artifact,
      ...{ alignment, anger },
      ...(goal !== "mollify" && { luck, record, timeout }),
      ...(goal === "pray" && { luckstone }),
      ...((wantsGift(goal) || luckstone === "cursed") && forGifts),
    },
  };
  const settled = (offerings: string | number, chances: number[]): Partial<Card> => ({
    figures: () => figuresOf({ chances }),
    roll: seed === undefined ? undefined : { seed, values: { offerings }, messages: [] },
  });
  const obstacle = isMet(goal, offering) ? undefined : obstacleTo(goal, offering, rules);
  if (obstacle) return { ...heading, ...settled("more", []), tone: "risky", lead: `Never: ${obstacle}.` };
  const rested = restedFrom(offering);
  const [limit] = present(rules.limits.map((applies) => applies(goal, rested, rules)));
  if (limit) throw new Refusal(`Pythia cannot plan this in ${game.title}: ${limit}.`, { options: ["goal"] });
  if (goal === "pray" && alignment === "unaligned")
    caveat("Outside Gehennom and without the Idol, Moloch hears only 1 prayer in 5.");
  const warning = risksGifts(goal, rested) && rules.warning?.(rested, rules);
  if (warning) caveat(warning);
  if (isMet(goal, offering)) {
    const lead = `No offering is needed: ${goal === "pray" ? "praying is already safe" : "your god is not angry"}.`;
    return { ...heading, ...settled(0, [1]), tone: "good", lead };
  }

  const waits = (): Waits => plan(goal, offering, rules);
  if (seed !== undefined) {
    const { offerings, gifts, says } = playCamp(goal, offering, rules, new SeededDice(seed), HORIZON);
    return {
      ...heading,
      lead: offerings ? `It took ${counted(offerings, "corpse")}.` : `Still nothing after ${grouped(HORIZON)} corpses.`,
      transcript: says,
      lines: gifts.map(({ name, offering }) => ({ label: `Corpse ${grouped(offering)}`, text: name })),
      roll: { seed, values: { offerings: offerings && offerings <= LISTED ? offerings : "more" }, messages: says },
      figures: () => figuresOf(waits()),
      chart: () =>
        campChart(prize, waits(), offerings ? { x: offerings, label: `You: ${grouped(offerings)}` } : undefined),
    };
  }
  const planned = waits();
  const [median, most] = [offeringsFor(planned, 0.5), offeringsFor(planned, 0.9)];
  const sure = planned.chances.includes(1);
  return {
    ...heading,
    lead: sure
      ? `Exactly ${counted(median ?? 0, "corpse")}.`
      : `Half the time ${takes(median)} corpses; 90% ${takes(most)}.`,
    assuming: goal !== "mollify" && origin("timeout") === "default" ? "Assuming timeout 0 at the start." : undefined,
    lines: sure ? [] : [{ label: "Average", text: `${decimal(planned.mean)} corpses` }],
    notes: present([
      goal !== "mollify" &&
        "No turns pass in this count. Each real turn also takes 1 off the timeout, so a camp needs fewer.",
    ]),
    figures: () => figuresOf(planned),
    chart: sure ? undefined : () => campChart(prize, planned),
  };
}
