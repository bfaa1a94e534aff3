// Prints the WORTH of src/ask/likeness.ts that best fits the cases: a softmax over each question's candidates and "none".
import { COMMANDS } from "../commands/index.ts";
import { Pythia } from "../src/app/pythia.ts";
import { WORTH } from "../src/ask/likeness.ts";
import { scan } from "../src/ask/mentions.ts";
import { parseLine } from "../src/command/line.ts";
import { NOT_COVERED, routerFor } from "../src/command/router.ts";
import { Reader } from "../src/command/understand.ts";
import { findGame } from "../src/games/find.ts";
import { Refusal } from "../src/refusal.ts";
import { toAnswer } from "../src/reply/answer.ts";
import { faultOf } from "../test/support/cases.ts";
import { fixtureFiles, readFixture } from "../test/support/fixtures.ts";

const NAMES = Object.keys(WORTH);
/** Each question counts this much again with its right answers taken away, to teach when to decline. */
const UNCOVERED = 0.25;
const [STEPS, RATE, SHRINK] = [1500, 2, 0.001];
const pythia = new Pythia();

async function candidatesFor(each) {
  const { question, game = "5.0.0" } = parseLine(each.command, COMMANDS).given;
  const usual = findGame(game).value;
  const heard = scan(question, usual, (named) => routerFor(COMMANDS, named).speller);
  const reader = heard && new Reader(heard, COMMANDS, heard.named ?? usual);
  if (!reader || reader.byForm("form")) return [];
  const judged = reader
    .rank()
    .slice(0, 10)
    .map(async ({ target, likeness }) => {
      const figures = NAMES.map((name) => likeness[name]);
      if (target === NOT_COVERED) return { figures, right: !each.ok };
      const answer = toAnswer(await pythia.question(reader.questionFor(target)));
      return { figures, right: each.ok && !faultOf(each, answer) };
    });
  return Promise.all(judged);
}

function slope(worth, candidates) {
  const odds = candidates.map(({ figures }) =>
    Math.exp(figures.reduce((sum, figure, i) => sum + figure * worth[i], 0)),
  );
  const all = odds.reduce((sum, each) => sum + each, 1);
  const right = odds.reduce((sum, each, i) => sum + each * candidates[i].right, 0);
  const pulls = candidates.map((each, i) => (each.right ? odds[i] / right : 0) - odds[i] / all);
  return worth.map((_, n) => pulls.reduce((sum, pull, i) => sum + pull * candidates[i].figures[n], 0));
}

const files = [...fixtureFiles("cases").map((file) => ["cases", file]), ["questions", "tuning.jsonl"]];
const cases = files
  .flatMap((file) => readFixture(...file))
  .filter(({ command, ok }) => command.startsWith("/ask ") && ok !== undefined);
const samples = [];
for (const each of cases) {
  const candidates = await candidatesFor(each).catch((error) =>
    error instanceof Refusal ? [] : Promise.reject(error),
  );
  const wrong = candidates.filter(({ right }) => !right);
  samples.push([1, candidates], ...(wrong.length < candidates.length ? [[UNCOVERED, wrong]] : []));
}
let worth = NAMES.map(() => 0);
for (let step = 0; step < STEPS; step++) {
  const slopes = samples.map(([count, candidates]) => slope(worth, candidates).map((each) => each * count));
  worth = worth.map(
    (old, n) =>
      old +
      RATE * (slopes.reduce((sum, each) => sum + each[n], 0) / samples.length - SHRINK * old * (NAMES[n] !== "always")),
  );
}
for (const [n, name] of NAMES.entries()) console.log(`${name}: ${Number(worth[n].toFixed(1))},`);
