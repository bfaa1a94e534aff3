import type { Game } from "../../src/games/games.ts";
import type { TopicEntry } from "../../src/knowledge/entries.ts";
import { borrowing, coreOf } from "../../src/knowledge/knowledge.ts";
import { present } from "../../src/lists.ts";
import { readGames } from "../../src/mechanics/shared/knowledge.ts";
import type { Card } from "../../src/reply/card.ts";
import { ROOM_FOR_A_LOOK_UP } from "../../src/reply/fields.ts";

export function topicCard(topic: TopicEntry, game: Game): Card {
  const { title, lead, facts, urgent, command, wiki, related } = topic;
  return {
    title,
    tone: urgent ? "deadly" : "plain",
    preface: present([borrowing(game, coreOf(game))]),
    lead,
    further: facts,
    lines: facts,
    room: ROOM_FOR_A_LOOK_UP,
    wiki,
    mechanic: readGames,
    followUps: present([command && { label: "Work it out", line: withGame(command, game) }]),
    offer: related.length ? { prompt: "Related topics", option: "topic", choices: related } : undefined,
  };
}

const withGame = (line: string, { id }: Game): string =>
  / game:|^\/(help|hero show)/.test(line) ? line : `${line} game:${id}`;
