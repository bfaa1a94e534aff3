// Compares look-ups field by field.
import { at, unique } from "../../lists.ts";
import type { Section } from "../../reply/card.ts";
import { clipped } from "../../words.ts";
import { agreeing, type Comparison, nameOf, ROOM, type Sample, titles } from "./samples.ts";

/** Pythia knows these only in some games, so their absence is no difference. */
const PARTLY_KNOWN = ["Elbereth", "Sacrifice", "HP"];
/** A longer sentence reads better as a list, under Details. */
const LONGEST_SENTENCE = 140;
const LONGEST_VALUE = 300;
const ROOM_FOR_A_POINTER = 60;

interface Difference {
  readonly label: string;
  readonly values: readonly { readonly text: string; readonly games: string; readonly group: readonly Sample[] }[];
}

function differencesIn(samples: readonly Sample[]): Difference[] {
  const labels = unique(samples.flatMap(({ reply }) => reply.fields?.map(({ label }) => label) ?? []));
  return labels.flatMap((label) => {
    const textIn = ({ reply }: Sample): string | undefined =>
      reply.fields?.find((field) => field.label === label)?.text;
    const known = PARTLY_KNOWN.includes(label) ? samples.filter(textIn) : samples;
    const groups = agreeing(known, (sample) => textIn(sample) ?? "none");
    // Where some games are left out, "and 5 more" would not say which.
    const rivals = known.length < samples.length ? [["", samples] as const] : groups;
    const values = groups.map(([text, group]) => ({ text, games: nameOf(group, rivals), group }));
    return groups.length > 1 ? { label, values } : [];
  });
}

/** The asker's value needs no names if it is also the commonest. */
const sentence = ({ values }: Difference): string =>
  values.map(({ text, games, group }, i) => (i || games === titles(group) ? `${text} (${games})` : text)).join(" · ");

/** The shortest take what they need, and the longest share what is left. */
function sectionsOf(differences: readonly Difference[]): Section[] {
  let left = ROOM;
  return differences.map(({ label, values }, i) => {
    let share = left / (differences.length - i) - ROOM_FOR_A_POINTER;
    const all = values.map(({ text, games }) => ({ label: games, text: clipped(text, LONGEST_VALUE) }));
    const lines = all.filter((line) => {
      share -= line.label.length + line.text.length + "**:** \n".length;
      return share >= 0;
    });
    const rest = values.slice(lines.length);
    const pointer = rest.length
      ? [`${rest.length} more: ask with a game, such as ${at(at(rest, 0).group, 0).game.id}.`]
      : [];
    left -= lines.reduce((sum, line) => sum + line.label.length + line.text.length + "**:** \n".length, label.length);
    left -= pointer.join().length;
    return { title: label, lines: [...lines, ...pointer] };
  });
}

export function byField(samples: readonly Sample[]): Comparison {
  const differences = differencesIn(samples).sort((a, b) => sentence(a).length - sentence(b).length);
  return {
    lead: differences.length
      ? `What differs among ${samples.length} games, ${titles(samples.slice(0, 1))} first:`
      : `The same in all ${samples.length} games.`,
    entries: differences.map((each) => ({ label: each.label, name: each.label, text: sentence(each) })),
    most: differences.filter((each) => sentence(each).length <= LONGEST_SENTENCE).length,
    sections: (shown) => sectionsOf(differences.slice(shown)),
  };
}
