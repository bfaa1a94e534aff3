import type { Game } from "../games/game.ts";
import { gamesWith } from "../games/games.ts";
import { at, groupBy } from "../lists.ts";
import type { Reply, Section } from "../reply/card.ts";
import { lineText, PLAIN } from "../reply/layout.ts";
import { percent } from "../reply/numbers.ts";
import { execute, mechanicOf, type Setting } from "./execute.ts";
import type { Question } from "./line.ts";

const MOST_DETAILS = 7;

interface Sample {
  readonly game: Game;
  readonly reply: Reply;
}

const titles = (samples: readonly Sample[]): string =>
  samples.map(({ game }) => game.title.replace(/^NetHack (?=\d)/, "")).join(", ");

const leadOf = (reply: Reply): string => reply.gist?.[0] ?? reply.lead;

/** What a reply says beyond its first line, without the wording that changes nothing. */
function details({ warnings = [], lines = [], rows = [], sections = [], folded = [], gist }: Reply): string[] {
  if (gist) return gist.slice(1);
  return [
    ...warnings.map(PLAIN.warning),
    ...lines.map((line) => lineText(line, PLAIN)),
    ...rows.map(({ chance, effect }) => `${percent(chance)} ${effect}`),
    ...[...sections, ...folded].flatMap(({ title, lines }) =>
      lines.map((line) =>
        typeof line === "string" && !line.startsWith("•") ? `${title}: ${line}` : lineText(line, PLAIN),
      ),
    ),
  ];
}

/** Games with equal answers share a section, which leaves out what holds in all of them. */
function byAnswer(samples: readonly Sample[]): Section[] {
  const groups = [...groupBy(samples, ({ reply }) => [leadOf(reply), ...details(reply)].join("\n")).values()];
  const answered = groups.map((group) => at(group, 0).reply).filter(({ error }) => !error);
  const everywhere = answered.map((reply) => new Set(details(reply)));
  return groups.map((group) => {
    const { reply } = at(group, 0);
    const own = details(reply).filter((line) => !everywhere.every((lines) => lines.has(line)));
    const more = own.length > MOST_DETAILS ? [`And ${own.length - MOST_DETAILS} more.`] : [];
    return { title: titles(group), lines: [leadOf(reply), ...own.slice(0, MOST_DETAILS), ...more] };
  });
}

/** The same question in every game that has the mechanic. */
export async function compare(question: Question, setting: Setting): Promise<Reply> {
  const { command, given } = question;
  const original = await execute(question, setting);
  const mechanic = mechanicOf(command, original);
  if (original.error || !mechanic) return original;
  const samples = await Promise.all(
    gamesWith(mechanic).map(async (game) => ({
      game,
      reply: await execute({ command, given: { ...given, game: game.id } }, setting),
    })),
  );
  const sections = byAnswer(samples);
  const onlyRead = samples.filter(({ game, reply }) => !reply.error && game.support[mechanic] === "read");
  return {
    title: `${original.title}: games compared`,
    lead:
      sections.length === 1
        ? `The same in all ${samples.length} games.`
        : `${samples.length} games give ${sections.length} different answers.`,
    sections,
    wiki: original.wiki,
    command: original.command,
    private: original.private,
    footer: [
      ...(onlyRead.length ? [`Only read from the source: ${titles(onlyRead)}.`] : []),
      ...original.footer.filter((line) => line.startsWith("Assumed")),
    ],
    actions: [],
  };
}
