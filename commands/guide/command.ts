import { isClear, isPlausible } from "../../src/ask/rank.ts";
import { topicsAbout } from "../../src/ask/topics.ts";
import { defineCommand } from "../../src/command/define.ts";
import { text } from "../../src/command/kinds.ts";
import type { Scope } from "../../src/command/option.ts";
import { Option } from "../../src/command/option.ts";
import type { Game } from "../../src/games/games.ts";
import type { TopicEntry } from "../../src/knowledge/entries.ts";
import { coreOf, knowledgeOf } from "../../src/knowledge/knowledge.ts";
import { at, oncePer, unique } from "../../src/lists.ts";
import { Lexicon } from "../../src/names/lexicon.ts";
import { Refusal } from "../../src/refusal.ts";
import { firstFew, quoted } from "../../src/words.ts";
import { topicCard } from "./card.ts";

const MOST_CHOICES = 10;

const topicsIn = (game: Game): readonly TopicEntry[] => knowledgeOf(coreOf(game)).topics();

const topicNames = oncePer(
  (topics: readonly TopicEntry[]) =>
    new Lexicon(topics.map((value) => ({ name: value.title, value, aliases: () => value.aliases }))),
);

function findTopic(typed: string, { game, option, note }: Scope): TopicEntry {
  const names = topicNames(topicsIn(game));
  const named = names.known(typed).map(({ value }) => value);
  if (named.length === 1) return at(named, 0);
  const ranked = topicsAbout(typed, game);
  const [typo, rival] = names.near(typed);
  const guess = named.length
    ? undefined
    : typo && !rival
      ? typo.value
      : isClear(ranked)
        ? ranked[0]?.target
        : undefined;
  if (guess) {
    note(`Took ${quoted(typed)} for "${guess.title}".`);
    return guess;
  }
  const likely = ranked.filter(isPlausible).map(({ target }) => target);
  const choices = unique([...named, ...likely].map(({ title }) => title)).slice(0, MOST_CHOICES);
  if (!choices.length) throw new Refusal(`${option}: the guide has nothing on ${quoted(typed)}.`, { search: typed });
  throw new Refusal(`${option}: ${quoted(typed)} could be ${firstFew(choices, 4)}.`, { options: [option], choices });
}

const topic = new Option<TopicEntry>({
  ...text("What you want to know about, such as curing stoning", 200).spec,
  resolve: (value, scope) => findTopic(String(value), scope),
  show: ({ title }) => title,
  suggest: (typed, game) => {
    const byName = topicNames(topicsIn(game)).suggest(typed);
    const byWords = topicsAbout(typed, game).map(({ target }) => target.title);
    return unique([...byName, ...byWords]).slice(0, 25);
  },
});

export const guide = defineCommand({
  name: "guide",
  group: "Anything",
  summary: "A short answer on a cure, a defense, Luck, the dungeon, pets, shops or a word of jargon",
  mechanic: "any",
  bare: "topic",
  options: { topic: topic.required() },
  examples: ['topic:"Luckstone\'s bonus"'],
  run({ topic: found }, { game }) {
    return topicCard(found, game);
  },
});
