import { defineCommand } from "../../src/command/define.ts";
import { text } from "../../src/command/kinds.ts";
import { formatLine, type Question } from "../../src/command/line.ts";
import { understand } from "../../src/command/understand.ts";
import { parseStatusLine, splitStatusLine } from "../../src/hero/status-line.ts";
import { groupBy, present } from "../../src/lists.ts";
import { Refusal } from "../../src/refusal.ts";

/** As much as Discord's embeds hold. */
const LONGEST = 6000;
/** A longer text is seldom just one question, so it is read sentence by sentence. */
const SHORT = 500;
/** Fewer beside a status line are its conditions, not a question. */
const LEAST_WORDS = 3;
const ABOUT_THE_HERO = /\d|hack|slash'?em|\b(i|i'?m|my|me|it'?s)\b/i;
const MOST_OFFERED = 5;
const PIECE = new RegExp(`\\S.{0,${SHORT - 1}}(?= |$)|\\S{${SHORT}}`, "g");

const sentencesOf = (long: string): string[] =>
  long.split(/(?<=[.!?]["”)]?) /).flatMap((sentence) => sentence.match(PIECE) ?? []);

type Reader = (text: string) => Question;

function tentatively(read: Reader, text: string): Question | undefined {
  try {
    return read(text);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The one question in a long text. Of several, none is picked for the asker. */
function questionIn(long: string, read: Reader): Question {
  const sentences = sentencesOf(long);
  const marked = sentences.filter((sentence) => sentence.endsWith("?"));
  const asked = present((marked.length ? marked : sentences).map((sentence) => tentatively(read, sentence)));
  const lines = groupBy(asked, ({ command, given }) => formatLine(command.name, given));
  if (lines.size > 1) {
    const which = lines.size > MOST_OFFERED ? `These are the last ${MOST_OFFERED}` : "Choose one";
    throw new Refusal(`That text holds ${lines.size} questions, and Pythia answers one at a time. ${which}:`, {
      followUps: [...lines.keys()].slice(-MOST_OFFERED),
    });
  }
  const [only] = asked;
  if (!only) throw new Refusal("That text holds no question that Pythia covers. /help lists what it does.");
  // The other sentences may name the game, or give facts that bear on the question.
  const bearing = sentences.filter((sentence) => ABOUT_THE_HERO.test(sentence) || tentatively(read, sentence));
  const whole = read(bearing.join(" "));
  const { game } = whole.given;
  const context = whole.command === only.command ? whole.given : game && only.command.mechanic ? { game } : {};
  return { command: only.command, given: { ...context, ...only.given } };
}

export const ask = defineCommand({
  name: "ask",
  group: "Anything",
  summary: "Ask in plain words, and see which command answers",
  mechanic: "any",
  bare: "question",
  options: { question: text("Your question, or a message from the game", LONGEST).required() },
  examples: [
    'question:"will my crystal ball blow up at int 14"',
    'question:"can I sac a gray unicorn on my altar if I\'m lawful"',
  ],
  slow: ({ question }) => question.length > SHORT,
  run({ question }, { commands, game, origin, caveat }) {
    if (question.length > SHORT) caveat('That is a long text. Pythia used only what "Understood as" shows.');
    const read: Reader = (words) => understand(words, commands, game, origin("game") !== "default" ? game : undefined);
    const readAll: Reader = (words) => (words.length > SHORT ? questionIn(words, read) : read(words));
    const pasted = splitStatusLine(question);
    if (!pasted || pasted.words.split(" ").length < LEAST_WORDS) return { redirect: readAll(question) };
    const redirect = readAll(pasted.words);
    const hero = parseStatusLine(pasted.line, game.tables);
    caveat("The status line stands in for your saved hero here, and is not saved.");
    return { redirect: { ...redirect, hero } };
  },
});
