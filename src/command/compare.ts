// The same question in every game that has the mechanic.
import { present, range } from "../lists.ts";
import { Refusal } from "../refusal.ts";
import { cutOf, MOST_LINES } from "../reply/brief.ts";
import type { Reply } from "../reply/card.ts";
import { clipped } from "../words.ts";
import { byAnswer, unnamed } from "./comparison/answers.ts";
import { byField } from "./comparison/fields.ts";
import { agreeing, type Comparison, type Sample, titles } from "./comparison/samples.ts";
import { execute, refusalReply, type Surroundings } from "./execute.ts";
import type { Question } from "./line.ts";
import { mechanicOf } from "./to-reply.ts";

/** For the lines that a front end adds. */
const SPARE_LINES = 2;
const MOST_NAMED = 6;
const MOST_REASONS = 4;
const LONGEST_REASON = 140;

const few = (samples: readonly Sample[]): string =>
  samples.length > MOST_NAMED ? `${samples.length} games` : titles(samples);

/** Why a game's reply is no answer of its own. */
const reasonOf = (sample: Sample): string =>
  sample.reply.error ? clipped(unnamed(sample.reply.error, sample), LONGEST_REASON) : "Not read in that game.";

/** As many entries as a phone holds. The others are named, and given under Details. */
function fitted(frame: Reply, { entries, most = entries.length, sections }: Comparison): Reply {
  const showing = (count: number): Reply => {
    const rest = entries.slice(count).map(({ name }) => name);
    const lines = present([
      ...entries.slice(0, count).map(({ label, text }) => ({ label, text })),
      rest.length && { label: "Under Details", text: rest.join(", ") },
      ...(frame.lines ?? []),
    ]);
    return { ...frame, lines };
  };
  const fits = (reply: Reply): boolean => cutOf(reply, SPARE_LINES)[2] === reply.lines?.length;
  const count = range(1, most).findLast((n) => fits(showing(n))) ?? 0;
  return { ...showing(count), sections: sections(count) };
}

export async function compare(question: Question, surroundings: Surroundings): Promise<Reply> {
  const { command, given } = question;
  const original = await execute(question, surroundings);
  const mechanic = mechanicOf(command, original);
  if (original.error || !mechanic) return original;
  if (original.incomparable)
    return refusalReply(new Refusal("That is too much work to compare in every game. Ask again with game:."));
  const others = await Promise.all(
    mechanic.games
      .filter(({ id }) => id !== original.game)
      .map(async (game) => ({
        game,
        reply: await execute({ command, given: { ...given, game: game.id } }, surroundings),
      })),
  );
  const all = [
    ...mechanic.games.filter(({ id }) => id === original.game).map((game) => ({ game, reply: original })),
    ...others,
  ];
  const { fields, gist } = original;
  const isByField = fields !== undefined && fields.length > 1 && !gist;
  // The names are canonical by now, so a guess means that the game lacks the thing itself.
  const lacking = others.filter(({ reply }) => reply.guessed || (reply.error && isByField));
  const silent = others.filter(
    (sample) => !lacking.includes(sample) && (sample.reply.error || (!isByField && sample.reply.preface?.length)),
  );
  const samples = all.filter((sample) => !lacking.includes(sample) && !silent.includes(sample));
  const comparison = isByField ? byField(samples) : byAnswer(samples);
  const onlyRead = samples.filter(({ game }) => mechanic.support(game) === "read");
  const reasons = agreeing(silent, reasonOf).map(([reason, group]) => `${titles(group)}: ${reason}`);
  const frame: Reply = {
    title: `${original.title}: games compared`,
    preface: isByField ? undefined : original.preface,
    lead: samples.length === 1 ? "Only one game has it." : comparison.lead,
    assuming: comparison.assuming,
    lines: present([
      lacking.length && { label: "Not in", text: few(lacking) },
      silent.length && { label: "No answer in", text: few(silent) },
    ]),
    notes: present([
      lacking.length > MOST_NAMED && `Not in ${titles(lacking)}.`,
      ...reasons.slice(0, MOST_REASONS),
      reasons.length > MOST_REASONS && `No answer in ${titles(silent)}: ask in one to see why.`,
      onlyRead.length > MOST_NAMED && `Only read from the source: ${titles(onlyRead)}.`,
    ]),
    wiki: original.wiki,
    command: original.command,
    again: original.again,
    againAs: "compare",
    private: original.private,
    room: MOST_LINES,
    footer: {
      source: onlyRead.length ? `Only read from the source: ${few(onlyRead)}` : undefined,
      assumed: original.footer.assumed,
    },
    actions: [],
  };
  return fitted(frame, comparison);
}
