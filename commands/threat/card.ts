import type { Context } from "../../src/command/define.ts";
import { formatLine } from "../../src/command/line.ts";
import { at, lazy, present, unique } from "../../src/lists.ts";
import { play } from "../../src/mechanics/threat/play.ts";
import type { Scene, ThreatRules } from "../../src/mechanics/threat/scene.ts";
import { type Ending, fullDamageOf, type Prospects, prospectsOf } from "../../src/mechanics/threat/threat.ts";
import { highest } from "../../src/odds/arithmetic.ts";
import { Chance } from "../../src/odds/chance.ts";
import type { Odds } from "../../src/odds/odds.ts";
import { SeededDice } from "../../src/odds/seeded.ts";
import { mean, percentile } from "../../src/odds/spread.ts";
import type { Card } from "../../src/reply/card.ts";
import { barChart, hpMark, type Mark } from "../../src/reply/chart.ts";
import { ROOM_FOR_A_ROLL } from "../../src/reply/forecast.ts";
import { decimal, longTail, odds, span } from "../../src/reply/numbers.ts";
import { verdictOn } from "../../src/reply/risk.ts";
import { capitalized, counted, grouped, listed } from "../../src/words.ts";
import { harmsIn, leftOutOf, meleeOf, remediesIn, untrackedIn } from "./dangers.ts";
import { figuresOf, valuesOf } from "./figures.ts";
import { aimsOf, aimText, assumingOf, inputsOf, isFaster, mcText, notesOf, paceText, sectionsOf } from "./wording.ts";

type Body = Omit<Card, "title">;

interface Question {
  readonly scenes: Odds<Scene>;
  /** Any one of them: they differ only in the monster's level. */
  readonly scene: Scene;
  readonly turns?: number;
}

const spanText = (turns?: number): string => (turns === undefined ? "one round" : counted(turns, "turn"));

const chartOf = ({ turns }: Question, damage: Odds<number>, mark?: Mark) =>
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

function expected(question: Question, prospects: Prospects, context: Context<ThreatRules>): Body {
  const { game, shown } = context;
  const { scenes, scene, turns } = question;
  const { endings } = prospects;
  const chanceOf = (holds: (ending: Ending) => boolean): Chance => {
    const chance = endings.chance(holds);
    return chance.certain && turns !== undefined ? ALL_BUT_CERTAIN : chance;
  };
  const death = chanceOf(({ died }) => died);
  const harms = harmsIn(scene)
    .map((harm) => ({ ...harm, chance: chanceOf(harm.befell) }))
    .filter(({ chance }) => chance.possible);
  const dire = harms.filter((harm) => harm.dire);
  const { near, far } = leftOutOf(scene);
  const damage = damageOf(question, prospects, death);
  const hurts = damage !== undefined && highest(damage) > 0;
  const aims = aimsOf(scenes, scene);

  const perils = present([
    death.possible && `${odds(death)} to die`,
    ...dire.map(({ chance, to }) => `${odds(chance)} to ${to}`),
  ]);
  const doom = endings.chance((ending) => ending.died || dire.some(({ befell }) => befell(ending)));
  // A verdict would be too kind where unknown HP, or something left out, could kill as well.
  const isWhole = !near.length && (scene.you.hp !== undefined || !hurts);
  const verdict = isWhole || doom.certain ? `${verdictOn(doom, death.certain).replace("Don't", "Dangerous")}: ` : "";
  const survival =
    turns === undefined ? "Its blows cannot kill you in one round." : "Under 0.001% that its blows kill you.";
  const blows = meleeOf(scene).length
    ? `${present([aimText(scene, aims), damageText(question, damage, death)]).join(": ")}.`
    : "It has no melee attack.";
  const omitted = near.length > 0 && `Not counted: ${listed(near)}.`;
  const lesser = harms.filter((harm) => !harm.dire);
  const [worst] = perils.length ? [] : lesser;
  const lead = perils.length
    ? [
        `${verdict}${perils[0]} in ${spanText(turns)}${perils
          .slice(1)
          .map((peril) => `; ${peril}`)
          .join("")}.`,
        omitted,
        blows,
      ]
    : [
        omitted,
        hurts && scene.you.hp !== undefined && survival,
        worst && `${odds(worst.chance)} to ${worst.to}.`,
        blows,
      ];

  const [remedies, untracked] = [remediesIn(scene), untrackedIn(scene)];
  const levels = scenes.values.map(({ foe }) => foe.level);
  const hasMore = turns === undefined && isFaster(scene) && meleeOf(scene).length > 0;
  return {
    tone: perils.length || near.length ? "deadly" : hurts || harms.length || far.length ? "risky" : "plain",
    lead: present(lead).join(" "),
    // The odds of one round understate a turn, so that stands beside them.
    ...(hasMore && { assuming: present([paceText(scene), assumingOf(scene, context)]).join(" ") }),
    rows: lesser.filter((harm) => harm !== worst).map(({ chance, name }) => ({ chance, effect: capitalized(name) })),
    lines: present([
      meleeOf(scene).length && !hasMore && paceText(scene),
      remedies.length && { label: "Would help", text: listed(remedies) },
      far.length && { label: "Not counted", text: listed(far) },
      untracked.length && { label: "Also risks", text: listed(untracked) },
      mcText(scene),
    ]),
    room: 18,
    sections: sectionsOf(scene, aims, game),
    notes: [`Its level is ${span(Math.min(...levels), Math.max(...levels))}.`, ...notesOf(scene, aims, game)],
    chart: hurts && damage.values.length > 1 ? () => chartOf(question, damage, hpMark(scene.you.hp)) : undefined,
    followUps: present([
      hasMore && { label: "A whole turn", line: formatLine("threat", { ...shown, turns: 1, game: game.id }) },
    ]),
  };
}

const MOST_TRIES_SHOWN = 8;

function played(question: Question, prospects: () => Prospects, seed: string): Body {
  const result = play(question.scenes, question.turns, new SeededDice(seed));
  const { died, hits, lost, tries } = result;
  const harms = harmsIn(question.scene).filter(({ befell }) => befell(result));
  const { near } = leftOutOf(question.scene);
  const mark = { x: lost, label: `You: ${grouped(lost)}` };
  const chart = () => chartOf(question, prospects().damage as Odds<number>, mark);
  return {
    tone: died || harms.some(({ dire }) => dire) ? "deadly" : lost || harms.length ? "risky" : "plain",
    lead: present([
      died
        ? `You die, after ${counted(hits, "hit")}.`
        : `${capitalized(counted(hits, "hit"))}, ${grouped(lost)} HP lost.`,
      harms.length && `${capitalized(listed(unique(harms.map(({ name }) => name))))}.`,
      near.length && `Not counted: ${listed(near)}.`,
    ]).join(" "),
    lines: (tries.length > MOST_TRIES_SHOWN ? [] : tries).map(({ attack, missed, lost }) => ({
      label: capitalized(attack.how),
      text: missed ? "misses" : `${grouped(lost)} damage`,
    })),
    room: ROOM_FOR_A_ROLL,
    roll: { seed, values: { hits, damage: died ? "fatal" : lost, ...valuesOf(result) }, messages: [] },
    chart: lost && !died ? chart : undefined,
  };
}

export function threatCard(scenes: Odds<Scene>, turns: number | undefined, context: Context<ThreatRules>): Card {
  const scene = at(scenes.values, 0);
  const question = { scenes, scene, turns };
  const prospects = lazy(() => prospectsOf(scenes, turns));
  const { name } = scene.foe.monster;
  return {
    title: `${capitalized(name)}: ${spanText(turns)}`,
    wiki: name,
    inputs: inputsOf(scene),
    assuming: assumingOf(scene, context),
    figures: () => figuresOf(prospects(), turns === undefined),
    ...(context.seed === undefined
      ? expected(question, prospects(), context)
      : played(question, prospects, context.seed)),
  };
}
