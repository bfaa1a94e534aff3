import type { Context } from "../../src/command/define.ts";
import { formatLine } from "../../src/command/line.ts";
import { present } from "../../src/lists.ts";
import type { Scene, ThreatRules } from "../../src/mechanics/threat/scene.ts";
import { type Ending, fullDamageOf, type Prospects, prospectsOf } from "../../src/mechanics/threat/threat.ts";
import { highest } from "../../src/odds/arithmetic.ts";
import { Chance } from "../../src/odds/chance.ts";
import type { Odds } from "../../src/odds/odds.ts";
import { mean, percentile } from "../../src/odds/spread.ts";
import type { Card, Field } from "../../src/reply/card.ts";
import { barChart, hpMark, type Mark } from "../../src/reply/chart.ts";
import { decimal, longTail, odds, span } from "../../src/reply/numbers.ts";
import { verdictOn } from "../../src/reply/risk.ts";
import { capitalized, counted, grouped, listed } from "../../src/words.ts";
import { leftOutOf, meleeOf, remediesIn, untrackedIn } from "./dangers.ts";
import { figuresOf } from "./figures.ts";
import { type Harm, harmsIn } from "./harms.ts";
import {
  type Aims,
  aimsOf,
  aimText,
  assumingOf,
  inputsOf,
  isFaster,
  mcText,
  notesOf,
  paceText,
  sectionsOf,
} from "./wording.ts";

export interface Question {
  readonly scenes: Odds<Scene>;
  /** Any one of them: they differ only in the monster's level. */
  readonly scene: Scene;
  readonly turns?: number;
}

const spanText = (turns?: number): string => (turns === undefined ? "one round" : counted(turns, "turn"));

export const titleOf = ({ scene, turns }: Question): string =>
  `${capitalized(scene.foe.monster.name)}: ${spanText(turns)}`;

export const chartOf = ({ turns }: Question, damage: Odds<number>, mark?: Mark) =>
  barChart(`Damage in ${spanText(turns)}`, turns === undefined ? "HP lost" : "HP lost, if you live", damage, mark);

/** A round's damage is told as if there were HP to spare, or its worst would be only one short of yours. */
function damageOf({ scenes, scene, turns }: Question, { damage }: Prospects, death: Chance): Odds<number> | undefined {
  if (turns !== undefined || !death.possible || scene.you.hp === undefined) return damage;
  return fullDamageOf(scenes);
}

function damageText({ turns }: Question, damage: Odds<number> | undefined, death: Chance): string | undefined {
  if (!damage || (turns !== undefined && death.toNumber() > 0.999)) return undefined;
  if (!highest(damage)) return death.possible ? "no other damage" : "no damage";
  if (turns === undefined)
    return `${decimal(mean(damage))} damage a round on average, ${grouped(highest(damage))} at worst`;
  return `you lose ${longTail((share) => percentile(damage, share)).replace(" (", " HP (")}${death.possible ? " if you live" : ""}`;
}

/** Many turns drop their thinnest branches, so they cannot vouch for a certainty. */
const ALL_BUT_CERTAIN = Chance.of(999_999_999, 1_000_000_000);

/** What the first reply is made from. */
interface Findings {
  readonly death: Chance;
  /** Death, or a harm that soon kills. */
  readonly doom: Chance;
  readonly perils: readonly string[];
  readonly lesser: readonly { readonly harm: Harm; readonly chance: Chance }[];
  readonly damage: Odds<number> | undefined;
  readonly hurts: boolean;
}

function findingsOf(question: Question, prospects: Prospects): Findings {
  const { endings } = prospects;
  const chanceOf = (holds: (ending: Ending) => boolean): Chance => {
    const chance = endings.chance(holds);
    return chance.certain && question.turns !== undefined ? ALL_BUT_CERTAIN : chance;
  };
  const death = chanceOf(({ died }) => died);
  const harms = harmsIn(endings.values, question.scene);
  const dire = harms.filter((harm) => harm.dire);
  const perils = dire.map(({ befell, to }) => `${odds(chanceOf(befell))} to ${to}`);
  if (death.possible) perils.unshift(`${odds(death)} to die`);
  const damage = damageOf(question, prospects, death);
  return {
    death,
    doom: endings.chance((ending) => ending.died || dire.some(({ befell }) => befell(ending))),
    perils,
    lesser: harms.filter((harm) => !harm.dire).map((harm) => ({ harm, chance: chanceOf(harm.befell) })),
    damage,
    hurts: damage !== undefined && highest(damage) > 0,
  };
}

function leadOf(question: Question, findings: Findings, aims: Aims, near: readonly string[]): string {
  const { scene, turns } = question;
  const { death, doom, perils, lesser, damage, hurts } = findings;
  const blows = meleeOf(scene).length
    ? `${present([aimText(scene, aims), damageText(question, damage, death)]).join(": ")}.`
    : "It has no melee attack.";
  const omitted = near.length > 0 && `Not counted: ${listed(near)}.`;
  if (!perils.length) {
    const survival =
      turns === undefined ? "Its blows cannot kill you in one round." : "Under 0.001% that its blows kill you.";
    const worst = lesser[0] && `${odds(lesser[0].chance)} to ${lesser[0].harm.to}.`;
    return present([omitted, hurts && scene.you.hp !== undefined && survival, worst, blows]).join(" ");
  }
  // A verdict would be too kind where unknown HP, or something left out, could kill as well.
  const isWhole = !near.length && (scene.you.hp !== undefined || !hurts);
  const verdict = isWhole || doom.certain ? `${verdictOn(doom, death.certain).replace("Don't", "Dangerous")}: ` : "";
  const all = perils.with(0, `${perils[0]} in ${spanText(turns)}`).join("; ");
  return present([`${verdict}${all}.`, omitted, blows]).join(" ");
}

const listLine = (label: string, items: readonly string[]): Field | undefined =>
  items.length ? { label, text: listed(items) } : undefined;

export function oddsCard(question: Question, context: Context<ThreatRules>): Card {
  const { game, shown } = context;
  const { scenes, scene, turns } = question;
  const prospects = prospectsOf(scenes, turns);
  const findings = findingsOf(question, prospects);
  const { perils, lesser, damage, hurts } = findings;
  const { near, far } = leftOutOf(scene);
  const aims = aimsOf(scenes, scene);
  const levels = scenes.values.map(({ foe }) => foe.level);
  const pace = meleeOf(scene).length > 0 && paceText(scene);
  // The odds of one round understate a turn, so that stands beside them.
  const hasMore = pace && turns === undefined && isFaster(scene);
  return {
    title: titleOf(question),
    wiki: scene.foe.monster.name,
    inputs: inputsOf(scene),
    tone: perils.length || near.length ? "deadly" : hurts || lesser.length || far.length ? "risky" : "plain",
    lead: leadOf(question, findings, aims, near),
    assuming: present([hasMore && pace, assumingOf(scene, context)]).join(" ") || undefined,
    rows: lesser.slice(perils.length ? 0 : 1).map(({ harm, chance }) => ({ chance, effect: capitalized(harm.name) })),
    lines: present([
      !hasMore && pace,
      listLine("Would help", remediesIn(scene)),
      listLine("Not counted", far),
      listLine("Also risks", untrackedIn(scene)),
      mcText(scene),
    ]),
    room: 18,
    sections: sectionsOf(scene, aims, game),
    notes: [`Its level is ${span(Math.min(...levels), Math.max(...levels))}.`, ...notesOf(scene, aims, game)],
    figures: () => figuresOf(prospects, turns === undefined),
    chart: damage && damage.values.length > 1 ? () => chartOf(question, damage, hpMark(scene.you.hp)) : undefined,
    followUps: hasMore
      ? [{ label: "A whole turn", line: formatLine("threat", { ...shown, turns: 1, game: game.id }) }]
      : [],
  };
}
