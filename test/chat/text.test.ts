import { afterEach, expect, test, vi } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { Outbox } from "../../src/chat/outbox.ts";
import { addressed, chatLine } from "../../src/chat/text.ts";

const said = async (line) => chatLine(await new Pythia().anything(line));

afterEach(() => vi.useRealTimers());

test.each([
  ["Pythia: roll d6", undefined, "roll d6"],
  ["\x0304,01pythia\x03, \x02roll d6", undefined, "roll d6"],
  ["@Pythia roll d6 \u{e0000}", undefined, "roll d6"],
  ["@Pythia", undefined, ""],
  ["Pythia is a bot", undefined, undefined],
  ["@Pythia2 hello", undefined, undefined],
  ["!NH roll d6", "!nh", "roll d6"],
  ["!nhx roll d6", "!nh", undefined],
  ["!roll d6", "!", "roll d6"],
  ["!rumor", "!", undefined],
])("%j with the prefix %s asks %j", (line, prefix, question) => {
  expect(addressed(line, "Pythia", prefix)).toBe(question);
});

test.each([
  ["roll", "dice is missing"],
  ["Hero", "needs a subcommand"],
  ["price  quote", "item is missing"],
])("%j alone is that command, and is told what it lacks", async (name, lack) => {
  expect(await said(name)).toContain(lack);
});

test.each(["Angel", "crystal ball", "hallucination", "lightsaber"])(
  "%s alone opens that page's facts",
  async (name) => {
    expect(await said(name)).toBe(await said(`/${name.replace(" ", "-")} info`));
  },
);

test.each([
  "\x01ACTION\x01",
  "a\r\nQUIT",
  "@?newt",
  "@v?newt",
  "@streamer",
  "$(eval 1)",
  "http://a.example",
  "a.example",
])("%j comes back as text", async (typed) => {
  const line = await said(`/monster name:"${typed} zzz"`);
  expect(line).toContain("zzz");
  expect(line).not.toMatch(/\p{Cc}|@\w*\?|@\w|\$\(|:\/\/|\w\.example/u);
});

test("no line begins with a sign, or outgrows its room", () => {
  const reply = (lead) => ({ title: "", lead, footer: {}, error: lead });
  for (const sign of "/.!$@#\\~?") expect(chatLine(reply(`${sign}ban`))).toMatch(/^› /);
  expect(Buffer.byteLength(chatLine(reply("a.bc ".repeat(200)), 200))).toBeLessThanOrEqual(200);
});

test("a menu is read out", () => {
  const menu = { choices: ["red dragon", "red mold"] };
  const line = chatLine({ title: "", lead: "Which?", summary: "Which?", error: "Which?", footer: {}, menu });
  expect(line).toBe("Which? Did you mean red dragon or red mold?");
});

test("the outbox waits its turn, holds few lines of one user, and drops what is stale", () => {
  vi.useFakeTimers();
  const [sent, dropped] = [[], []];
  let free = 0;
  const outbox = new Outbox({
    pause: () => free - Date.now(),
    send: (line) => {
      sent.push(line);
      free = Date.now() + 12_000;
    },
    dropped: (why) => dropped.push(why),
  });
  for (const line of "abcde") outbox.add(line, "one user");
  expect([sent, dropped]).toEqual([["a"], ["crowded"]]);
  vi.runAllTimers();
  expect([sent.join(""), dropped]).toEqual(["abc", ["crowded", "stale"]]);
});

test("help fits its line, and is never named with a slash", async () => {
  expect(await said("help")).toMatch(/^Ask in plain words[^…]*hero\./);
  expect(await said("/nonsense")).toContain('"help" lists');
});
