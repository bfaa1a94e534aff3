// Hunts for each command's costliest input, by changing one option at a time and keeping what costs more.
import { COMMANDS } from "../commands/index.ts";
import { perform } from "../src/app/perform.ts";
import { formatLine, parseLine } from "../src/command/line.ts";
import { messageOf } from "../src/discord/message.ts";
import { NEWEST_GAME } from "../src/games/games.ts";
import { toAnswer } from "../src/reply/answer.ts";
import { cpuOf, quantile } from "./measure.ts";
import { extremesOf, startsOf } from "./starts.ts";

const IN_PLACE = { commands: COMMANDS, game: NEWEST_GAME };
const NO_POOL = {
  ...IN_PLACE,
  offload: async () => ({ title: "Sent", lead: "To the pool.", footer: [], actions: [] }),
};
const ROUNDS = 2;
/** A change must beat the noise of one measurement to be kept. */
const GAIN = 1.1;

const pressed = (verb) => async (question) => {
  const { actions } = await perform(question, "ask", IN_PLACE);
  const button = actions.find((action) => action.verb === verb);
  return button ? cpuOf(() => perform(parseLine(button.line, COMMANDS), verb, IN_PLACE)) : 0;
};

const COSTS = {
  "event loop": (question) => cpuOf(async () => messageOf(await perform(question, "ask", NO_POOL))),
  JSON: (question) => cpuOf(async () => JSON.stringify(toAnswer(await perform(question, "ask", IN_PLACE)))),
  compare: pressed("compare"),
  chart: pressed("chart"),
};

const steady = async (cost, question) =>
  quantile([await cost(question), await cost(question), await cost(question)], 0.5);

async function climb(start, cost) {
  const { command } = start;
  let worst = { question: start, ms: await steady(cost, start) };
  for (let round = 0; round < ROUNDS; round++) {
    const before = worst;
    for (const name of Object.keys(command.options)) {
      for (const value of extremesOf(worst.question, name)) {
        const question = { command, given: { ...worst.question.given, [name]: value } };
        if ((await cost(question)) < GAIN * worst.ms) continue;
        const ms = await steady(cost, question);
        if (ms > worst.ms) worst = { question, ms };
      }
    }
    if (worst === before) break;
  }
  return worst;
}

/** `only` names the commands to sweep; without any, all are. */
export async function extremes(only) {
  const { draw } = await import("../src/chart/draw.ts");
  draw((await perform(parseLine("/roll 2d6", COMMANDS), "ask", IN_PLACE)).chart());
  console.log("\nWorst CPU found (ms). Goals: 20 on the event loop, 1,000 for the rest");
  for (const command of COMMANDS) {
    if (command.personal || (only.length && !only.includes(command.name.split(" ")[0]))) continue;
    const starts = startsOf(command).map((line) => parseLine(line, COMMANDS));
    for (const [where, cost] of Object.entries(COSTS)) {
      const timed = [];
      for (const question of starts) timed.push({ question, ms: Math.min(await cost(question), await cost(question)) });
      const [{ question: start }] = timed.sort((a, b) => b.ms - a.ms);
      const { question, ms } = await climb(start, cost);
      const line = formatLine(command.name, question.given).slice(0, 200);
      if (ms) console.log(`${where.padEnd(12)}${ms.toFixed(1).padStart(8)}  ${line}`);
    }
  }
}
