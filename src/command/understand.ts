// From a question in plain words to the command that answers it.

import { leftOver } from "../ask/account.ts";
import { holds } from "../ask/listen.ts";
import type { Mentions } from "../ask/mentions.ts";
import { piecesOf, scan, scanNames } from "../ask/mentions.ts";
import type { Fit, Ranked } from "../ask/rank.ts";
import { isClear, isPlausible } from "../ask/rank.ts";
import { wordsIn } from "../ask/terms.ts";
import type { Game } from "../games/games.ts";
import type { TopicEntry } from "../knowledge/entries.ts";
import { at, present, unique } from "../lists.ts";
import { Refusal } from "../refusal.ts";
import type { Scalar } from "../reply/card.ts";
import { quoted } from "../words.ts";
import { messagesOf } from "./catalogue.ts";
import type { Command } from "./define.ts";
import type { Question } from "./line.ts";
import { formatLine } from "./line.ts";
import type { Target } from "./router.ts";
import { isCommand, NOT_COVERED, routerFor, vocabularyOf } from "./router.ts";

const MOST_OFFERED = 3;
const ENOUGH_OPTIONS = 3;
/** Below this score, a message that the question retells is the more exact answer. */
const BEYOND_DOUBT = 1.5;

export interface Understanding extends Question {
  readonly caveat?: string;
  /** How much each word of the question tells, to find the line of the answer that bears on it. */
  readonly focus?: ReadonlyMap<string, number>;
}

function listen(command: Command, heard: Mentions): Question["given"] {
  const given: Record<string, Scalar> = {};
  for (const [name, { spec }] of Object.entries(command.options)) {
    const value = (command.asked?.hears?.[name] ?? spec.listener)?.(heard);
    if (value !== undefined) given[name] = value;
  }
  return given;
}

const unusedText = (unused: readonly string[]): string =>
  `Not taken into account: ${unused.slice(0, 3).map(quoted).join(", ")}.`;

const isAskedWith = ({ terms }: TopicEntry, term: string): boolean =>
  terms.asks.some((ask) => ask.split(" ").includes(term));

export class Reader {
  private readonly router;

  constructor(
    private readonly heard: Mentions,
    private readonly commands: readonly Command[],
    private readonly game: Game | undefined,
  ) {
    this.router = routerFor(commands, heard.game);
  }

  private inGame(command: Command, given: Question["given"]): Question {
    return { command, given: this.game && command.mechanic ? { ...given, game: this.game.id } : given };
  }

  byForm(step: "form" | "lastResort"): Question | undefined {
    for (const command of this.commands) {
      const given = command.asked?.[step]?.(this.heard, messagesOf(this.commands, this.heard.game));
      if (given) return this.inGame(command, { ...listen(command, this.heard), ...given });
    }
    return undefined;
  }

  /** Another game will answer for one that lacks the mechanic, so its names are the ones to listen for. */
  private heardFor({ mechanic }: Command): Mentions {
    const { heard, game } = this;
    const standIn =
      typeof mechanic === "object" && !game && mechanic.support(heard.game) === "absent" && mechanic.games[0];
    return (standIn && scan(heard.original, standIn, () => this.router.speller)) || heard;
  }

  questionFor(target: Target): Question {
    if (isCommand(target)) return this.inGame(target, listen(target, this.heardFor(target)));
    const guide = this.commands.find(({ name }) => name === "guide") as Command;
    return this.inGame(guide, { topic: target.title });
  }

  rank(heard = this.heard): Ranked<Target>[] {
    const possible = new Set(this.commands.filter(({ asked }) => asked?.needs?.every((need) => holds(need, heard))));
    const verbs = [...possible].flatMap(({ asked }) => wordsIn(asked?.verdict?.verb ?? ""));
    const allowed = (target: Target): boolean => {
      if (isCommand(target)) return possible.has(target);
      return !("terms" in target) || !verbs.length || verbs.some((verb) => isAskedWith(target, verb));
    };
    const fitOf = (target: Target): Fit | undefined => {
      if (!isCommand(target)) return undefined;
      const says = target.asked?.says && new Set(wordsIn(target.asked.says(heard)));
      const gated = target.asked?.verdict !== undefined || target.random !== undefined;
      const stated = gated ? Object.keys(listen(target, heard)).length : 0;
      return { says, gated: Number(gated), heard: Math.min(stated, ENOUGH_OPTIONS) / ENOUGH_OPTIONS };
    };
    return this.router.index.rank(piecesOf(heard), allowed, fitOf);
  }

  offers(ranked: readonly Ranked<Target>[]): string[] {
    const lines = ranked
      .filter((each) => isPlausible(each) && each.target !== NOT_COVERED)
      .slice(0, MOST_OFFERED)
      .map(({ target }) => this.questionFor(target));
    return unique(lines.map(({ command, given }) => formatLine(command.name, given)));
  }

  /** A verdict that a left-over fact could reverse is not given. */
  answer(ranked: readonly Ranked<Target>[]): Understanding {
    const question = this.questionFor(at(ranked, 0).target);
    const { command, given } = question;
    const { index, matters } = this.router;
    const words = piecesOf(this.heard).flatMap(({ terms }) => terms);
    const { verdict } = command.asked ?? {};
    if (!verdict && !command.random)
      return { ...question, focus: new Map(words.map((term) => [term, index.weight(term)])) };
    const unused = leftOver(this.heardFor(command), {
      given: Object.values({ ...given, game: "" }),
      vocabulary: vocabularyOf(command),
      matters,
      ...(verdict ?? { ignores: "" }),
    });
    if (!verdict) return { ...question, caveat: unused.length ? unusedText(unused) : undefined };
    const hero = (["role", "race"] as const).filter((field) => !(field in given)).map((field) => this.heard[field]);
    const notUsed = present(hero).filter((name) => !Object.values(given).includes(name.toLowerCase()));
    if (!unused.length) return { ...question, caveat: notUsed.length ? unusedText(notUsed) : undefined };
    const about = unused.flatMap((clause) =>
      this.rank(scanNames(clause, this.heard.game))
        .filter(({ target, score }) => "lead" in target && score >= -1)
        .slice(0, 1),
    );
    const covers = (topic: TopicEntry, clause: string): boolean =>
      wordsIn(clause)
        .filter(matters)
        .every((term) => isAskedWith(topic, term));
    // A topic on the left-over fact may answer the whole question.
    const topics = ranked.filter(
      ({ target, score }) => score >= 0 && "lead" in target && unused.every((clause) => covers(target, clause)),
    );
    if (topics.length) return this.answer(topics);
    throw new Refusal(`${unusedText(unused)} That could change the answer, so Pythia gives none. These may help:`, {
      followUps: unique([...this.offers(about), formatLine(command.name, given)]),
    });
  }
}

/** A wrong confident answer is worse than none, so a weak likeness or a tie is refused, with what is likeliest. */
export function understand(
  text: string,
  commands: readonly Command[],
  usual: Game,
  typed: Game | undefined,
): Understanding {
  const heard = scan(text, usual, (game) => routerFor(commands, game).speller);
  if (!heard) throw new Refusal("That is a game that Pythia does not cover; the wiki may have it.", { search: text });
  if (typed && heard.named && heard.named !== typed)
    throw new Refusal(`The question names ${heard.named.title}, but game is ${typed.title}. Give only one.`);
  const reader = new Reader(heard, commands, heard.named ?? typed);
  const pasted = reader.byForm("form");
  if (pasted) return pasted;
  const ranked = reader.rank();
  const [best] = ranked;
  const retold = best && best.score > BEYOND_DOUBT ? undefined : reader.byForm("lastResort");
  if (retold) return retold;
  if (best?.target !== NOT_COVERED && isClear(ranked)) return reader.answer(ranked);
  const followUps = best?.target === NOT_COVERED ? [] : reader.offers(ranked);
  const problem = followUps.length
    ? `Pythia is not sure what you mean. ${followUps.length > 1 ? "One of these" : "This"} may help:`
    : "Pythia does not cover that. /help lists what it does, and the wiki may have the rest.";
  throw new Refusal(problem, { followUps, search: text });
}
