// Look-ups and autocomplete in the largest game, with its tables loaded.
import { COMMANDS } from "../commands/index.ts";
import { Pythia } from "../src/app/pythia.ts";
import { messageOf } from "../src/discord/message.ts";
import { findGame } from "../src/games/find.ts";
import { heading, report, timeEach } from "./measure.ts";

const game = "notdnethack";

export async function lookups() {
  const pythia = new Pythia();
  const { tables } = findGame(game).value;
  const kinds = { monster: tables.monsters(), item: tables.items(), artifact: tables.artifacts() };
  heading(`Names in ${game}`);
  for (const [kind, rows] of Object.entries(kinds)) {
    const command = COMMANDS.find(({ name }) => name === kind);
    const names = rows.map(({ name }) => name);
    const lookUp = async (name) => messageOf(await pythia.question({ command, given: { name, game } }));
    const complete = (name) => pythia.suggest({ command, given: { name, game } }, "name");
    const typos = names.map((name) => name.slice(0, 2) + name.slice(3));
    const beginnings = names.map((name, i) => name.slice(0, i % 9));
    report(`/${kind}`, await timeEach(names, lookUp), "p99 < 1");
    report(`/${kind}, with a typo`, await timeEach(typos, lookUp), "p99 < 1");
    report(`/${kind} autocomplete`, await timeEach([...beginnings, ...typos], complete), "p99 < 2");
  }
}
