import type { Game } from "../games/games.ts";
import { at, groupBy, present, unique } from "../lists.ts";
import type { Reply, Section } from "../reply/card.ts";
import { lineText, PLAIN } from "../reply/layout.ts";
import { percent } from "../reply/numbers.ts";
import { execute, type Surroundings } from "./execute.ts";
import type { Question } from "./line.ts";
import { mechanicOf } from "./to-reply.ts";

const MOST_DETAILS = 7;
/** Characters for all the answers together, so that a message holds every one. */
const ROOM = 4400;
const PARTLY_KNOWN = ["Elbereth", "Sacrifice", "HP"];

interface Sample {
  readonly game: Game;
  readonly reply: Reply;
}

const titles = (samples: readonly Sample[]): string =>
  samples.map(({ game }) => game.title.replace(/^NetHack (?=\d)/, "")).join(", ");

const leadOf = (reply: Reply): string => reply.gist?.[0] ?? reply.lead;

/** What a reply says beyond its first line, without the wording that changes nothing. */
function details({ warnings = [], lines = [], rows = [], sections = [], gist }: Reply): string[] {
  if (gist) return gist.slice(1);
  return [
    ...warnings.map(PLAIN.warning),
    ...lines.map((line) => lineText(line, PLAIN)),
    ...rows.map(({ chance, effect, detail }) => present([`${percent(chance)} · ${effect}`, detail]).join(". ")),
    ...sections.flatMap(({ title, lines }) =>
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
    const [title, lead] = [titles(group), leadOf(reply)];
    let room = ROOM / groups.length - title.length - lead.length;
    const shown = own.slice(0, MOST_DETAILS).filter((line) => {
      room -= line.length;
      return room >= 0;
    });
    const more =
      own.length > shown.length
        ? [`And ${own.length - shown.length} more: ask with game:${at(group, 0).game.id}.`]
        : [];
    return { title, lines: [lead, ...shown, ...more] };
  });
}

/** For a look-up: each field that differs, with the games that have each value. */
function byField(samples: readonly Sample[]): Section[] {
  const labels = unique(samples.flatMap(({ reply }) => reply.fields?.map(({ label }) => label) ?? []));
  return labels.flatMap((title) => {
    const textIn = ({ reply }: Sample): string | undefined => reply.fields?.find(({ label }) => label === title)?.text;
    // Pythia knows these only in some games, so their absence is no difference.
    const known = PARTLY_KNOWN.includes(title) ? samples.filter(textIn) : samples;
    const groups = [...groupBy(known, (sample) => textIn(sample) ?? "none")];
    const largest = groups.reduce((a, b) => (b[1].length > a[1].length ? b : a));
    const lines = groups
      .toSorted((a, b) => Number(a === largest) - Number(b === largest))
      .map(([text, group]) => ({ label: group === largest[1] && group.length > 4 ? "The rest" : titles(group), text }));
    return groups.length > 1 ? [{ title, lines }] : [];
  });
}

function verdictOn(found: number, differences: number, isLookUp: boolean): string {
  if (found === 1) return "Only one game has it.";
  if (differences <= (isLookUp ? 0 : 1)) return `The same in all ${found} games.`;
  return isLookUp ? `What differs among ${found} games:` : `${found} games give ${differences} different answers.`;
}

/** The same question in every game that has the mechanic. */
export async function compare(question: Question, surroundings: Surroundings): Promise<Reply> {
  const { command, given } = question;
  const original = await execute(question, surroundings);
  const mechanic = mechanicOf(command, original);
  if (original.error || !mechanic) return original;
  const all = await Promise.all(
    mechanic.games.map(async (game) => ({
      game,
      reply: await execute({ command, given: { ...given, game: game.id } }, surroundings),
    })),
  );
  const isLookUp = original.fields !== undefined;
  // The names are canonical by now, so a guess means that the game lacks the thing itself.
  const lacking = all.filter(({ reply }) => reply.guessed || (isLookUp && reply.error));
  const samples = all.filter((sample) => !lacking.includes(sample));
  const sections = isLookUp ? byField(samples) : byAnswer(samples);
  const onlyRead = samples.filter(({ game, reply }) => !reply.error && mechanic.support(game) === "read");
  return {
    title: `${original.title}: games compared`,
    lead: verdictOn(samples.length, sections.length, isLookUp),
    lines: lacking.length ? [{ label: "Not in", text: titles(lacking) }] : [],
    sections,
    wiki: original.wiki,
    command: original.command,
    private: original.private,
    room: "all",
    footer: {
      source: onlyRead.length ? `Only read from the source: ${titles(onlyRead)}` : undefined,
      assumed: original.footer.assumed,
    },
    actions: [],
  };
}
