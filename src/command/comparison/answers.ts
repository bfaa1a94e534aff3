// Compares whole answers: each distinct one once, and under Details what else differs.
import { at, present } from "../../lists.ts";
import type { Section } from "../../reply/card.ts";
import { lineText, PLAIN } from "../../reply/layout.ts";
import { percent } from "../../reply/numbers.ts";
import { clipped } from "../../words.ts";
import { agreeing, type Comparison, nameOf, ROOM, type Sample, titles } from "./samples.ts";

const MOST_DETAILS = 7;
const ROOM_FOR_A_POINTER = 60;

/** A game's own name must not set its answer apart. */
export const unnamed = (text: string, { game }: Sample): string => text.replaceAll(game.title, "that game");

/** What could reverse an answer, so that it must stand beside it. */
const provisosOf = (sample: Sample): string[] =>
  present([sample.reply.assuming, ...(sample.reply.caveats ?? [])]).map((text) => unnamed(text, sample));

/** Without the provisos that every game shares, which are said once. */
function answerOf(sample: Sample, shared: readonly string[]): string {
  const { gist, warnings = [], lead } = sample.reply;
  const answer = unnamed(gist?.[0] ?? [...warnings.map(PLAIN.warning), lead].join(" "), sample);
  return [answer, ...provisosOf(sample).filter((text) => !shared.includes(text))].join(" ");
}

/** What a reply says beyond its answer. */
function detailsOf(sample: Sample): string[] {
  const { gist, lines = [], rows = [], sections = [] } = sample.reply;
  const all = gist?.slice(1) ?? [
    ...rows.map(({ chance, effect, detail }) => present([`${percent(chance)} · ${effect}`, detail]).join(". ")),
    ...lines.map((line) => lineText(line, PLAIN)),
    ...sections.flatMap(({ title, lines }) =>
      lines.map((line) =>
        typeof line === "string" && !line.startsWith("•") ? `${title}: ${line}` : lineText(line, PLAIN),
      ),
    ),
  ];
  return all.map((line) => unnamed(line, sample));
}

/** A section for the games that agree in everything, with what sets them apart from the first. */
function sectionsOf(samples: readonly Sample[], shared: readonly string[], said: readonly string[]): Section[] {
  const groups = agreeing(samples, (sample) => [answerOf(sample, shared), ...detailsOf(sample)].join("\n")).map(
    ([, group]) => ({ group, answer: answerOf(at(group, 0), shared), details: detailsOf(at(group, 0)) }),
  );
  const unsaid = ({ answer }: (typeof groups)[number]): string[] => (said.includes(answer) ? [] : [answer]);
  const longest = (ROOM - titles(samples).length) / groups.length - ROOM_FOR_A_POINTER;
  // Every game's answer comes before any game's details.
  let left = groups.reduce(
    (room, each) => room - Math.min(longest, unsaid(each).join().length) - ROOM_FOR_A_POINTER,
    ROOM - titles(samples).length,
  );
  return groups.map((each, i) => {
    const rivals = i ? groups.slice(0, 1) : groups;
    const own = each.details.filter((line) => !rivals.every(({ details }) => details.includes(line)));
    let share = left / (groups.length - i);
    const shown = own.slice(0, MOST_DETAILS).filter((line) => {
      share -= line.length + 1;
      return share >= 0;
    });
    left -= shown.join("\n").length;
    const lines = present([
      ...unsaid(each).map((answer) => clipped(answer, Math.floor(longest))),
      ...shown,
      own.length > shown.length && `${own.length - shown.length} more: ask with game:${at(each.group, 0).game.id}.`,
    ]);
    const title = `${titles(each.group)}${i && shown.length ? ", where different" : ""}`;
    return { title, lines: lines.length ? lines : [clipped(each.answer, ROOM_FOR_A_POINTER)] };
  });
}

export function byAnswer(samples: readonly Sample[]): Comparison {
  const shared = provisosOf(at(samples, 0)).filter((text) =>
    samples.every((sample) => provisosOf(sample).includes(text)),
  );
  const groups = agreeing(samples, (sample) => answerOf(sample, shared));
  const detailsDiffer = agreeing(samples, (sample) => detailsOf(sample).join("\n")).length > 1;
  return {
    lead:
      groups.length > 1
        ? `${samples.length} games give ${groups.length} different answers.`
        : `The same in all ${samples.length} games${detailsDiffer ? ", but for details" : ""}.`,
    assuming: shared.join(" ") || undefined,
    entries: groups.map(([text, group]) => ({ label: nameOf(group, groups), name: nameOf(group, groups), text })),
    sections: (shown) => {
      const isAllSaid = shown === groups.length && groups.every(([, group]) => nameOf(group, groups) === titles(group));
      const said = groups.slice(0, shown).map(([text]) => text);
      return isAllSaid && !detailsDiffer ? [] : sectionsOf(samples, shared, said);
    },
  };
}
