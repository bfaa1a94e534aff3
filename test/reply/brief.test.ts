import { expect, test } from "vitest";
import { COMMANDS } from "../../commands/index.ts";
import { Pythia } from "../../src/app/pythia.ts";
import { messageOf } from "../../src/discord/message.ts";
import { answer } from "../../src/index.ts";
import { Chance } from "../../src/odds/chance.ts";
import { cutOf, detailsOf, firstPart } from "../../src/reply/brief.ts";
import { bodyLines, PLAIN, replyText } from "../../src/reply/layout.ts";
import { lineOf } from "../../src/reply/line.ts";
import { verdictOn } from "../../src/reply/risk.ts";
import { fixtureFiles, readFixture, recordedLines } from "../support/fixtures.ts";
import { phoneLines } from "../support/phone.ts";

const examples = COMMANDS.flatMap(({ name, examples }) => examples.map((example) => `/${name} ${example}`));
const cases = fixtureFiles("cases").flatMap((file) => readFixture("cases", file).map(({ command }) => command));
const recorded = recordedLines().filter((_, i) => i % 7 === 0);
const rolled = recorded.filter((_, i) => i % 3 === 0).map((line) => `${line} seed:1`);
const replies = [];
for (const line of [...examples, ...cases, ...recorded, ...rolled]) replies.push([line, await new Pythia().line(line)]);

test("a first reply fills 12 lines of a phone as a rule, and 22 at most", () => {
  const heights = replies.map(([line, reply]) => [phoneLines(messageOf(reply)), line]).sort(([a], [b]) => a - b);
  expect(heights.filter(([height]) => height > 22)).toEqual([]);
  expect(heights[heights.length >> 1][0]).toBeLessThanOrEqual(12);
});

test("the first reply and its details hold all of the text", () => {
  const lost = replies.flatMap(([line, reply]) => {
    const cut = cutOf(reply);
    const details = detailsOf(reply, cut) ?? {};
    const shown =
      replyText(firstPart(reply, cut)) +
      replyText({ ...reply, ...details, footer: {} }, PLAIN).repeat(Number("rows" in details));
    const parts = [...bodyLines(reply, PLAIN), ...(reply.notes ?? []), reply.footer.assumed ?? ""];
    return parts.filter((part) => !shown.includes(part)).map((part) => `${line}: ${part}`);
  });
  expect(lost).toEqual([]);
});

test("every reply has one plain line that names its game", () => {
  const unfit = replies.filter(([, reply]) => {
    const line = lineOf(reply);
    return (
      !line || Buffer.byteLength(line) > 350 || /\p{Cc}|^[/.!]/u.test(line) || !line.includes(reply.footer.game ?? "")
    );
  });
  expect(unfit.map(([line]) => line)).toEqual([]);
});

test.each([
  ["/ask does Elbereth work on a minotaur", "No, minotaurs ignore it."],
  ["/ask does Elbereth work on a werewolf", "Yes in animal form; no in human form."],
  ["/ask how fast is a soldier ant", "Speed 18: faster than your 12."],
  ["/ask how much does plate mail weigh", "Weight: 450."],
  ["/wish wand of wishing", "Don't: it arrives empty."],
  ["/pray safe since:500", "Risky: 66.2% safe with no trouble. Assuming no anger"],
  ["/pray safe since:500 trouble:major", "Risky: 87.5% safe in major trouble."],
  ["/sacrifice gray unicorn", "No: it angers your god."],
  ["/sacrifice difficulty:5 altar:lawful record:-1", "This converts you"],
  ["/eat cockatrice", "Deadly: you turn to stone. Assuming no stoning resistance."],
  ["/nonsense", "There is no command"],
  ["/hero", "› /hero needs a subcommand"],
])("the line of %s begins %s", async (command, start) => {
  expect((await answer(command)).line.slice(0, start.length)).toBe(start);
});

test.each([
  [0, "Safe"],
  [14, "Low risk"],
  [50, "Risky"],
  [499, "Risky"],
  [500, "Dangerous"],
  [1000, "Don't"],
])("harm %i times in 1,000 is %s", (ways, word) => {
  expect(verdictOn(Chance.of(ways, 1000))).toBe(word);
});
