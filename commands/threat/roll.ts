import type { Context } from "../../src/command/define.ts";
import { lazy, present } from "../../src/lists.ts";
import { play } from "../../src/mechanics/threat/play.ts";
import { prospectsOf } from "../../src/mechanics/threat/threat.ts";
import type { Odds } from "../../src/odds/odds.ts";
import { SeededDice } from "../../src/odds/seeded.ts";
import type { Card } from "../../src/reply/card.ts";
import { ROOM_FOR_A_ROLL } from "../../src/reply/forecast.ts";
import { capitalized, counted, grouped, listed } from "../../src/words.ts";
import { chartOf, type Question, titleOf } from "./card.ts";
import { leftOutOf } from "./dangers.ts";
import { figuresOf, valuesOf } from "./figures.ts";
import { harmsIn } from "./harms.ts";
import { assumingOf, inputsOf } from "./wording.ts";

const MOST_TRIES_SHOWN = 8;

export function rolledCard(question: Question, seed: string, context: Context): Card {
  const { scenes, scene, turns } = question;
  const prospects = lazy(() => prospectsOf(scenes, turns));
  const result = play(scenes, turns, new SeededDice(seed));
  const { died, hits, lost, tries } = result;
  const harms = harmsIn([result], scene);
  const { near } = leftOutOf(scene);
  const mark = { x: lost, label: `You: ${grouped(lost)}` };
  const chart = () => chartOf(question, prospects().damage as Odds<number>, mark);
  return {
    title: titleOf(question),
    wiki: scene.foe.monster.name,
    inputs: inputsOf(scene),
    assuming: assumingOf(scene, context),
    figures: () => figuresOf(prospects(), turns === undefined),
    tone: died || harms.some(({ dire }) => dire) ? "deadly" : lost || harms.length ? "risky" : "plain",
    lead: present([
      died
        ? `You die, after ${counted(hits, "hit")}.`
        : `${capitalized(counted(hits, "hit"))}, ${grouped(lost)} HP lost.`,
      harms.length && `${capitalized(listed(harms.map(({ name }) => name)))}.`,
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
