// From a question in plain words to the command that answers it.

import { harmless, leftOver } from "../ask/account.ts";
import { GENERAL_RULE, statesFigures } from "../ask/figures.ts";
import { focusOf } from "../ask/listen.ts";
import type { Mentions } from "../ask/mentions.ts";
import { piecesOf, scan, scanNames } from "../ask/mentions.ts";
import { messagesOf } from "../ask/messages.ts";
import type { Ranked } from "../ask/rank.ts";
import { isClear, isPlausible, NO_FIT } from "../ask/rank.ts";
import { topicsSuiting } from "../ask/subjects.ts";
import { wordsIn } from "../ask/terms.ts";
import type { Game } from "../games/games.ts";
import type { TopicEntry } from "../knowledge/entries.ts";
import { at, lazy, present, unique } from "../lists.ts";
import { Refusal } from "../refusal.ts";
import { quoted } from "../words.ts";
import type { Command } from "./define.ts";
import { Hearing } from "./hearing.ts";
import { isWholePage } from "./info.ts";
import type { Question } from "./line.ts";
import { formatLine } from "./line.ts";
import type { Target } from "./router.ts";
import { isCommand, NOT_COVERED, routerFor, vocabularyOf } from "./router.ts";

const MOST_OFFERED = 3;
/** Below this score, a message that the question retells is the more exact answer. */
const BEYOND_DOUBT = 1.5;

/** For a topic that is likelier to miss the question than to answer it, by its score. */
const ONLY_THE_NEAREST = "This is only the nearest topic.";

export interface Understanding extends Question {
  readonly caveat?: string;
  /** How much each word of the question tells, to find the line of the answer that bears on it. */
  readonly focus?: ReadonlyMap<string, number>;
}

const unusedText = (unused: readonly string[]): string =>
  `Not taken into account: ${unused.slice(0, 3).map(quoted).join(", ")}.`;

const BEFORE_A_NAME = /^(what|what'?s|is|are|an?|the|[?.!])$/;

/** A full name and nothing more asks for that thing's card, whatever topics mention it. An abbreviation may ask what it means. */
function isOnlyAName({ tokens }: Mentions): boolean {
  const [name, ...more] = tokens.filter(({ typed }) => !BEFORE_A_NAME.test(typed));
  return (
    !more.length && (name?.kind === "monster" || name?.kind === "item") && name.typed === name.row.name.toLowerCase()
  );
}

export class Reader {
  private readonly router;
  private readonly pieces = lazy(() => piecesOf(this.heard));
  private readonly hearing;

  constructor(
    private readonly heard: Mentions,
    private readonly commands: readonly Command[],
    private readonly game: Game | undefined,
  ) {
    this.router = routerFor(commands, heard.game);
    this.hearing = new Hearing(heard);
  }

  private hearingOf(heard: Mentions): Hearing {
    return heard === this.heard ? this.hearing : new Hearing(heard);
  }

  private inGame(command: Command, given: Question["given"]): Question {
    return { command, given: this.game && command.mechanic ? { ...given, game: this.game.id } : given };
  }

  byForm(step: "form" | "lastResort"): Question | undefined {
    const messages = messagesOf(this.heard.game);
    for (const { command, read } of this.router[step]) {
      const given = read(this.heard, messages);
      if (given) return this.inGame(command, { ...this.hearing.options(command), ...given });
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
    if (isCommand(target)) return this.inGame(target, this.hearingOf(this.heardFor(target)).options(target));
    const guide = this.commands.find(({ name }) => name === "guide") as Command;
    return this.inGame(guide, { topic: target.title });
  }

  rank(heard = this.heard): Ranked<Target>[] {
    const { index, deeds } = this.router;
    const pieces = heard === this.heard ? this.pieces() : piecesOf(heard);
    const suits = topicsSuiting(heard, pieces, index);
    const hearing = this.hearingOf(heard);
    const isLookUp = heard === this.heard && isOnlyAName(heard);
    const verbs: string[] = [];
    for (const deed of deeds) if (hearing.allows(deed.command)) verbs.push(...deed.verbs);
    return index.rank(pieces, (target) => {
      if (isCommand(target)) return hearing.allows(target) ? hearing.fit(target) : undefined;
      if (isLookUp) return undefined;
      const isOtherDeed =
        verbs.length && target !== NOT_COVERED && !verbs.some((verb) => index.isAskedWith(target, verb));
      return isOtherDeed || ("lead" in target && !suits(target)) ? undefined : NO_FIT;
    });
  }

  offers(ranked: readonly Ranked<Target>[]): string[] {
    const lines = ranked
      .filter((each) => isPlausible(each) && each.target !== NOT_COVERED)
      .slice(0, MOST_OFFERED)
      .map(({ target }) => this.questionFor(target));
    return unique(lines.map(({ command, given }) => formatLine(command.name, given)));
  }

  /** How much each word tells. On a whole page, only those count that ask for more than the page itself. */
  private focusFor(question: Question): Map<string, number> {
    const terms = this.pieces().flatMap((piece) => piece.terms);
    const isTelling = (term: string): boolean =>
      !vocabularyOf(question.command).has(term) && !harmless().includes(term);
    const kept = isWholePage(question) ? terms.filter(isTelling) : terms;
    return new Map(kept.map((term) => [term, this.router.index.known.weight(term)]));
  }

  private caveatOn(target: Target, score: number): string | undefined {
    // An emergency needs all the room for its cures.
    if (!("lead" in target) || target.urgent) return undefined;
    if (statesFigures(this.heard.text)) return GENERAL_RULE;
    return score < 0 ? ONLY_THE_NEAREST : undefined;
  }

  /** A verdict that a left-over fact could reverse is not given. */
  answer(ranked: readonly Ranked<Target>[]): Understanding {
    const { target, score } = at(ranked, 0);
    const question = this.questionFor(target);
    const { command, given } = question;
    const { index, matters } = this.router;
    const { verdict, owns } = command.asked ?? {};
    const pointed = focusOf(command.asked, this.heard);
    if (!verdict && !command.random && (!owns || isWholePage(question)))
      return { command, given, focus: pointed ?? this.focusFor(question), caveat: this.caveatOn(target, score) };
    const unused = leftOver(this.heardFor(command), {
      given: Object.values({ ...given, game: "" }),
      vocabulary: vocabularyOf(command),
      matters,
      ...(verdict ?? { ignores: "" }),
    });
    if (!verdict) return { command, given, focus: pointed, caveat: unused.length ? unusedText(unused) : undefined };
    const hero = (["role", "race"] as const).filter((field) => !(field in given)).map((field) => this.heard[field]);
    const notUsed = present(hero).filter((name) => !Object.values(given).includes(name.toLowerCase()));
    if (!unused.length)
      return { command, given, focus: pointed, caveat: notUsed.length ? unusedText(notUsed) : undefined };
    const about = unused.flatMap((clause) =>
      this.rank(scanNames(clause, this.heard.game))
        .filter(({ target, score }) => "lead" in target && score >= -1)
        .slice(0, 1),
    );
    const covers = (topic: TopicEntry, clause: string): boolean =>
      wordsIn(clause)
        .filter(matters)
        .every((term) => index.isAskedWith(topic, term));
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
